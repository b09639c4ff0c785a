// Code that stands in the project, and that no snapshot holds.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { hasErrorCode, projectPath } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { nameOnDisk } from './names.js';
import { fromGitPath, isInsideProject, type ProjectRoot } from './root.js';
import { type Checkout, MODES } from './snapshot.js';

export type UnseenFile = {
  readonly path: string;
  /**
   * The link, or the submodule that is not checked out, at which git stops looking. Without one,
   * git's private ignore list hides it.
   */
  readonly link?: string;
  /** Where it really is, from the project root. */
  readonly realPath: string;
  /** In epoch milliseconds. Git has no history of it, so only this shows a change. */
  readonly changedAt: number;
};

const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/;
// Editors and agents keep their own state in such folders.
const NOT_CODE = /(^|\/)(\.[^/]+|node_modules)\//;
const MAX_BEHIND_A_LINK = 5000;

export function isSourceFile(path: string): boolean {
  return SOURCE_FILE.test(path);
}

function unseenFile(root: string, path: string, real: string): UnseenFile {
  const changedAt = lstatIfPresent(nameOnDisk(real))?.ctimeMs ?? 0;
  return { path, realPath: projectPath(root, real), changedAt };
}

function filesBehind(root: string, link: string): readonly UnseenFile[] {
  const target = realpathSync.native(join(root, link));
  const isFolder = statSync(target).isDirectory();
  const [folders, names] = isFolder ? [[''], []] : [[], ['']];
  let seen = 0;
  for (const folder of folders) {
    if (seen > MAX_BEHIND_A_LINK) break;
    if (NOT_CODE.test(`${posix.join(link, folder)}/`)) continue;
    for (const entry of readdirSync(join(target, folder), { withFileTypes: true })) {
      (entry.isDirectory() ? folders : names).push(posix.join(folder, entry.name));
      seen += 1;
    }
  }
  return names
    .filter((name) => isSourceFile(posix.join(link, name)))
    .map((name) => ({ ...unseenFile(root, posix.join(link, name), join(target, name)), link }));
}

function behindLinks({ root, workingTree }: Checkout): readonly UnseenFile[] {
  const files: UnseenFile[] = [];
  workingTree.forEach(({ mode, isAbsent }, path) => {
    const stopsGit = mode === MODES.link || (mode === MODES.submodule && isAbsent);
    if (!stopsGit || !isInsideProject(path)) return;
    try {
      files.push(...filesBehind(root, path));
    } catch (error) {
      // Tools find nothing there either.
      if (!hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES', 'EPERM')) throw error;
    }
  });
  return files;
}

/** Lists the untracked files as other clones would. `undefined` if git lists them so anyway. */
export function untrackedQuery({ prefix, repository }: ProjectRoot): readonly string[] | undefined {
  if (!repository?.settings.privateIgnores.length) return undefined;
  return [
    ...['ls-files', '-z', '--others', '--exclude-per-directory=.gitignore'],
    ...['--exclude=node_modules', '--exclude=.*/', `:(literal)${prefix || '.'}`],
  ];
}

async function privatelyIgnored(checkout: Checkout): Promise<readonly UnseenFile[]> {
  const { root, repository, workingTree } = checkout;
  const query = untrackedQuery(checkout);
  const untracked = (query && (await repository?.git.records(query))) ?? [];
  return untracked
    .map((path) => fromGitPath(checkout, path))
    .filter((path) => isSourceFile(path) && !workingTree.has(path))
    .map((path) => unseenFile(root, path, join(root, path)));
}

/** The source files behind the project's links, and those that only this clone or user ignores. */
export async function findUnseenFiles(checkout: Checkout): Promise<readonly UnseenFile[]> {
  return [...behindLinks(checkout), ...(await privatelyIgnored(checkout))];
}
