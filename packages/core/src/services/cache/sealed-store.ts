import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Logger } from '@sentiness/check-sdk';
import { hasErrorCode, messageOf, sum } from '@sentiness/kit';
import { lstatIfPresent, newestFirst } from '@sentiness/kit/disk';

const SEAL_LENGTH = 40;

function sealOf(name: string, body: Uint8Array): string {
  return createHash('sha1').update(name).update(body).digest('hex');
}

/** JSON files that prove themselves whole. One that is damaged or unreadable is simply a miss. */
export class SealedStore<Value> {
  readonly #folder: string;
  readonly #logger: Logger;

  constructor(folder: string, logger: Logger) {
    this.#folder = folder;
    this.#logger = logger;
  }

  read(name: string): Value | undefined {
    try {
      const bytes = readFileSync(join(this.#folder, name));
      const body = bytes.subarray(SEAL_LENGTH);
      if (bytes.toString('latin1', 0, SEAL_LENGTH) !== sealOf(name, body)) return undefined;
      // The seal shows that `write` made these bytes under this name, which holds our version.
      return JSON.parse(body.toString()) as Value;
    } catch (error) {
      if (!hasErrorCode(error, 'ENOENT')) this.#logger.debug(`Cache miss: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Readers see the old file or the new one. Of two writers, the later wins. */
  write(name: string, value: Value): void {
    const file = join(this.#folder, name);
    const draft = `${file}.${process.pid}`;
    const body = Buffer.from(JSON.stringify(value));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, Buffer.concat([Buffer.from(sealOf(name, body)), body]));
    renameSync(draft, file);
  }
}

export type Bounds = { readonly entries: number; readonly bytes: number };

function sizeOf(path: string): number {
  const stats = lstatIfPresent(path);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return sum(readdirSync(path).map((name) => sizeOf(join(path, name))));
}

/** Removes a folder's least recently written entries until the rest are within the bounds. */
export function trimFolder(folder: string, bounds: Bounds): void {
  let bytes = 0;
  newestFirst(folder).forEach((path, rank) => {
    bytes += sizeOf(path);
    const isOver = rank >= bounds.entries || (rank > 0 && bytes > bounds.bytes);
    if (isOver) rmSync(path, { recursive: true, force: true });
  });
}
