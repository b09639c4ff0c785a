import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { ChangedFile, PlanContext } from '@sentiness/check-sdk';
import { groupBy, isUnder, projectPath, sha256 } from '@sentiness/kit';
import { decode, lstatIfPresent, readBytesIfPresent } from '@sentiness/kit/disk';
import type { Code } from '../../model/tracking/pair.js';
import { SentinessError } from '../../system/errors.js';
import { blobQuery } from './git.js';
import { isMisnamed, nameOnDisk } from './names.js';
import { isInsideProject, type ProjectRoot, toGitPath } from './root.js';

export const MODES = { file: '100644', link: '120000', submodule: '160000' } as const;

export type FileEntry = {
  /** Git's blob id for the content. */
  readonly id: string;
  readonly mode: string;
  /** Where the content is: in git's store, only in the working tree, or here. */
  readonly source: 'git' | 'disk' | { readonly text: string };
  /**
   * Neither deleted nor there to examine: outside a sparse checkout, a submodule that is not checked
   * out, or a name that is not UTF-8. It is so in every snapshot, and no copy holds it.
   */
  readonly isAbsent?: boolean;
  /** In a working tree whose files git converts, what tells apart the files that share this id. */
  readonly form?: string | undefined;
};

/** One state of the code: its files by path, relative to the project root. */
export type Snapshot = ReadonlyMap<string, FileEntry> & {
  /** Git-ignored files that it must do without. It borrows all others from the disk. */
  readonly withheld?: readonly string[];
};

/** A project with its working tree, from which any snapshot's files can be read. */
export type Checkout = ProjectRoot & { readonly workingTree: Snapshot };

export function blobId({ repository }: ProjectRoot, content: Uint8Array): string {
  const hash = createHash(repository?.hashName ?? 'sha1');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}

export function entryOfText(root: ProjectRoot, text: string): FileEntry {
  return { id: blobId(root, Buffer.from(text)), mode: MODES.file, source: { text } };
}

const MAX_HASHED_BYTES = 64 * 2 ** 20;

/** A file as it stands on the disk now. */
export function entryOnDisk(project: ProjectRoot, path: string): FileEntry | undefined {
  const file = nameOnDisk(join(project.root, path));
  const stats = lstatIfPresent(file);
  const entry = (mode: string, content: Uint8Array): FileEntry => ({
    id: blobId(project, content),
    mode,
    source: 'disk',
    ...(isMisnamed(path) && { isAbsent: true }),
  });
  if (stats?.isSymbolicLink()) return entry(MODES.link, readlinkSync(file, 'buffer'));
  if (!stats?.isFile()) return undefined;
  // No tool examines a file this large, and reading it on every run would show.
  const isHuge = stats.size > MAX_HASHED_BYTES;
  const content = isHuge ? Buffer.from(`${stats.size} ${stats.ctimeMs}`) : readFileSync(file);
  return entry(MODES.file, content);
}

export function isRegularFile({ mode }: FileEntry): boolean {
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

/** Names the bytes that a tool reads: the disk's if that has the same id, or else a checkout's. */
export function contentKey(
  { workingTree }: Checkout,
  snapshot: Snapshot,
  path: string,
): string | undefined {
  const [id, onDisk] = [snapshot.get(path)?.id, workingTree.get(path)];
  return onDisk?.form !== undefined && onDisk.id === id ? `${id}-${onDisk.form}` : id;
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
  const place = isRegularFile(entry) ? toGitPath(checkout, path) : undefined;
  return checkout.repository?.git.bytes(blobQuery(entry.id, place));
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
      if (!isOnDisk(checkout, path, entry))
        return checkout.repository?.git.blobText(entry.id, toGitPath(checkout, path));
      return readBytesIfPresent(join(checkout.root, path))?.toString();
    },
  };
}

type SizeLimit = { readonly code: string; readonly maxMb: number };

/** The text of the config or the baseline. In the working tree, git-ignored ones count too. */
export async function readOwnFile(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
  { code, maxMb }: SizeLimit,
): Promise<string | undefined> {
  const refuseAbove = (size = 0): void => {
    if (size <= maxMb * 2 ** 20) return;
    const message = `${path} is larger than the limit of ${maxMb} MB. Restore it from git, or trim it.`;
    throw new SentinessError(code, message);
  };
  const file = join(checkout.root, path);
  const isWorkingTree = snapshot === checkout.workingTree && !snapshot.get(path)?.isAbsent;
  if (isWorkingTree) refuseAbove(statSync(file, { throwIfNoEntry: false })?.size);
  const bytes = isWorkingTree ? readBytesIfPresent(file) : await readFrom(checkout, snapshot, path);
  refuseAbove(bytes?.length);
  return bytes && decode(bytes);
}

const MAX_LINKS = 40;

/** A file as a tool would see it in a copy of the snapshot: through links, and ignored files too. */
async function readAsLaidOut(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
  links = 0,
): Promise<Buffer | undefined> {
  if (snapshot.get(path)?.mode === MODES.link && links < MAX_LINKS) {
    const target = resolve(
      checkout.root,
      dirname(path),
      await linkTarget(checkout, snapshot, path),
    );
    return readAsLaidOut(checkout, snapshot, projectPath(checkout.root, target), links + 1);
  }
  const isKnown = snapshot.has(path) || checkout.workingTree.has(path);
  return isKnown
    ? readFrom(checkout, snapshot, path)
    : readBytesIfPresent(resolve(checkout.root, path));
}

export type Tree = Pick<PlanContext, 'projectFiles' | 'fs'>;

/** A snapshot as files to read, though it may stand nowhere. An absent file is read, yet does not exist. */
export function treeOf(
  checkout: Checkout,
  snapshot: Snapshot,
  projectFiles: readonly string[] = projectFilesOf(snapshot),
): Tree {
  const read = (path: string): Promise<Buffer | undefined> =>
    readAsLaidOut(checkout, snapshot, projectPath(checkout.root, path));
  const readFile = async (path: string): Promise<string> => {
    const bytes = await read(path);
    if (bytes !== undefined) return bytes.toString();
    throw Object.assign(new Error(`${path} does not exist.`), { code: 'ENOENT' });
  };
  const exists = async (path: string): Promise<boolean> =>
    (!snapshot.get(projectPath(checkout.root, path))?.isAbsent &&
      (await read(path)) !== undefined) ||
    projectFiles.some((file) => isUnder(projectPath(checkout.root, path), file));
  return { projectFiles, fs: { readFile, exists } };
}

/** Without these files, in a copy too: it would otherwise borrow those that git ignores. */
export function without(snapshot: Snapshot, paths: readonly string[]): Snapshot {
  if (paths.length === 0) return snapshot;
  const kept = new Map([...snapshot].filter(([path]) => !paths.includes(path)));
  return Object.assign(kept, { withheld: [...(snapshot.withheld ?? []), ...paths] });
}
