import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_FOLDER, isLocalState } from '../own-paths.js';
import { lstatIfPresent } from '../system/files.js';
import { fromGitPath, type Project } from './project.js';
import type { Repository } from './repository.js';
import { blobId, type FileEntry, MODES, type Snapshot } from './snapshot.js';

export type WorkingTree = {
  readonly files: Snapshot;
  /** A cache that arrives with a change could claim anything about it. */
  readonly isCacheCommitted: boolean;
};

const MAX_HASHED_BYTES = 64 * 2 ** 20;

/** A file as it stands on the disk now. */
export function entryOnDisk(project: Project, path: string): FileEntry | undefined {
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

// In `git ls-files --debug`, an entry whose mtime and change time are of different seconds.
const BACKDATED = /\0 +ctime: (\d+):(\d+)\n +mtime: (?!\1:)/g;

/**
 * Git compares times in whole seconds. So it misses an edit that keeps a file's size and old mtime,
 * and comes in the second in which the file was added. The exact change time gives it away.
 */
async function editsThatGitMisses({ git, root }: Repository): Promise<readonly string[]> {
  const listing = (await git.bytes(['ls-files', '-z', '--debug'])).toString();
  return [...listing.matchAll(BACKDATED)].flatMap(({ 1: seconds, 2: nanoseconds, index }) => {
    const path = listing.slice(listing.lastIndexOf('\n', index) + 1, index);
    const recorded = Number(seconds) * 1e3 + Number(nanoseconds) / 1e6;
    const actual = lstatIfPresent(join(root, path))?.ctimeMs ?? recorded;
    return Math.abs(actual - recorded) > 0.01 ? [path] : [];
  });
}

async function listWithGit(project: Project, repository: Repository): Promise<WorkingTree> {
  const [records, missed] = await Promise.all([
    repository.git.records([
      ...['-c', 'core.trustctime=true', '-c', 'core.checkStat=default'],
      ...['ls-files', '-z', '-v', '--stage', '--modified', '--others', '--exclude-standard'],
      '--exclude=node_modules',
    ]),
    editsThatGitMisses(repository),
  ]);
  const files = new Map<string, FileEntry>();
  const unvouched = new Set<string>();
  const suspects = new Set(missed.map((path) => fromGitPath(project, path)));
  let isCacheCommitted = false;
  // `? <path>` is untracked. The rest is `<tag> <mode> <id> <stage>\t<path>`, with H for clean.
  for (const record of records) {
    const tag = record[0];
    const tab = tag === '?' ? 1 : record.indexOf('\t');
    const path = fromGitPath(project, record.slice(tab + 1));
    if (isLocalState(path)) {
      isCacheCommitted ||= tag !== '?' && path.startsWith(`${CACHE_FOLDER}/`);
    } else if (tag === '?') {
      unvouched.add(path);
    } else {
      const mode = record.slice(2, 8);
      files.set(path, { id: record.slice(9, tab - 2), mode, source: 'git' });
      if (mode !== MODES.submodule && (tag !== 'H' || suspects.has(path))) unvouched.add(path);
    }
  }
  for (const path of unvouched) {
    const entry = entryOnDisk(project, path);
    if (entry === undefined) files.delete(path);
    else if (entry.id !== files.get(path)?.id) files.set(path, entry);
  }
  return { files, isCacheCommitted };
}

async function listWithoutGit(project: Project): Promise<WorkingTree> {
  const { walk } = await import('./walk.js');
  const files = new Map<string, FileEntry>();
  for (const path of await walk(project.root)) {
    const entry = entryOnDisk(project, path);
    if (entry !== undefined) files.set(path, entry);
  }
  return { files, isCacheCommitted: false };
}

/** Tracked and untracked files. Only those that git cannot vouch for are read. */
export function readWorkingTree(project: Project): Promise<WorkingTree> {
  return project.repository ? listWithGit(project, project.repository) : listWithoutGit(project);
}
