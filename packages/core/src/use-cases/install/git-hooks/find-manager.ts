import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ancestors, findPackage, projectPath } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { JsonDocument } from '@sentiness/kit/editing';
import type { Project } from '../../../project/project.js';
import type { Repository } from '../../../project/snapshot/repository.js';
import { lefthook, lefthookConfigOf } from './lefthook.js';
import type { HookManager, HookSite } from './manager.js';
import { PRE_COMMIT_CONFIG, preCommit } from './pre-commit.js';
import { executableScripts, sourcedScripts } from './scripts.js';
import { simpleGitHooks } from './simple-git-hooks.js';

/** Husky 9 points git at the generated folder `_`, inside the folder of the user's scripts. */
function huskyFolderOf({ hooksFolder }: HookSite): string | undefined {
  if (basename(hooksFolder) === '_') return dirname(hooksFolder);
  return basename(hooksFolder) === '.husky' ? hooksFolder : undefined;
}

/** Up to version 8, git starts the scripts in `folder` itself. */
function husky(site: HookSite, folder: string, isVersion8: boolean): HookManager {
  const { repository, hooksFolder } = site;
  const relative = projectPath(repository.root, folder);
  const folderArgs = relative === '.husky' ? [] : [relative];
  return {
    ...(isVersion8 ? executableScripts : sourcedScripts)(site, folder),
    generator: {
      packageName: 'husky',
      args: isVersion8 ? ['install', ...folderArgs] : folderArgs,
      cwd: repository.root,
      wrote: () => hooksFolder.startsWith(folder),
      isCurrent: () => hooksFolder === (isVersion8 ? folder : join(folder, '_')),
    },
  };
}

export type GitHooks = HookSite & {
  readonly manager: HookManager;
  /** The scripts in git's own folder, whatever manages the hooks today. */
  readonly ownHooks: HookManager;
  /** The config file that sets `core.hooksPath`, if one does: `local`, `global`. */
  readonly hooksPathScope: string | undefined;
};

/** The nearest folder, up to git's root, whose package.json depends on `name`. */
function dependentOf({ project, repository }: HookSite, name: string): string | undefined {
  return ancestors(project.root)
    .filter((folder) => folder.length >= repository.root.length)
    .find((folder) => {
      const manifest = new JsonDocument(join(folder, 'package.json'));
      return ['devDependencies', 'dependencies'].some((key) => manifest.nodeAt([key, name]));
    });
}

/** A husky that is a dependency, though git has not been pointed at it yet. */
async function idleHusky(site: HookSite): Promise<HookManager | undefined> {
  const home = dependentOf(site, 'husky');
  if (home === undefined) return undefined;
  const installed = await findPackage(diskAt(home), home, 'husky');
  const major = Number.parseInt(installed?.version ?? '9', 10);
  // Up to version 4 it writes ordinary scripts into git's own folder.
  return major > 4 ? husky(site, join(home, '.husky'), major < 9) : undefined;
}

async function managerAt(site: HookSite, hasHooksPath: boolean): Promise<HookManager> {
  const huskyFolder = huskyFolderOf(site);
  if (huskyFolder) return husky(site, huskyFolder, huskyFolder === site.hooksFolder);
  if (lefthookConfigOf(site) ?? dependentOf(site, 'lefthook')) return lefthook(site);
  if (existsSync(join(site.repository.root, PRE_COMMIT_CONFIG))) return preCommit(site);
  const home = dependentOf(site, 'simple-git-hooks');
  if (home) return simpleGitHooks(site, home);
  const idle = hasHooksPath ? undefined : await idleHusky(site);
  return idle ?? executableScripts(site, site.hooksFolder);
}

/** Where this repository's hooks are, and what manages them. */
export async function findGitHooks(project: Project, repository: Repository): Promise<GitHooks> {
  const [folders, hooksPath] = await Promise.all([
    repository.git.bytes(['rev-parse', '--git-path', 'hooks', '--git-common-dir']),
    repository.git.answer(['config', '--show-scope', '--get', 'core.hooksPath']),
  ]);
  const [activeFolder = '', gitFolder = ''] = folders.toString().split('\n');
  const hooksFolder = resolve(repository.root, activeFolder);
  const site: HookSite = { project, repository, hooksFolder };
  const manager = await managerAt(site, hooksPath !== undefined);
  const ownHooks = executableScripts(site, resolve(repository.root, gitFolder, 'hooks'));
  return { ...site, manager, ownHooks, hooksPathScope: hooksPath?.split('\t')[0] };
}
