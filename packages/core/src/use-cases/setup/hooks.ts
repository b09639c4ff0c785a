import type { HookAgent } from '@sentiness/adapters/hooks';
import type { Agent } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import type { HookStatus, HookTarget } from '../install/hook-command/invocation.js';
import { inspectHooks, installHooks } from '../install/hooks.js';
import { ok, problem, type Remark, warning } from './remark.js';

/** Claude Code has two kinds of skill, and one kind of hooks. */
export function hookAgentsOf(agents: readonly Agent[]): readonly HookAgent[] {
  return [
    ...new Set(agents.map((agent) => (agent === 'claude-code-skill' ? 'claude-code' : agent))),
  ];
}

function describe({ target, hooks, problems }: HookStatus, notes: readonly string[]): Remark[] {
  if (problems.length === 0) {
    return [ok('hook', [`Hooks for ${target}: ${hooks.join(', ')}.`, ...notes].join('\n'))];
  }
  return problems.map(({ message, fix }) =>
    problem(
      'hook',
      [`Hooks for ${target}: ${message}`, ...notes].join('\n'),
      fix && `Run \`${fix}\`.`,
    ),
  );
}

export async function addHooks(project: Project, target: HookTarget): Promise<Remark[]> {
  const change = await installHooks(project, target);
  return describe(change, change.notes);
}

export async function diagnoseHooks(project: Project): Promise<Remark[]> {
  const statuses = await inspectHooks(project);
  if (statuses.length > 0) return statuses.flatMap((status) => describe(status, []));
  const message = 'No hook is installed, so the gate runs only when somebody remembers it.';
  return [warning('hook', message, 'Run `sentiness init --hooks`.')];
}
