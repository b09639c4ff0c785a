import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { CACHE_FOLDER, isLocalState } from '../../model/own-paths.js';
import type { Git } from './git.js';
import type { Repository } from './repository.js';
import { fromGitPath, type ProjectRoot, toGitPath } from './root.js';
import { blobId, type FileEntry, MODES, type Snapshot } from './snapshot.js';

export type WorkingTree = {
  readonly files: Snapshot;
  /** A cache that arrives with a change could claim anything about it. */
  readonly isCacheCommitted: boolean;
};

const MAX_HASHED_BYTES = 64 * 2 ** 20;

/** A file as it stands on the disk now. */
export function entryOnDisk(project: ProjectRoot, path: string): FileEntry | undefined {
  const file = join(project.root, path);
  const stats = lstatIfPresent(file);
  const entry = (mode: string, content: Uint8Array): FileEntry => ({
    id: blobId(project, content),
    mode,
    source: 'disk',
  });
  if (stats?.isSymbolicLink()) return entry(MODES.link, readlinkSync(file, 'buffer'));
  if (!stats?.isFile()) return undefined;
  // No tool examines a file this large, and reading it on every run would show.
  const isHuge = stats.size > MAX_HASHED_BYTES;
  const content = isHuge ? Buffer.from(`${stats.size} ${stats.ctimeMs}`) : readFileSync(file);
  return entry(MODES.file, content);
}

// `? <path>` is untracked. The rest is `<tag> <mode> <id> <stage>\t<path>`, and then the lines in
// which `--debug` prints the times that the index holds.
const RECORD =
  /(?:\? |(\S) (\d{6}) (\w+) \d\t)([^\0]*)\0(?: +ctime: (\d+):(\d+)\n +mtime: (?!\5:))?/g;

/**
 * Git compares times in whole seconds. So it misses an edit that keeps a file's size and old mtime,
 * and comes in the second in which the file was added. The exact change time gives it away.
 */
function hasChangedSince(file: string, seconds: string, nanoseconds = '0'): boolean {
  const recorded = Number(seconds) * 1e3 + Number(nanoseconds) / 1e6;
  return Math.abs((lstatIfPresent(file)?.ctimeMs ?? 0) - recorded) > 0.01;
}

/** Git still vouches for the files of a folder that has become a link. */
function forgetFolder(files: Map<string, FileEntry>, folder: string): void {
  for (const path of files.keys()) {
    if (path.startsWith(`${folder}/`)) files.delete(path);
  }
}

/** Corrects the index's entries by what is on the disk. `unvouched` holds git's tag for each path. */
async function readUnvouched(
  project: ProjectRoot,
  git: Git,
  files: Map<string, FileEntry>,
  unvouched: ReadonlyMap<string, string | undefined>,
): Promise<void> {
  for (const [path, tag] of unvouched) {
    const indexed = files.get(path);
    if (tag !== undefined && indexed === undefined) continue;
    if (indexed?.mode === MODES.submodule) {
      const head =
        tag === 'C' && (await git.answer(['-C', toGitPath(project, path), 'rev-parse', 'HEAD']));
      if (head) files.set(path, { ...indexed, id: head });
      continue;
    }
    const entry = entryOnDisk(project, path);
    if (entry?.mode === MODES.link) forgetFolder(files, path);
    if (entry !== undefined) {
      if (entry.id !== indexed?.id) files.set(path, entry);
    } else if (indexed && tag?.toUpperCase() === 'S') {
      files.set(path, { ...indexed, isAbsent: true });
    } else {
      files.delete(path);
    }
  }
}

async function listWithGit(project: ProjectRoot, { git }: Repository): Promise<WorkingTree> {
  const listing = await git.bytes([
    ...['-c', 'core.trustctime=true', '-c', 'core.checkStat=default'],
    ...['ls-files', '-z', '-v', '--stage', '--debug', '--modified', '--others'],
    ...['--exclude-standard', '--exclude=node_modules'],
  ]);
  const files = new Map<string, FileEntry>();
  const unvouched = new Map<string, string | undefined>();
  let isCacheCommitted = false;
  for (const record of listing.toString().matchAll(RECORD)) {
    // Times are captured only where the mtime is of another second than the change time.
    const { 1: tag, 2: mode, 3: id, 4: gitPath = '', 5: seconds, 6: nanoseconds } = record;
    const path = fromGitPath(project, gitPath);
    if (isLocalState(path)) {
      isCacheCommitted ||= id !== undefined && path.startsWith(`${CACHE_FOLDER}/`);
      continue;
    }
    if (id !== undefined && mode !== undefined) files.set(path, { id, mode, source: 'git' });
    // H is git's word that the file is as the index has it.
    const isVouchedFor =
      tag === 'H' && !(seconds && hasChangedSince(join(project.root, path), seconds, nanoseconds));
    if (!isVouchedFor) unvouched.set(path, tag);
  }
  await readUnvouched(project, git, files, unvouched);
  return { files, isCacheCommitted };
}

async function listWithoutGit(project: ProjectRoot): Promise<WorkingTree> {
  const { walk } = await import('./walk.js');
  const files = new Map<string, FileEntry>();
  for (const path of await walk(project.root)) {
    const entry = entryOnDisk(project, path);
    if (entry !== undefined) files.set(path, entry);
  }
  return { files, isCacheCommitted: false };
}

/** Tracked and untracked files. Only those that git cannot vouch for are read. */
export function readWorkingTree(project: ProjectRoot): Promise<WorkingTree> {
  return project.repository ? listWithGit(project, project.repository) : listWithoutGit(project);
}
