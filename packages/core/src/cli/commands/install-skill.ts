import { loadConfig } from '../../config/load.js';
import { AGENTS, type Agent } from '../../config/vocabulary.js';
import { planSkill } from '../../setup/skills.js';
import { withWorkspace } from '../../workspace.js';
import { type Command, oneOf, usageError } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';

const CHOICES = [...AGENTS, 'all'] as const;

type Installed = {
  readonly agent: Agent;
  readonly targetPath: string;
  readonly changed: boolean;
  readonly warning: string | undefined;
};

function describe({ targetPath, changed, warning }: Installed): string {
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
    return withWorkspace(host, async (workspace) => {
      const config = await loadConfig(workspace, workspace.workingTree);
      const agents = named.flatMap((name) => (name === 'all' ? (config.agents ?? AGENTS) : [name]));
      // Every file is read before any is written, so a damaged one stops the whole command.
      const plans = [...new Set(agents)].map((agent) => ({
        agent,
        ...planSkill(workspace, config, agent),
      }));
      const skills = plans.map(
        ({ agent, path, warning, install }): Installed => ({
          agent,
          targetPath: path,
          changed: install(),
          warning,
        }),
      );
      await print({ skills }, skills.map(describe));
      return 0;
    });
  },
};
