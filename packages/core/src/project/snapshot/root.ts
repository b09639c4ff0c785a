import { existsSync, realpathSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { ancestors, projectPath } from '@sentiness/kit';
import { CONFIG_FILES } from '../../model/own-paths.js';
import type { Host } from '../../system/host.js';
import { findRepository, type Repository } from './repository.js';

export type ProjectRoot = {
  readonly root: string;
  readonly repository: Repository | undefined;
  /** The root's path inside the repository: empty, or ending in a slash. */
  readonly prefix: string;
};

/** The nearest folder upward with a config, else with a package.json, else git's root. */
export async function findRoot(host: Pick<Host, 'cwd' | 'env'>): Promise<ProjectRoot> {
  const cwd = realpathSync.native(host.cwd);
  const repository = await findRepository(cwd, host.env);
  const folders = ancestors(cwd).filter(
    (folder) => folder.length >= (repository?.root.length ?? 0),
  );
  const nearestWith = (names: readonly string[]): string | undefined =>
    folders.find((folder) => names.some((name) => existsSync(join(folder, name))));
  const root =
    nearestWith(CONFIG_FILES) ?? nearestWith(['package.json']) ?? repository?.root ?? cwd;
  const inside = repository ? projectPath(repository.root, root) : '';
  return { root, repository, prefix: inside === '' ? '' : `${inside}/` };
}

/** Snapshots cover the whole repository, so a path outside the project starts with `../`. */
export function fromGitPath({ prefix }: ProjectRoot, path: string): string {
  if (path.startsWith(prefix)) return path.slice(prefix.length);
  return posix.relative(`/${prefix}`, `/${path}`);
}

export function toGitPath({ prefix }: ProjectRoot, path: string): string {
  return prefix === '' ? path : posix.join(prefix, path);
}

/** The repository's top, around a folder in which the project or a copy of it stands. */
export function topAround({ prefix }: ProjectRoot, folder: string): string {
  return resolve(folder, prefix.replace(/[^/]+/g, '..'));
}

/** The project root and each folder above it in the repository: `''`, `'../'`, and so on. */
export function rootAndAbove({ prefix }: ProjectRoot): readonly string[] {
  return prefix.split('/').map((_, depth) => '../'.repeat(depth));
}

export function isInsideProject(path: string): boolean {
  return !path.startsWith('../');
}

/** The project path of a workspace package that a link leads to, or `undefined` for any other. */
export function workspaceFolderOf(project: ProjectRoot, realFolder: string): string | undefined {
  const fromTop = projectPath(project.repository?.root ?? project.root, realFolder);
  const isWorkspace = !/^\.\.(\/|$)|^[a-z]:|(^|\/)node_modules\//i.test(fromTop);
  return isWorkspace ? projectPath(project.root, realFolder) || '.' : undefined;
}
