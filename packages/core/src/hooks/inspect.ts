import { HOOK_AGENTS } from '@sentiness/adapters/hooks';
import { SentinessError } from '../errors.js';
import type { Workspace } from '../workspace.js';
import { agentHookStatus } from './agent/install.js';
import { findGitHooks } from './git/find-manager.js';
import { gitHookStatus } from './git/status.js';
import type { HookStatus, HookTarget } from './outcome.js';

async function statusOf(workspace: Workspace, target: HookTarget): Promise<HookStatus> {
  const { repository } = workspace;
  try {
    if (target !== 'git') return agentHookStatus(workspace, target);
    if (repository === undefined) return { target, hooks: [], problems: [] };
    return gitHookStatus(await findGitHooks(workspace, repository));
  } catch (error) {
    if (!(error instanceof SentinessError)) throw error;
    return { target, hooks: [], problems: [{ message: error.message }] };
  }
}

/** Git and each agent that has our hooks or an unreadable hook file. It changes nothing. */
export async function inspectHooks(workspace: Workspace): Promise<readonly HookStatus[]> {
  const targets: readonly HookTarget[] = ['git', ...HOOK_AGENTS];
  const statuses = await Promise.all(targets.map((target) => statusOf(workspace, target)));
  return statuses.filter(({ hooks, problems }) => hooks.length + problems.length > 0);
}
