import { createHash } from 'node:crypto';
import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangedFile } from '@sentiness/check-sdk';
import { groupBy } from '../system/collections.js';
import { sha256 } from '../system/digest.js';
import { readBytesIfPresent } from '../system/files.js';
import type { Code } from '../tracking/pair.js';
import { isInsideProject, type Project } from './project.js';

export const MODES = { file: '100644', link: '120000', submodule: '160000' } as const;

export type FileEntry = {
  /** Git's blob id for the content. */
  readonly id: string;
  readonly mode: string;
  /** Where the content is: in git's store, only in the working tree, or here. */
  readonly source: 'git' | 'disk' | { readonly text: string };
  /** Left out of a sparse checkout: neither deleted nor there to examine. */
  readonly isAbsent?: boolean;
};

/** One state of the code: its files by path, relative to the project root. */
export type Snapshot = ReadonlyMap<string, FileEntry>;

/** A project with its working tree, from which any snapshot's files can be read. */
export type Checkout = Project & { readonly workingTree: Snapshot };

export function blobId({ repository }: Project, content: Uint8Array): string {
  const hash = createHash(repository?.hashName ?? 'sha1');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}

function isRegularFile({ mode }: FileEntry): boolean {
  return mode !== MODES.link && mode !== MODES.submodule;
}

/** The regular files inside the project. */
export function projectFilesOf(snapshot: Snapshot): string[] {
  const files: string[] = [];
  snapshot.forEach((entry, path) => {
    if (isRegularFile(entry) && !entry.isAbsent && isInsideProject(path)) files.push(path);
  });
  return files;
}

export function manifestsOf(snapshot: Snapshot): readonly string[] {
  const manifests: string[] = [];
  for (const path of snapshot.keys()) {
    if (path === 'package.json' || path.endsWith('/package.json')) manifests.push(path);
  }
  return manifests;
}

function isOnDisk({ workingTree }: Checkout, path: string, entry: FileEntry): boolean {
  const onDisk = workingTree.get(path);
  return entry.source === 'disk' || (onDisk?.id === entry.id && !onDisk.isAbsent);
}

export async function readFrom(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
): Promise<Buffer | undefined> {
  const entry = snapshot.get(path);
  if (entry === undefined || entry.mode === MODES.submodule) return undefined;
  if (typeof entry.source === 'object') return Buffer.from(entry.source.text);
  if (isOnDisk(checkout, path, entry)) {
    return readBytesIfPresent(join(checkout.root, path));
  }
  return checkout.repository?.git.bytes(['cat-file', 'blob', entry.id]);
}

/** Where one of a snapshot's symbolic links leads. */
export async function linkTarget(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
): Promise<string> {
  const entry = snapshot.get(path);
  if (entry?.source !== 'git') return readlinkSync(join(checkout.root, path));
  return (await checkout.repository?.git.answer(['cat-file', 'blob', entry.id])) ?? '';
}

export function hasSameContent(a: Snapshot, b: Snapshot, path: string): boolean {
  return a.get(path)?.id === b.get(path)?.id;
}

/** What turns `before` into `after`, in the whole repository. */
export function changesBetween(before: Snapshot, after: Snapshot): readonly ChangedFile[] {
  if (before === after) return [];
  const deleted: string[] = [];
  before.forEach((_, path) => {
    if (!after.has(path)) deleted.push(path);
  });
  const deletedById = groupBy(deleted, (path) => before.get(path)?.id);
  const changes = deleted.map((path): ChangedFile => ({ path, status: 'deleted' }));
  after.forEach(({ id }, path) => {
    const earlier = before.get(path);
    if (earlier?.id === id) return;
    const movedFrom = earlier ? undefined : deletedById.get(id)?.shift();
    changes.push({ path, status: earlier ? 'modified' : 'added', ...(movedFrom && { movedFrom }) });
  });
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Names the content of `paths`, by default the whole snapshot. */
export function hashOf(snapshot: Snapshot, paths: Iterable<string> = snapshot.keys()): string {
  const lines = Array.from(paths, (path) => `${path}\0${snapshot.get(path)?.id}`);
  return sha256(lines.sort().join('\0'));
}

/** A snapshot's text, for the few places that tracking has to look at again. */
export function codeOf(checkout: Checkout, snapshot: Snapshot): Code {
  return {
    has: (path) => snapshot.has(path),
    read(path) {
      const entry = snapshot.get(path);
      if (entry === undefined || !isRegularFile(entry)) return undefined;
      if (typeof entry.source === 'object') return entry.source.text;
      if (!isOnDisk(checkout, path, entry)) return checkout.repository?.git.blobText(entry.id);
      return readBytesIfPresent(join(checkout.root, path))?.toString();
    },
  };
}
