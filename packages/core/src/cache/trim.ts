import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../system/collections.js';
import { lstatIfPresent } from '../system/files.js';

export type Bounds = { readonly entries: number; readonly bytes: number };

function sizeOf(path: string): number {
  const stats = lstatIfPresent(path);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return sum(readdirSync(path).map((name) => sizeOf(join(path, name))));
}

/** Removes a folder's least recently written entries until the rest are within the bounds. */
export function trimFolder(folder: string, bounds: Bounds): void {
  const newestFirst = readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, writtenAt: lstatIfPresent(path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.writtenAt - a.writtenAt);
  let bytes = 0;
  newestFirst.forEach(({ path }, rank) => {
    bytes += sizeOf(path);
    const isOver = rank >= bounds.entries || (rank > 0 && bytes > bounds.bytes);
    if (isOver) rmSync(path, { recursive: true, force: true });
  });
}
