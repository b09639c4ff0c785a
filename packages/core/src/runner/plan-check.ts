import type { Category, Tier } from '@sentiness/check-sdk';
import type { Config } from '../config/config.js';
import { includesTier } from '../config/vocabulary.js';
import { SentinessError } from '../errors.js';
import { type LoadedCheck, loadCheck } from '../registry/load-check.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { suggest } from '../text/nearest.js';
import type { Workspace } from '../workspace.js';
import { callCheck, type Failure } from './call-check.js';
import type { Trial } from './plan.js';
import { type RunRequest, requestedTier } from './request.js';

export type LoadResult = Awaited<ReturnType<typeof loadCheck>>;

/** A check whose tool is there. */
export type ReadyCheck = LoadedCheck & { readonly toolVersion: string | undefined };

export type PlannedCheck = {
  readonly id: string;
  readonly category: Category;
  readonly tier: Tier;
  readonly reason: string;
  readonly errorCode?: string | undefined;
} & (
  | { readonly action: 'run' | 'defer'; readonly ready: ReadyCheck }
  /** `omit` is for a check that `--checks` leaves to another run. */
  | { readonly action: 'skip' | 'fail' | 'omit' }
);

export async function loadChecks(
  workspace: Workspace,
  snapshot: Snapshot,
  config: Config,
  request: RunRequest,
): Promise<ReadonlyMap<string, LoadResult>> {
  const ids = [...config.checks.keys()];
  const unknown = request.checks?.find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    const message = `--checks names "${unknown}", which is not enabled. ${suggest(unknown, ids)}`;
    throw new SentinessError('USAGE', message);
  }
  const load = async (id: string): Promise<[string, LoadResult]> => [
    id,
    await loadCheck(workspace, snapshot, config, id),
  ];
  return new Map(await Promise.all(ids.map(load)));
}

/** By default the standard tier, or the slow one if `--checks` names a check of it. */
export function tierToRun(
  config: Config,
  request: RunRequest,
  loaded: ReadonlyMap<string, LoadResult>,
): Tier {
  const named = (request.checks ?? []).map((id) => loaded.get(id));
  const namesSlowCheck = named.some((one) => one && 'tier' in one && one.tier === 'slow');
  return requestedTier(config, request) ?? (namesSlowCheck ? 'slow' : 'standard');
}

async function detect(trial: Trial, loaded: LoadedCheck): Promise<ReadyCheck | Failure> {
  const place = { cwd: trial.workspace.root, snapshot: trial.subject, files: [] };
  const call = await callCheck(trial, loaded, place, (ctx) => loaded.check.detect(ctx));
  if ('failure' in call) return call;
  const { available, reason, version, errorCode } = call.value;
  if (available) return { ...loaded, toolVersion: version };
  return { failure: reason ?? `${loaded.id} is not available. Install its tool.`, errorCode };
}

/** Decides what becomes of one enabled check. A missing tool fails even a later tier's check. */
export async function planCheck(
  trial: Trial,
  id: string,
  loaded: LoadResult,
): Promise<PlannedCheck> {
  const entry = trial.config.checks.get(id);
  const known: Pick<PlannedCheck, 'id' | 'category' | 'tier'> =
    'check' in loaded
      ? { id, category: loaded.check.category, tier: loaded.tier }
      : { id, category: 'platform', tier: entry?.tier ?? 'fast' };
  if (trial.request.checks?.includes(id) === false) {
    return { ...known, action: 'omit', reason: '--checks does not name it.' };
  }
  if (trial.request.isSurvey && 'check' in loaded && loaded.check.isPaid) {
    return { ...known, action: 'omit', reason: 'It costs money, so only `check` runs it.' };
  }
  const ready: ReadyCheck | Failure = 'check' in loaded ? await detect(trial, loaded) : loaded;
  if ('failure' in ready) {
    const action = entry?.required === false ? 'skip' : 'fail';
    return { ...known, action, reason: ready.failure, errorCode: ready.errorCode };
  }
  const reason = `It is in the ${known.tier} tier, and this run is ${trial.tier}.`;
  return {
    ...known,
    action: includesTier(trial.tier, known.tier) ? 'run' : 'defer',
    reason,
    ready,
  };
}
