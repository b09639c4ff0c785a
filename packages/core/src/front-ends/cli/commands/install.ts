import { HOOK_AGENTS } from '@sentiness/adapters/hooks';
import { AGENTS } from '../../../model/vocabulary.js';
import type { HookChange, HookTarget } from '../../../use-cases/install/hook-command/invocation.js';
import { installHooks, uninstallHooks } from '../../../use-cases/install/hooks.js';
import { type InstalledSkill, installSkills } from '../../../use-cases/install/skills.js';
import { type Command, type Flags, oneOf, usageError } from '../io/command.js';
import { projectCommand } from '../io/output.js';

const CHOICES = [...AGENTS, 'all'] as const;

function describeSkill({ targetPath, changed, warning }: InstalledSkill): string {
  const line = changed ? `Wrote the skill to ${targetPath}.` : `${targetPath} is up to date.`;
  return warning === undefined ? line : `${line} But ${warning}`;
}

export const installSkillCommand: Command = projectCommand(
  { agent: { value: 'a,b', description: CHOICES.join(', '), isRepeatable: true } },
  async (project, input) => {
    const named = input.list('agent')?.map((word) => oneOf('agent', word, CHOICES));
    if (named === undefined) throw usageError(`Name an agent: --agent=${CHOICES.join('|')}.`);
    const skills = await installSkills(project, named);
    return { json: { skills }, lines: skills.map(describeSkill) };
  },
);

function describe({ target, hooks, files, notes, problems }: HookChange): readonly string[] {
  const state = hooks.length > 0 ? `${hooks.join(', ')} installed` : 'no hooks installed';
  const edits = files.length > 0 ? `changed ${files.join(', ')}` : 'no file changed';
  return [
    `${target}: ${state} (${edits})`,
    ...notes.map((note) => `  note: ${note}`),
    ...problems.map(({ message, fix }) => `  problem: ${message}${fix ? ` Fix: ${fix}` : ''}`),
  ];
}

const HOOK_FLAGS: Flags = {
  agent: {
    value: 'agent',
    description: `This agent's hooks instead of git's: ${HOOK_AGENTS.join(', ')}`,
    isRepeatable: true,
  },
  uninstall: { description: 'Take our part out again' },
};

export const installHooksCommand: Command = projectCommand(HOOK_FLAGS, async (project, input) => {
  const agents = input.list('agent')?.map((name) => oneOf('agent', name, HOOK_AGENTS));
  const apply = input.has('uninstall') ? uninstallHooks : installHooks;
  const targets: HookChange[] = [];
  for (const target of new Set<HookTarget>(agents ?? ['git']))
    targets.push(await apply(project, target));
  const exitCode = targets.some(({ problems }) => problems.length > 0) ? 1 : 0;
  return { json: { targets }, lines: targets.flatMap(describe), exitCode };
});
