import { existsSync, realpathSync, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ancestors } from '@sentiness/kit';
import { lstatIfPresent, readBytesIfPresent } from '@sentiness/kit/disk';
import { CONFIG_FILES } from '../model/own-paths.js';

/**
 * The project that a hook was installed for, found without starting git. `inside` is its path in
 * the repository. An agent's `cwd` wanders: into subfolders, into linked worktrees, and right out
 * of the project, which is then looked for around `home`.
 */
export function locateProject(cwd: string, inside: string, home: string = cwd): string {
  const gitEntry = (folder: string): Stats | undefined => lstatIfPresent(join(folder, '.git'));
  const isConfigured = (folder: string): boolean =>
    CONFIG_FILES.some((name) => existsSync(join(folder, inside, name)));
  const isLinkedWorktree = (folder: string): boolean => gitEntry(folder)?.isFile() === true;
  // A link may lead into the middle of the project, as git sees it.
  const around = (folder: string): readonly string[] =>
    ancestors(existsSync(folder) ? realpathSync.native(folder) : folder);
  const [aroundCwd, aroundHome] = [around(cwd), around(home)];
  const top =
    aroundCwd.find((folder) => gitEntry(folder) && isConfigured(folder)) ??
    aroundCwd.find((folder) => isLinkedWorktree(folder) || isConfigured(folder)) ??
    aroundHome.find((folder) => gitEntry(folder) || isConfigured(folder));
  return join(top ?? home, inside);
}

/** The folder that all worktrees of the repository around `folder` share. */
function commonFolderOf(folder: string): string | undefined {
  const top = ancestors(folder).find((one) => existsSync(join(one, '.git')));
  if (top === undefined) return undefined;
  const link = /^gitdir: (.+)/.exec(String(readBytesIfPresent(join(top, '.git')) ?? ''))?.[1];
  const own = resolve(top, link?.trim() ?? '.git');
  const common = resolve(own, readBytesIfPresent(join(own, 'commondir'))?.toString().trim() ?? '.');
  return existsSync(common) ? realpathSync.native(common) : undefined;
}

/** The project that holds a file: the one at `root`, or the same in another worktree. */
export function projectOfFile(file: string, inside: string, root: string): string {
  const other = locateProject(dirname(file), inside, root);
  const common = other === root ? undefined : commonFolderOf(other);
  return common !== undefined && common === commonFolderOf(root) && existsSync(other)
    ? other
    : root;
}
