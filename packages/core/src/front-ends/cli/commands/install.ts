import { HOOK_AGENTS } from '@sentiness/adapters/hooks';
import { AGENTS } from '../../../model/vocabulary.js';
import { withProject } from '../../../project/project.js';
import type { HookChange, HookTarget } from '../../../use-cases/install/hook-command/invocation.js';
import { installHooks, uninstallHooks } from '../../../use-cases/install/hooks.js';
import { type InstalledSkill, installSkills } from '../../../use-cases/install/skills.js';
import { type Command, oneOf, usageError } from '../io/command.js';
import { ANSWER_FLAGS, answerPrinter } from '../io/output.js';

const CHOICES = [...AGENTS, 'all'] as const;

function describeSkill({ targetPath, changed, warning }: InstalledSkill): string {
  const line = changed ? `Wrote the skill to ${targetPath}.` : `${targetPath} is up to date.`;
  return warning === undefined ? line : `${line} But ${warning}`;
}

export const installSkillCommand: Command = {
  flags: {
    agent: { value: 'a,b', description: CHOICES.join(', '), isRepeatable: true },
    ...ANSWER_FLAGS,
  },
  async run(input, host) {
    const print = answerPrinter(input, host);
    const named = input.list('agent')?.map((word) => oneOf('agent', word, CHOICES));
    if (named === undefined) throw usageError(`Name an agent: --agent=${CHOICES.join('|')}.`);
    const skills = await withProject(host, (project) => installSkills(project, named));
    await print({ skills }, skills.map(describeSkill));
    return 0;
  },
};

function describe({ target, hooks, files, notes, problems }: HookChange): readonly string[] {
  const state = hooks.length > 0 ? `${hooks.join(', ')} installed` : 'no hooks installed';
  const edits = files.length > 0 ? `changed ${files.join(', ')}` : 'no file changed';
  return [
    `${target}: ${state} (${edits})`,
    ...notes.map((note) => `  note: ${note}`),
    ...problems.map(({ message, fix }) => `  problem: ${message}${fix ? ` Fix: ${fix}` : ''}`),
  ];
}

export const installHooksCommand: Command = {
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
    return withProject(host, async (project) => {
      const changes: HookChange[] = [];
      for (const target of new Set(targets)) {
        changes.push(
          await (input.has('uninstall') ? uninstallHooks : installHooks)(project, target),
        );
      }
      await print({ targets: changes }, changes.flatMap(describe));
      return changes.some(({ problems }) => problems.length > 0) ? 1 : 0;
    });
  },
};
