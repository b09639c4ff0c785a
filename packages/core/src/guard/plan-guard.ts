import type { Config } from '../config/config.js';
import { CONFIG_FILES } from '../config/config-files.js';
import { loadConfig } from '../config/load.js';
import { SentinessError } from '../errors.js';
import { loadCheck } from '../registry/load-check.js';
import type { Trial } from '../runner/plan.js';
import type { LoadResult, PlannedCheck, ReadyCheck } from '../runner/plan-check.js';
import type { Base } from '../snapshot/change.js';

export type GuardPlan = {
  readonly base: Base;
  /** The check that guards policy, with the base's options if the base has it. */
  readonly guard: ReadyCheck;
  /** The config to judge by. It is `undefined` if this change adopts Sentiness, or on a `failure`. */
  readonly baseConfig: Config | undefined;
  readonly baseChecks: ReadonlyMap<string, LoadResult>;
  /** False when `--checks` leaves the second judgement to another run. The baseline rules hold. */
  readonly isJudging: boolean;
  /** Why the base's config could not be read. */
  readonly failure?: string;
};

type BaseRules = Pick<GuardPlan, 'baseConfig' | 'baseChecks' | 'failure'>;

async function rulesOfBase(
  { workspace, config, differences }: Trial,
  base: Base,
): Promise<BaseRules> {
  const nothing = { baseConfig: undefined, baseChecks: new Map() };
  const baseFile = CONFIG_FILES.find((file) => base.snapshot.has(file));
  if (baseFile === undefined && config.file !== undefined) return nothing;
  // A script may import anything, and detection looks at every tool's files.
  const isSame = config.file?.endsWith('.json')
    ? baseFile === config.file && differences.every(({ path }) => path !== baseFile)
    : baseFile === config.file && differences.length === 0;
  try {
    const baseConfig = isSame ? config : await loadConfig(workspace, base.snapshot);
    const baseChecks = new Map<string, LoadResult>();
    for (const id of baseConfig.checks.keys()) {
      baseChecks.set(id, await loadCheck(workspace, base.snapshot, baseConfig, id));
    }
    return { baseConfig, baseChecks };
  } catch (error) {
    if (!(error instanceof SentinessError)) throw error;
    return { ...nothing, failure: error.message };
  }
}

/** The guard stands if today's config or the base's enables it, so a change cannot dismiss it. */
export async function planGuard(
  trial: Trial,
  checks: readonly PlannedCheck[],
): Promise<GuardPlan | undefined> {
  const { base, config } = trial;
  if (base === undefined) return undefined;
  const rules = await rulesOfBase(trial, base);
  const candidates = [
    ...rules.baseChecks.values(),
    ...checks.flatMap((planned) => (planned.action === 'run' ? [planned.ready] : [])),
  ];
  const guard = candidates.filter((one) => 'check' in one).find(({ check }) => check.guardPolicy);
  if (guard === undefined) return undefined;
  const isLeftToAnotherRun =
    config.checks.has(guard.id) && trial.request.checks?.includes(guard.id) === false;
  return {
    ...rules,
    base,
    guard: { ...guard, toolVersion: undefined },
    isJudging: !isLeftToAnotherRun,
  };
}
