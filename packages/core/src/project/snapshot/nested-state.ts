// What a submodule, or any other repository inside this one, holds now.
import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { createLimiter } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { decodeNames } from './names.js';
import type { Repository } from './repository.js';
import { type ProjectRoot, toGitPath } from './root.js';
import { blobId, entryOnDisk, type FileEntry, MODES, type Snapshot } from './snapshot.js';

const PARALLEL_READS = 8;
const STATUS = [
  ...['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames'],
  ...['--untracked-files=all', '--ignore-submodules=none', ':(exclude,glob)**/node_modules/**'],
];
const CHANGED_PATH = /(?<=\0)(?:\?|1(?: \S+){7}|u(?: \S+){9}) ([^\0]+?)\/?(?=\0)/g;

/** Another checkout of this repository holds other work, and is no part of this change. */
function isOwnWorktree({ commonFolder }: Repository, folder: string): boolean {
  const pointer = readBytesIfPresent(join(folder, '.git'))?.toString() ?? '';
  const gitFolder = resolve(folder, pointer.replace('gitdir:', '').trim());
  return gitFolder.startsWith(join(commonFolder, 'worktrees') + sep);
}

/**
 * Its id is its commit, or else names that commit and the uncommitted work on it. `undefined` if
 * the folder is no repository.
 */
async function nestedEntry(
  project: ProjectRoot,
  repository: Repository,
  path: string,
): Promise<FileEntry | undefined> {
  if (!existsSync(join(project.root, path, '.git'))) return undefined;
  const { stdout } = await repository.git.inNested(toGitPath(project, path)).attempt(STATUS);
  const status = decodeNames(stdout);
  const commit = /^# branch\.oid (\w+)/.exec(status)?.[1];
  const changed = [...status.matchAll(CHANGED_PATH)].map(([, name]) => `${path}/${name}`).sort();
  if (commit && changed.length === 0) return { id: commit, mode: MODES.submodule, source: 'git' };
  const contents: unknown[] = [commit];
  for (const one of changed) {
    const entry = entryOnDisk(project, one) ?? (await nestedEntry(project, repository, one));
    contents.push([one, entry?.id]);
  }
  const id = blobId(project, Buffer.from(JSON.stringify(contents)));
  return { id, mode: MODES.submodule, source: 'disk' };
}

/** The entries of those `folders` that are repositories, be they in the `index` or untracked. */
export async function nestedEntries(
  project: ProjectRoot,
  repository: Repository,
  folders: Iterable<string>,
  index: Snapshot,
): Promise<Snapshot> {
  const limit = createLimiter(PARALLEL_READS);
  const entries = await Promise.all(
    [...folders]
      .filter((path) => index.has(path) || !isOwnWorktree(repository, join(project.root, path)))
      .map(async (path) => {
        const entry = await limit(() => nestedEntry(project, repository, path));
        return entry ? [[path, entry] as const] : [];
      }),
  );
  return new Map(entries.flat());
}
