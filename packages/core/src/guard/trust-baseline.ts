import { decline } from '../baseline/metrics.js';
import { readBaseline } from '../baseline/read.js';
import { type Baseline, type BaselineEntry, entryKey } from '../baseline/schema.js';
import { SentinessError } from '../errors.js';
import type { Waiver } from '../reporter/schema.js';
import type { Debt } from '../runner/old-or-new.js';
import type { Plan } from '../runner/plan.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { groupBy } from '../system/collections.js';
import { pairFindings } from '../tracking/pair.js';

export type Trust = Debt & {
  /** The entries that a person accepted since the base. */
  readonly acceptedSinceBase: readonly BaselineEntry[];
  readonly waivers: readonly Waiver[];
};

async function baselineOf(
  plan: Plan,
  snapshot: Snapshot,
  path: string,
): Promise<Baseline | undefined> {
  try {
    return await readBaseline(plan.workspace, snapshot, path);
  } catch (error) {
    if (!(error instanceof SentinessError)) throw error;
    // The change may be what mends it. Every entry then has to prove itself.
    plan.workspace.logger.debug(`The base's baseline is not used: ${error.message}`);
    return undefined;
  }
}

/** The entries that the earlier baseline lacks, and the earlier ones that are no longer there. */
function difference(
  entries: readonly BaselineEntry[],
  earlier: readonly BaselineEntry[],
): { readonly added: readonly BaselineEntry[]; readonly removed: readonly BaselineEntry[] } {
  const keyOf = (entry: BaselineEntry): string => `${entryKey(entry)}${entry.accepted ?? false}`;
  const waiting = groupBy(earlier, keyOf);
  const added = entries.filter((entry) => waiting.get(keyOf(entry))?.pop() === undefined);
  return { added, removed: [...waiting.values()].flat() };
}

/** Added entries that are earlier ones, which `prune` has re-anchored. */
function movedEntries(
  plan: Plan,
  added: readonly BaselineEntry[],
  removed: readonly BaselineEntry[],
): Set<BaselineEntry> {
  const kindOf = ({ checkId, accepted }: BaselineEntry): string =>
    `${checkId} ${accepted ?? false}`;
  const earlier = groupBy(removed, kindOf);
  return new Set(
    [...groupBy(added, kindOf)].flatMap(([kind, entries]) =>
      [...pairFindings(earlier.get(kind) ?? [], entries, plan.code)]
        .filter(([entry, old]) => !entry.accepted || entry.reason === old.reason)
        .map(([entry]) => entry),
    ),
  );
}

/** A metric may be worse than on the base only with a new reason. Otherwise the base's value holds. */
function trustMetrics(
  today: Baseline['metrics'],
  earlier: Baseline['metrics'],
): Pick<Trust, 'metrics' | 'waivers'> {
  const metrics = { ...today };
  const waivers: Waiver[] = [];
  for (const [metric, held] of Object.entries(earlier)) {
    const { value, reason } = today[metric] ?? {};
    if (value !== undefined && decline(held, { ...held, value }) <= 0) continue;
    if (value === undefined || !reason?.trim()) metrics[metric] = held;
    else waivers.push({ kind: 'metric', metric, from: held.value, to: value, reason });
  }
  return { metrics, waivers };
}

function findingWaiver({ checkId, ruleId, location, fingerprint, reason }: BaselineEntry): Waiver {
  return { kind: 'finding', checkId, ruleId, location, fingerprint, reason };
}

/** Applies the guard's rules to what the change did to the baseline, and lists what was waived. */
export async function trustBaseline(plan: Plan, baseline: Baseline | undefined): Promise<Trust> {
  const { base, guard, config, subject } = plan;
  const entries = baseline?.suppressed ?? [];
  const asWritten: Trust = {
    entries,
    metrics: baseline?.metrics ?? {},
    unproven: new Set(),
    acceptedSinceBase: [],
    waivers: [],
  };
  const basePath = guard?.baseConfig?.baselinePath ?? config.baselinePath;
  const [todayId, baseId] = [
    subject.get(config.baselinePath)?.id,
    base?.snapshot.get(basePath)?.id,
  ];
  if (base === undefined || (todayId === baseId && (todayId || !baseline))) return asWritten;

  const parents = await Promise.all(
    [base.snapshot, ...base.mergedIn].map((one) => baselineOf(plan, one, basePath)),
  );
  const { added, removed } = difference(
    entries,
    parents.flatMap((one) => one?.suppressed ?? []),
  );
  const moved = movedEntries(plan, added, removed);
  const isAccepted = ({ accepted, reason }: BaselineEntry): boolean =>
    accepted === true && reason.trim() !== '';
  const acceptedSinceBase = added.filter(isAccepted);
  const { metrics, waivers } = trustMetrics(asWritten.metrics, parents[0]?.metrics ?? {});
  const listed = {
    acceptedSinceBase,
    waivers: [
      ...acceptedSinceBase.filter((entry) => !moved.has(entry)).map(findingWaiver),
      ...waivers,
    ],
  };
  const baseConfig = guard?.baseConfig;
  if (baseConfig === undefined) return { ...asWritten, ...listed };

  // The base cannot bear out a check that is never run on it.
  const scopes = new Map(
    plan.checks.map((one) => [one.id, 'ready' in one ? one.ready.check.scope : undefined]),
  );
  const isRuntime = ({ checkId }: BaselineEntry): boolean =>
    (scopes.get(checkId) ?? 'runtime') === 'runtime';
  const counts = (entry: BaselineEntry): boolean =>
    isAccepted(entry) ||
    (isRuntime(entry) && (moved.has(entry) || !baseConfig.checks.has(entry.checkId)));
  return {
    entries,
    metrics,
    unproven: new Set(added.filter((entry) => !counts(entry))),
    ...listed,
  };
}
