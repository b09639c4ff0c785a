import { type SurveyResult, survey } from '../baseline/survey.js';
import type { Progress } from '../runner/execute.js';
import { withWorkspace } from '../workspace.js';
import type { Offer } from './catalog.js';
import type { Choices } from './choices.js';
import { draftConfig, JSON_CONFIG } from './config-file.js';
import { recordDebt } from './record-debt.js';
import { ok, problem, type Remark, warning } from './remark.js';
import { type Situation, toolObstacle } from './situation.js';
import type { Obstacle } from './tools.js';

export type EnabledChecks = {
  readonly checks: readonly string[];
  readonly leftOut: readonly string[];
  readonly remarks: readonly Remark[];
};

type Obstacles = ReadonlyMap<string, Obstacle>;

type Trial = { readonly failures: SurveyResult['failures']; readonly remarks: readonly Remark[] };

const NO_TRIAL: Trial = { failures: [], remarks: [] };

async function obstaclesTo(situation: Situation, offers: readonly Offer[]): Promise<Obstacles> {
  const obstacles = new Map<string, Obstacle>();
  for (const offer of offers) {
    const obstacle = offer.missingConfig
      ? {
          reason: `It needs a config of its own, such as ${offer.missingConfig}.`,
          remedy: 'Write one.',
        }
      : await toolObstacle(situation, offer);
    if (obstacle !== undefined) obstacles.set(offer.id, obstacle);
  }
  return obstacles;
}

/** Runs the checks once. With a baseline in place only the added ones run, so it hides nothing new. */
async function takeBaseline(
  { workspace, hasBaseline }: Situation,
  added: readonly string[],
  progress: Progress,
): Promise<Trial> {
  if (hasBaseline && added.length === 0) return NO_TRIAL;
  return withWorkspace(workspace.host, async (fresh) => {
    const found = await survey(fresh, { checks: hasBaseline ? added : undefined }, progress);
    return { failures: found.failures, remarks: await recordDebt(found) };
  });
}

function describeConfig({ config }: Situation, added: readonly string[]): Remark {
  const list = added.join(', ');
  if (config.file === undefined)
    return ok('config', `Wrote ${JSON_CONFIG} with ${list || 'no check'}.`);
  return ok('config', list ? `Added ${list} to ${config.file}.` : `Kept ${config.file} as it is.`);
}

function describeLeftOut({ stack }: Situation, id: string, obstacle: Obstacle): Remark {
  const { reason, remedy = 'Mend that.', packageToAdd } = obstacle;
  const retry = `sentiness init --checks=${id}`;
  const advice =
    packageToAdd && stack.packageManager
      ? `To add it, run \`${retry} --install\`.`
      : `${remedy}\nThen run \`${retry}\`.`;
  return warning('check', `Left out ${id}. ${reason}`, advice);
}

function describeFailure(id: string, reason: string): Remark {
  const remedy = `Mend that, then run \`sentiness baseline init --checks=${id}\`.`;
  return problem('check', `${id} is enabled, but could not judge. ${reason}`, remedy);
}

/** Writes the config and takes the baseline. A check that cannot run stays only if it is forced. */
export async function enableChecks(
  situation: Situation,
  { checks, areChecksForced, takesBaseline }: Choices,
  progress: Progress,
): Promise<EnabledChecks> {
  const { workspace, config } = situation;
  const foreseen = await obstaclesTo(situation, checks);
  const wanted = checks.map(({ id }) => id).filter((id) => !config.checks.has(id));
  const staying = (obstacles: Obstacles): readonly string[] =>
    wanted.filter((id) => areChecksForced || !obstacles.has(id));

  const draft = draftConfig(workspace.root, config.file);
  try {
    draft.enable(staying(foreseen));
    const trial = takesBaseline
      ? await takeBaseline(situation, staying(foreseen), progress)
      : NO_TRIAL;
    const failed = trial.failures.map(({ id, message }) => [id, { reason: message }] as const);
    const obstacles = new Map<string, Obstacle>([...failed, ...foreseen]);
    const added = staying(obstacles);
    draft.enable(added);

    const leftOut = wanted.filter((id) => !added.includes(id));
    const troubles = [...obstacles].map(([id, obstacle]) => {
      if (leftOut.includes(id)) return describeLeftOut(situation, id, obstacle);
      const failure = trial.failures.find((one) => one.id === id);
      if (failure !== undefined) return describeFailure(id, failure.message);
      return warning(
        'check',
        `${id} is enabled, but is not ready. ${obstacle.reason}`,
        obstacle.remedy,
      );
    });
    const remarks = [describeConfig(situation, added), ...trial.remarks, ...troubles];
    return { checks: [...config.checks.keys(), ...added], leftOut, remarks };
  } catch (error) {
    // The next run would take untried checks, with no baseline, for the user's own.
    draft.discard();
    throw error;
  }
}
