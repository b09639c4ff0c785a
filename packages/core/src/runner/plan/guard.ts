import type { ChangedFile } from '@sentiness/check-sdk';
import { CONFIG_FILES } from '../../model/own-paths.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import type { Base } from '../../project/snapshot/change.js';
import type { Config } from '../../services/config/config.js';
import {
  type LoadedCheck,
  type LoadedChecks,
  loadConfig,
} from '../../services/registry/load-check.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import { SentinessError } from '../../system/errors.js';
import { loadChecks, type PlannedCheck } from './checks.js';

export type GuardPlan = {
  readonly base: Base;
  /** The check that guards policy, with the base's options if the base has it. */
  readonly loaded: LoadedCheck;
  /** The config to judge by. It is `undefined` if this change adopts Sentiness, or on a `failure`. */
  readonly baseConfig: Config | undefined;
  readonly baseChecks: LoadedChecks;
  /** False when `--checks` or `--shard` leaves the second run to another. The baseline rules still hold. */
  readonly isJudging: boolean;
  /** Why the base's config could not be read. */
  readonly failure?: string;
};

async function rulesOfBase(
  project: Project,
  config: Config,
  base: Base,
  differences: readonly ChangedFile[],
): Promise<Pick<GuardPlan, 'baseConfig' | 'baseChecks' | 'failure'>> {
  const nothing = { baseConfig: undefined, baseChecks: new Map() };
  const baseFile = CONFIG_FILES.find((file) => base.snapshot.has(file));
  if (baseFile === undefined && config.file !== undefined) return nothing;
  // A script may import anything, and detection looks at every tool's files.
  const isSame = config.file?.endsWith('.json')
    ? baseFile === config.file && differences.every(({ path }) => path !== baseFile)
    : baseFile === config.file && differences.length === 0;
  try {
    const baseConfig = isSame ? config : await loadConfig(project, base.snapshot);
    return { baseConfig, baseChecks: await loadChecks(project, base.snapshot, baseConfig, {}) };
  } catch (error) {
    if (!(error instanceof SentinessError)) throw error;
    return { ...nothing, failure: error.message };
  }
}

/** The guard stands if today's config or the base's enables it, so a change cannot dismiss it. */
export async function planGuard(
  project: Project,
  { config }: RunSettings,
  { base, differences }: Sides,
  checks: readonly PlannedCheck[],
): Promise<GuardPlan | undefined> {
  if (base === undefined) return undefined;
  const rules = await rulesOfBase(project, config, base, differences);
  const loaded = [
    ...rules.baseChecks.values(),
    ...checks.flatMap((one) => (one.action === 'run' ? [one.loaded] : [])),
  ]
    .filter((one) => 'check' in one)
    .find(({ check }) => check.guardPolicy);
  if (loaded === undefined) return undefined;
  const isJudging = checks.every(({ id, action }) => id !== loaded.id || action !== 'omit');
  return { ...rules, base, loaded, isJudging };
}
