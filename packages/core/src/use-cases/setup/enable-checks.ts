import { join } from 'node:path';
import {
  JsonDocument,
  jsonIndentIn,
  lineBreakFor,
  readText,
  writeText,
} from '@sentiness/kit/editing';
import { JSON_CONFIG } from '../../model/own-paths.js';
import type { Progress } from '../../runner/run.js';
import { CONFIG_VERSION } from '../../services/config/schema.js';
import type { Choices } from './choices.js';
import { NOT_RUN, patternFor, type Stalled, takeBaseline } from './first-run.js';
import { ok, problem, type Remark, warning } from './remark.js';
import { type Offer, type Situation, toolObstacle } from './situation.js';
import type { Obstacle } from './tools.js';

const SCHEMA = './node_modules/sentiness/dist/schema/config.json';

function emptyConfig(root: string): string {
  const config = { $schema: SCHEMA, schemaVersion: CONFIG_VERSION, checks: {} };
  const text = `${JSON.stringify(config, null, jsonIndentIn(root))}\n`;
  return text.replaceAll('\n', lineBreakFor(root));
}

type ConfigDraft = {
  /** Writes the config as it was found, plus these checks. Only JSON can take any. */
  enable(ids: readonly string[]): void;
  /** Keeps these suites out of the entries that it has written, and of those to come. */
  leaveOut(stalled: readonly Stalled[]): void;
  /** Puts back what was found. */
  discard(): void;
};

function draftConfig({ project: { root }, config, offers }: Situation): ConfigDraft {
  const file = join(root, config.file ?? JSON_CONFIG);
  const found = readText(file);
  const leftOut: Stalled[] = [];
  let enabled: readonly string[] = [];
  const enable = (ids: readonly string[]): void => {
    enabled = ids;
    writeText(file, found || emptyConfig(root));
    if (ids.length === 0) return;
    const document = new JsonDocument(file);
    for (const { id, entry } of offers.filter((offer) => ids.includes(offer.id))) {
      for (const [key, value] of Object.entries({ enabled: true, ...entry }))
        document.set(['checks', id, key], value);
      for (const stalled of leftOut.filter((one) => one.id === id))
        document.push(['checks', id, 'scripts'], patternFor(stalled));
    }
    writeText(file, document.text);
  };
  return {
    enable,
    leaveOut(stalled): void {
      leftOut.push(...stalled);
      enable(enabled);
    },
    discard: () => writeText(file, found),
  };
}

export type EnabledChecks = {
  readonly checks: readonly string[];
  readonly leftOut: readonly string[];
  readonly remarks: readonly Remark[];
};

type Obstacles = ReadonlyMap<string, Obstacle>;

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

function describeConfig({ config }: Situation, added: readonly string[]): Remark {
  const list = added.join(', ');
  if (config.file === undefined)
    return ok('config', `Wrote ${JSON_CONFIG} with ${list || 'no check'}.`);
  return ok('config', list ? `Added ${list} to ${config.file}.` : `Kept ${config.file} as it is.`);
}

function describeLeftOut({ stack }: Situation, id: string, obstacle: Obstacle): Remark {
  const { reason, remedy = 'Fix that.', packageToAdd } = obstacle;
  const retry = `sentiness init --checks=${id}`;
  const advice =
    packageToAdd && stack.packageManager
      ? `To add it, run \`${retry} --install\`.`
      : `${remedy}\nThen run \`${retry}\`.`;
  return warning('check', `Left out ${id}. ${reason}`, advice);
}

function describeFailure(id: string, reason: string): Remark {
  const remedy = `Fix that, then run \`sentiness baseline init --checks=${id}\`.`;
  return problem('check', `${id} is enabled, but could not judge. ${reason}`, remedy);
}

/** Writes the config and takes the baseline. A check that cannot run stays only if it is forced. */
export async function enableChecks(
  situation: Situation,
  { checks, areChecksForced, takesBaseline }: Choices,
  progress: Progress,
): Promise<EnabledChecks> {
  const { config } = situation;
  const foreseen = await obstaclesTo(situation, checks);
  const wanted = checks.map(({ id }) => id).filter((id) => !config.checks.has(id));
  const staying = (obstacles: Obstacles): readonly string[] =>
    wanted.filter((id) => areChecksForced || !obstacles.has(id));

  const draft = draftConfig(situation);
  try {
    draft.enable(staying(foreseen));
    const firstRun = takesBaseline
      ? await takeBaseline(situation, staying(foreseen), draft.leaveOut, progress)
      : NOT_RUN;
    const failed = firstRun.failures.map(({ id, message }) => [id, { reason: message }] as const);
    const obstacles = new Map<string, Obstacle>([...failed, ...foreseen]);
    const added = staying(obstacles);
    draft.enable(added);

    const leftOut = wanted.filter((id) => !added.includes(id));
    const troubles = [...obstacles].map(([id, obstacle]) => {
      if (leftOut.includes(id)) return describeLeftOut(situation, id, obstacle);
      const failure = firstRun.failures.find((one) => one.id === id);
      if (failure !== undefined) return describeFailure(id, failure.message);
      return warning(
        'check',
        `${id} is enabled, but is not ready. ${obstacle.reason}`,
        obstacle.remedy,
      );
    });
    const remarks = [describeConfig(situation, added), ...firstRun.remarks, ...troubles];
    return { checks: [...config.checks.keys(), ...added], leftOut, remarks };
  } catch (error) {
    // The next run would take untried checks, with no baseline, for the user's own.
    draft.discard();
    throw error;
  }
}
