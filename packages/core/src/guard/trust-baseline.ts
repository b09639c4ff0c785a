import { type Ledger, openLedger } from '../baseline/ledger.js';
import { decline } from '../baseline/metrics.js';
import { type Baseline, type BaselineEntry, entryKey } from '../baseline/schema.js';
import type { Cache } from '../cache/cache.js';
import type { Config } from '../config/config.js';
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

async function ledgerOf(
  plan: Plan,
  cache: Cache,
  snapshot: Snapshot,
  path: string,
): Promise<Ledger | undefined> {
  try {
    return await openLedger(plan.workspace, cache, snapshot, path);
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

function isAccepted({ accepted, reason }: BaselineEntry): boolean {
  return accepted === true && reason.trim() !== '';
}

/** The base cannot bear out a check that is never run on it, so such a check's entries stand alone. */
function needsNoProof(
  plan: Plan,
  baseConfig: Config,
  moved: ReadonlySet<BaselineEntry>,
): (entry: BaselineEntry) => boolean {
  const scopes = new Map(
    plan.checks.map((one) => [one.id, 'ready' in one ? one.ready.check.scope : undefined]),
  );
  return (entry) => {
    const isRuntime = (scopes.get(entry.checkId) ?? 'runtime') === 'runtime';
    return (
      isAccepted(entry) ||
      (isRuntime && (moved.has(entry) || !baseConfig.checks.has(entry.checkId)))
    );
  };
}

/** Applies the guard's rules to what the change did to the baseline, and lists what was waived. */
export async function trustBaseline(
  plan: Plan,
  cache: Cache,
  ledger: Ledger | undefined,
): Promise<Trust> {
  const { base, config, subject } = plan;
  const baseConfig = plan.guard?.baseConfig;
  const today: Ledger = ledger ?? { id: 'none', metrics: {}, entries: async () => [] };
  const asWritten: Trust = {
    ...today,
    isUnproven: () => false,
    acceptedSinceBase: [],
    waivers: [],
  };
  const basePath = baseConfig?.baselinePath ?? config.baselinePath;
  const [todayId, baseId] = [
    subject.get(config.baselinePath)?.id,
    base?.snapshot.get(basePath)?.id,
  ];
  // A baseline that git ignores has no id, and is all the change's own.
  if (base === undefined || (todayId === baseId && (todayId || !ledger))) return asWritten;

  const parents = await Promise.all(
    [base.snapshot, ...base.mergedIn].map((one) => ledgerOf(plan, cache, one, basePath)),
  );
  const earlier = await Promise.all(parents.map((parent) => parent?.entries() ?? []));
  const entries = await today.entries();
  const { added, removed } = difference(entries, earlier.flat());
  const moved = movedEntries(plan, added, removed);
  // What a merged branch accepted arrives together with the change that it was accepted for.
  const sinceBase = earlier.length > 1 ? difference(entries, earlier[0] ?? []).added : added;
  const acceptedSinceBase = sinceBase.filter(isAccepted);
  const { metrics, waivers } = trustMetrics(today.metrics, parents[0]?.metrics ?? {});
  const newlyAccepted = acceptedSinceBase.filter((entry) => !moved.has(entry));
  const listed = {
    ...asWritten,
    acceptedSinceBase,
    waivers: [...newlyAccepted.map(findingWaiver), ...waivers],
  };
  if (baseConfig === undefined) return listed;
  const counts = needsNoProof(plan, baseConfig, moved);
  const unproven = new Set(added.filter((entry) => !counts(entry)).map(entryKey));
  return { ...listed, metrics, isUnproven: (entry) => unproven.has(entryKey(entry)) };
}
