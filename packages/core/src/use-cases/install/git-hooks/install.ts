import { existsSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { projectPath } from '@sentiness/kit';
import type { Project } from '../../../project/project.js';
import { SentinessError } from '../../../system/errors.js';
import {
  type HookChange,
  hookArguments,
  notesOnCli,
  refuseMissingCli,
} from '../hook-command/invocation.js';
import { findGitHooks, type GitHooks } from './find-manager.js';
import { generateHooks } from './generate.js';
import { GIT_HOOKS, type HookManager } from './manager.js';
import { scriptAt } from './scripts.js';
import { gitHookStatus, isGenerated } from './status.js';

const NOT_SHARED =
  'Git does not clone these hooks. To share them with the team, add simple-git-hooks, husky or ' +
  'lefthook to the devDependencies and run `sentiness install-hooks` again.';

async function gitHooksOf(project: Project): Promise<GitHooks> {
  if (project.repository) return findGitHooks(project, project.repository);
  const message = "This folder is not in a git repository, which git's hooks need. Run `git init`.";
  throw new SentinessError('NO_REPOSITORY', message);
}

function isInsideCheckout({ hooksFolder, repository }: GitHooks): boolean {
  return hooksFolder.startsWith(repository.root + sep);
}

function refuseUnusableFolder(site: GitHooks): void {
  const { hooksFolder, hooksPathScope = 'local' } = site;
  const isShared = !['local', 'worktree'].includes(hooksPathScope) && !isInsideCheckout(site);
  const isNoFolder = existsSync(hooksFolder) && !statSync(hooksFolder).isDirectory();
  if (!isShared && !isNoFolder) return;
  const cause = isNoFolder ? 'is not a folder' : 'serves all your repositories';
  const remedy = 'Give this one a folder of its own: git config core.hooksPath .githooks';
  throw new SentinessError('HOOKS_PATH', `core.hooksPath (${hooksFolder}) ${cause}. ${remedy}`);
}

/** Applies one edit to both hooks, and returns the files that changed. */
function edit({ project }: GitHooks, manager: HookManager, action: 'add' | 'remove'): string[] {
  const files = GIT_HOOKS.filter((hook) => manager[action](hook)).map(manager.fileOf);
  return [...new Set(files)].map((file) => projectPath(project.root, file));
}

/** Takes out the hooks that went into git's own folder before there was a manager. */
function removeOlderHooks(site: GitHooks): readonly string[] {
  const { manager, ownHooks } = site;
  const isManagersCopy = GIT_HOOKS.some(
    (hook) =>
      site.hooksPathScope === undefined &&
      manager.generator?.wrote(scriptAt(ownHooks.fileOf(hook))),
  );
  const isReplaced = manager.fileOf('pre-commit') !== ownHooks.fileOf('pre-commit');
  return isReplaced && !isManagersCopy ? edit(site, ownHooks, 'remove') : [];
}

/** Installs pre-commit and pre-push under whatever manages this repository's hooks. */
export async function installGitHooks(project: Project): Promise<HookChange> {
  const site = await gitHooksOf(project);
  refuseUnusableFolder(site);
  refuseMissingCli(project);
  const { generator } = site.manager;
  const files = [...edit(site, site.manager, 'add'), ...removeOlderHooks(site)];
  const notes = [...notesOnCli(project), ...(site.manager.notes ?? [])];
  if (generator && !GIT_HOOKS.every((hook) => isGenerated(site, hook))) {
    notes.push(...(await generateHooks(site, generator)));
  }
  if (!generator && site.hooksPathScope === undefined) notes.push(NOT_SHARED);
  // The manager may have moved git's hooks folder.
  return { ...gitHookStatus(await gitHooksOf(project)), files, notes };
}

export async function uninstallGitHooks(project: Project): Promise<HookChange> {
  const site = await gitHooksOf(project);
  const { generator } = site.manager;
  const files = [...edit(site, site.manager, 'remove'), ...removeOlderHooks(site)];
  const hasStaleCopy = GIT_HOOKS.some((hook) =>
    scriptAt(join(site.hooksFolder, hook)).includes(hookArguments(project, 'git', hook)),
  );
  const notes = generator && hasStaleCopy ? await generateHooks(site, generator) : [];
  return { ...gitHookStatus(site), files, notes };
}
