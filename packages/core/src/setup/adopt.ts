import type { Agent } from '../config/vocabulary.js';
import { SentinessError } from '../errors.js';
import type { Progress } from '../runner/execute.js';
import type { Choices } from './choices.js';
import { JSON_CONFIG } from './config-file.js';
import { type EnabledChecks, enableChecks } from './enable-checks.js';
import { addHooks } from './hooks.js';
import { ignoreLocalState, shieldBaseline, warnIfIgnored } from './ignore-files.js';
import { installTools } from './install-tools.js';
import { gather, isCancellation, ok, type Remark, typedAs, warning } from './remark.js';
import type { Situation } from './situation.js';
import { describeInstalled, planSkill } from './skills.js';
import { cliCommand } from './stack.js';
import { addToolScripts } from './tool-scripts.js';

type ProgressShower = <Result>(work: (progress: Progress) => Promise<Result>) => Promise<Result>;

/** A skill that is already there may have been edited, so only `install-skill` replaces it. */
function addSkill({ workspace, config }: Situation, agent: Agent): Remark {
  const plan = planSkill(workspace, config, agent);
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
  const { workspace, config, stack } = situation;
  const remarks: Remark[] = [];
  if (choices.packages.length > 0) {
    remarks.push(
      await showProgress((progress) => installTools(situation, choices.packages, progress)),
    );
  }
  await gather(remarks, 'tool', () => addToolScripts(situation, choices));
  await gather(remarks, 'ignore', () => ignoreLocalState(workspace, config));
  await gather(remarks, 'ignore', () => shieldBaseline(workspace, config, stack));
  for (const agent of choices.skills)
    await gather(remarks, 'skill', () => [addSkill(situation, agent)]);
  for (const target of choices.hooks)
    await gather(remarks, 'hook', () => addHooks(workspace, target));
  const enabled = await showProgress((progress) => enableChecks(situation, choices, progress));
  remarks.push(...enabled.remarks);
  await gather(remarks, 'config', () =>
    warnIfIgnored(workspace, 'config', config.file ?? JSON_CONFIG),
  );
  await gather(remarks, 'baseline', () =>
    warnIfIgnored(workspace, 'baseline', config.baselinePath),
  );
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
