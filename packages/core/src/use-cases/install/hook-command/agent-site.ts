// What the hooks of all agents have in common, however they are written down.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { HookAgent } from '@sentiness/adapters/hooks';
import type { Project } from '../../../project/project.js';
import { skipsHooks } from '../../../system/host.js';
import { type HookProblem, missingCli, reinstallCommand } from './invocation.js';

/** Where the agent starts: the project, unless only the repository's root has the top folder of its `file`. */
export function homeOf({ root, repository }: Project, file: string): string {
  const [folder = ''] = file.split('/');
  return [root, repository?.root ?? root].find((one) => existsSync(join(one, folder))) ?? root;
}

export function agentProblems(
  project: Project,
  agent: HookAgent,
  file: string,
  isCurrent: boolean,
): readonly HookProblem[] {
  const stale = {
    message: `${file} calls a missing or different copy of Sentiness.`,
    fix: reinstallCommand(agent),
  };
  const skipped = {
    message: 'SENTINESS_SKIP_HOOKS=1 lets every agent hook pass.',
    fix: 'unset SENTINESS_SKIP_HOOKS',
  };
  return [
    missingCli(project) ?? (isCurrent ? [] : stale),
    skipsHooks(project.host.env) ? skipped : [],
  ].flat();
}
