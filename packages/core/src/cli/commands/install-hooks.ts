import { HOOK_AGENTS } from '@sentiness/adapters/hooks';
import { installAgentHooks, uninstallAgentHooks } from '../../hooks/agent/install.js';
import { installGitHooks, uninstallGitHooks } from '../../hooks/git/install.js';
import type { HookChange, HookTarget } from '../../hooks/outcome.js';
import { type Workspace, withWorkspace } from '../../workspace.js';
import { type Command, oneOf } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';

async function change(
  workspace: Workspace,
  target: HookTarget,
  isRemoval: boolean,
): Promise<HookChange> {
  if (target === 'git') return (isRemoval ? uninstallGitHooks : installGitHooks)(workspace);
  return (isRemoval ? uninstallAgentHooks : installAgentHooks)(workspace, target);
}

function describe({ target, hooks, files, notes, problems }: HookChange): readonly string[] {
  const state = hooks.length > 0 ? `${hooks.join(', ')} installed` : 'no hooks installed';
  const edits = files.length > 0 ? `changed ${files.join(', ')}` : 'no file changed';
  return [
    `${target}: ${state} (${edits})`,
    ...notes.map((note) => `  note: ${note}`),
    ...problems.map(({ message, fix }) => `  problem: ${message}${fix ? ` Fix: ${fix}` : ''}`),
  ];
}

export const installHooks: Command = {
  flags: {
    agent: {
      value: 'agent',
      description: `This agent's hooks instead of git's: ${HOOK_AGENTS.join(', ')}`,
      isRepeatable: true,
    },
    uninstall: { description: 'Take our part out again' },
    ...ANSWER_FLAGS,
  },
  async run(input, host) {
    const agents = input.list('agent')?.map((name) => oneOf('agent', name, HOOK_AGENTS));
    const targets: readonly HookTarget[] = agents ?? ['git'];
    const print = answerPrinter(input, host);
    return withWorkspace(host, async (workspace) => {
      const changes: HookChange[] = [];
      for (const target of new Set(targets)) {
        changes.push(await change(workspace, target, input.has('uninstall')));
      }
      await print({ targets: changes }, changes.flatMap(describe));
      return changes.some(({ problems }) => problems.length > 0) ? 1 : 0;
    });
  },
};
