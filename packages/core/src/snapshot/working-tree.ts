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

/**
 * Git compares times in whole seconds, so it misses an edit that keeps a file's size and mtime and
 * comes in the second in which the file was added. The change time gives it away.
 */
function touchedSinceIndex(project: Project, { indexFile }: Repository): (path: string) => boolean {
  const indexTime = lstatIfPresent(indexFile)?.mtimeMs ?? 0;
  const root = `${project.root}/`;
  return (path) => {
    const changeTime = lstatIfPresent(root + path)?.ctimeMs ?? 0;
    return changeTime >= indexTime && changeTime < indexTime + 1000;
  };
}

async function listWithGit(project: Project, repository: Repository): Promise<WorkingTree> {
  const records = await repository.git.records([
    ...['-c', 'core.trustctime=true', '-c', 'core.checkStat=default'],
    ...['ls-files', '-z', '-v', '--stage', '--modified', '--others', '--exclude-standard'],
    '--exclude=node_modules',
  ]);
  const isTouched = touchedSinceIndex(project, repository);
  const files = new Map<string, FileEntry>();
  const unvouched = new Set<string>();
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
      if (mode !== MODES.submodule && (tag !== 'H' || isTouched(path))) unvouched.add(path);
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
