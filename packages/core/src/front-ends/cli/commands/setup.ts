import { basename } from 'node:path';
import { plural } from '@sentiness/kit';
import { COULD_NOT_JUDGE } from '../../../model/verdict.js';
import { AGENTS, type Agent } from '../../../model/vocabulary.js';
import { cliCommand } from '../../../project/packages.js';
import { type Host, isCi } from '../../../system/host.js';
import { choose, type Wishes } from '../../../use-cases/setup/choices.js';
import { diagnose } from '../../../use-cases/setup/doctor.js';
import { adopt } from '../../../use-cases/setup/init.js';
import { isProblem, remarkLine } from '../../../use-cases/setup/remark.js';
import { readSituation } from '../../../use-cases/setup/situation.js';
import { type Command, type Flags, type Input, oneOf, usageError } from '../io/command.js';
import { projectCommand } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { Wizard } from '../io/wizard.js';

export const doctor: Command = projectCommand({}, async (project) => {
  const remarks = await withProgress(project.host, (progress) => diagnose(project, progress));
  const problems = remarks.filter(isProblem).length;
  const warnings = remarks.filter(({ status }) => status === 'warning').length;
  const tally = `${plural(problems, 'problem')}, ${plural(warnings, 'warning')}.`;
  const lines = [...remarks.map(remarkLine), '', tally];
  return { json: { ok: problems === 0, remarks }, lines, exitCode: problems === 0 ? 0 : 1 };
});

const SKILL_CHOICES = [...AGENTS, 'all', 'none'] as const;

/** What `--name` and `--no-name` say. */
function toggle(input: Input, name: string): boolean | undefined {
  const [isOn, isOff] = [input.has(name), input.has(`no-${name}`)];
  if (isOn && isOff) throw usageError(`Give --${name} or --no-${name}, not both.`);
  return isOn || isOff ? isOn : undefined;
}

function skillsFrom(input: Input): readonly Agent[] | undefined {
  const named = input.list('skill')?.map((word) => oneOf('agent', word, SKILL_CHOICES));
  return named && AGENTS.filter((agent) => named.includes(agent) || named.includes('all'));
}

function wishesFrom(input: Input): Wishes {
  return {
    checks: input.list('checks'),
    installsTools: toggle(input, 'install'),
    skills: skillsFrom(input),
    installsHooks: toggle(input, 'hooks'),
    takesBaseline: input.has('no-baseline') ? false : undefined,
  };
}

function canAsk({ stdin, stdout, stderr, env }: Host): boolean {
  const isAttended = stdout.isTerminal && stderr.isTerminal && !isCi(env);
  return isAttended && env.TERM !== 'dumb' && stdin().isTTY === true;
}

const INIT_FLAGS: Flags = {
  yes: { description: 'Ask nothing. Tools, skills and hooks then need their flags' },
  checks: {
    value: 'a,b',
    description: 'Enable these in place of the recommended ones',
    isRepeatable: true,
  },
  install: { description: 'Add the missing tools to devDependencies' },
  'no-install': { description: 'Leave out the checks whose tool is missing' },
  skill: {
    value: 'a,b',
    description: `Instruct ${SKILL_CHOICES.join(', ')}`,
    isRepeatable: true,
  },
  hooks: { description: 'Install the git hooks, and those of the agents in use' },
  'no-hooks': { description: 'Install no hooks' },
  'no-baseline': { description: 'Run no check, and record no old debt' },
};

export const init: Command = projectCommand(INIT_FLAGS, async (project, input) => {
  const [wishes, { host }] = [wishesFrom(input), project];
  const asks = !input.has('yes') && !input.has('format') && canAsk(host);
  const wizard = asks ? new Wizard(host) : undefined;
  const situation = await readSituation(project);
  wizard?.begin(`Set up Sentiness in ${basename(project.root)}`);
  const choices = await choose(situation, wishes, wizard);
  const outcome = await adopt(situation, choices, (work) => withProgress(host, work));

  const hasProblems = outcome.remarks.some(isProblem);
  const cli = cliCommand(situation.stack);
  const next = hasProblems
    ? `The setup is not complete. Fix the problems above, then run \`${cli} doctor\`.`
    : `Commit any new files. \`${cli} check\` runs the gate.`;
  wizard?.end(outcome.remarks, next);
  const lines = wizard ? undefined : [...outcome.remarks.map(remarkLine), '', next];
  return { json: outcome, lines, exitCode: hasProblems ? COULD_NOT_JUDGE : 0 };
});
