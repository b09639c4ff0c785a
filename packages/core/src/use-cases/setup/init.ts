import { JSON_CONFIG } from '../../model/own-paths.js';
import type { Agent } from '../../model/vocabulary.js';
import { cliCommand } from '../../project/packages.js';
import type { Progress } from '../../runner/run.js';
import { writtenConfig } from '../../services/config/load.js';
import { scriptCoverage } from '../../services/registry/coverage.js';
import { SentinessError } from '../../system/errors.js';
import { mentionsSkill, planSkill } from '../install/skills.js';
import type { Choices } from './choices.js';
import { type EnabledChecks, enableChecks } from './enable-checks.js';
import { writtenFileFormatter } from './format-written.js';
import { addHooks } from './hooks.js';
import { ignoreLocalState, shieldBaseline, warnIfIgnored } from './ignore-files.js';
import { addToolScripts, installTools } from './install-tools.js';
import { lintWritten } from './lint-written.js';
import {
  describeCoverage,
  describeInstalled,
  gather,
  isCancellation,
  ok,
  type Remark,
  typedAs,
  warning,
} from './remark.js';
import type { Situation } from './situation.js';

type ProgressShower = <Result>(work: (progress: Progress) => Promise<Result>) => Promise<Result>;

/** A skill that is already there may have been edited, so only `install-skill` replaces it. */
function addSkill({ project, config }: Situation, agent: Agent): Remark {
  const plan = planSkill(project, config, agent);
  if (plan.state !== 'absent') return describeInstalled(agent, plan);
  plan.install();
  const written = `Wrote the skill to ${plan.path}.`;
  return plan.warning ? warning('skill', written, plan.warning) : ok('skill', written);
}

/** The baseline comes last, so that it sees every other file. */
async function carryOut(
  situation: Situation,
  choices: Choices,
  showProgress: ProgressShower,
): Promise<EnabledChecks> {
  const { project, config, stack } = situation;
  const remarks: Remark[] = [];
  const formatWritten = writtenFileFormatter(project);
  if (choices.packages.length > 0) {
    remarks.push(
      await showProgress((progress) => installTools(situation, choices.packages, progress)),
    );
  }
  await gather(remarks, 'tool', () => addToolScripts(situation, choices));
  await gather(remarks, 'ignore', () => ignoreLocalState(project, config));
  await gather(remarks, 'ignore', () => shieldBaseline(project, config, stack));
  const newSkills = choices.skills.filter((agent) => !mentionsSkill(project, agent));
  for (const agent of choices.skills)
    await gather(remarks, 'skill', () => [addSkill(situation, agent)]);
  for (const target of choices.hooks)
    await gather(remarks, 'hook', () => addHooks(project, target));
  await formatWritten();
  const enabled = await showProgress((progress) => enableChecks(situation, choices, progress));
  await formatWritten();
  remarks.push(...enabled.remarks);
  if (choices.takesBaseline) await gather(remarks, 'config', () => lintWritten(project));
  const written = await writtenConfig(project);
  if (written.file !== (config.file ?? JSON_CONFIG)) {
    // A skill names the config.
    for (const agent of newSkills) planSkill(project, written, agent).install();
    await formatWritten();
  }
  await gather(remarks, 'script', async () =>
    describeCoverage(await scriptCoverage(project, project.workingTree, written)),
  );
  await gather(remarks, 'config', () =>
    warnIfIgnored(project, 'config', written.file ?? JSON_CONFIG),
  );
  await gather(remarks, 'baseline', () => warnIfIgnored(project, 'baseline', config.baselinePath));
  return { ...enabled, remarks: remarks.map((remark) => typedAs(cliCommand(stack), remark)) };
}

/** Carries out the choices. Each step can be done again, so a run that was stopped can be repeated. */
export function adopt(...args: Parameters<typeof carryOut>): Promise<EnabledChecks> {
  return carryOut(...args).catch((cause: unknown) => {
    if (!isCancellation(cause)) throw cause;
    const message =
      'The setup was stopped part of the way. Run `sentiness init` again to finish it.';
    throw new SentinessError('CANCELLED', message, { cause });
  });
}
