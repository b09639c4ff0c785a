import { existsSync, realpathSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { ancestors } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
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
