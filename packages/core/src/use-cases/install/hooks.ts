import { HOOK_AGENTS, HOOK_PROTOCOLS } from '@sentiness/adapters/hooks';
import type { Project } from '../../project/project.js';
import { isExpected } from '../../system/errors.js';
import { formatFiles } from '../baseline/format-files.js';
import { agentHooks } from './agent-hooks.js';
import { findGitHooks } from './git-hooks/find-manager.js';
import { installGitHooks, uninstallGitHooks } from './git-hooks/install.js';
import { gitHookStatus } from './git-hooks/status.js';
import type { HookChange, HookStatus, HookTarget } from './hook-command/invocation.js';

async function statusOf(project: Project, target: HookTarget): Promise<HookStatus> {
  const { repository } = project;
  try {
    if (target !== 'git') return agentHooks(project, target).status();
    if (repository === undefined) return { target, hooks: [], problems: [] };
    return gitHookStatus(await findGitHooks(project, repository));
  } catch (error) {
    if (!isExpected(error)) throw error;
    return { target, hooks: [], problems: [{ message: error.message }] };
  }
}

/** Git and each agent that has our hooks or an unreadable hook file. It changes nothing. */
export async function inspectHooks(project: Project): Promise<readonly HookStatus[]> {
  const targets: readonly HookTarget[] = ['git', ...HOOK_AGENTS];
  const statuses = await Promise.all(targets.map((target) => statusOf(project, target)));
  return statuses.filter(({ hooks, problems }) => hooks.length + problems.length > 0);
}

export async function installHooks(project: Project, target: HookTarget): Promise<HookChange> {
  if (target === 'git') return installGitHooks(project);
  const change = agentHooks(project, target).install();
  // A module is code, which the project's formatter would otherwise refuse.
  if ('module' in HOOK_PROTOCOLS[target].settings) await formatFiles(project, change.files);
  return change;
}

export async function uninstallHooks(project: Project, target: HookTarget): Promise<HookChange> {
  return target === 'git' ? uninstallGitHooks(project) : agentHooks(project, target).uninstall();
}
