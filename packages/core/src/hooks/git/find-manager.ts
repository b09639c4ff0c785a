import { join, resolve } from 'node:path';
import { ancestors, diskAt, findPackage } from '@sentiness/check-sdk';
import { JsonDocument } from '../../editing/json.js';
import type { Repository } from '../../snapshot/repository.js';
import type { Workspace } from '../../workspace.js';
import { husky, huskyFolderOf } from './husky.js';
import { lefthook, lefthookConfigOf } from './lefthook.js';
import type { HookManager, HookSite } from './manager.js';
import { executableScripts } from './scripts.js';
import { simpleGitHooks } from './simple-git-hooks.js';

export type GitHooks = HookSite & {
  readonly manager: HookManager;
  /** The scripts in git's own folder, whatever manages the hooks today. */
  readonly ownHooks: HookManager;
  /** The config file that sets `core.hooksPath`, if one does: `local`, `global`. */
  readonly hooksPathScope: string | undefined;
};

/** The nearest folder, up to git's root, whose package.json depends on `name`. */
function dependentOf({ workspace, repository }: HookSite, name: string): string | undefined {
  return ancestors(workspace.root)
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
  const home = dependentOf(site, 'simple-git-hooks');
  if (home) return simpleGitHooks(site, home);
  const idle = hasHooksPath ? undefined : await idleHusky(site);
  return idle ?? executableScripts(site, site.hooksFolder);
}

/** Where this repository's hooks are, and what manages them. */
export async function findGitHooks(
  workspace: Workspace,
  repository: Repository,
): Promise<GitHooks> {
  const [folders, hooksPath] = await Promise.all([
    repository.git.bytes(['rev-parse', '--git-path', 'hooks', '--git-common-dir']),
    repository.git.answer(['config', '--show-scope', '--get', 'core.hooksPath']),
  ]);
  const [activeFolder = '', gitFolder = ''] = folders.toString().split('\n');
  const hooksFolder = resolve(repository.root, activeFolder);
  const site: HookSite = { workspace, repository, hooksFolder };
  const manager = await managerAt(site, hooksPath !== undefined);
  const ownHooks = executableScripts(site, resolve(repository.root, gitFolder, 'hooks'));
  return { ...site, manager, ownHooks, hooksPathScope: hooksPath?.split('\t')[0] };
}
