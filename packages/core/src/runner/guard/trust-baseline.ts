import { groupBy } from '@sentiness/kit';
import { type Baseline, type BaselineEntry, entryKey } from '../../model/baseline.js';
import { decline } from '../../model/metrics.js';
import type { Waiver } from '../../model/report.js';
import type { ScopeRules } from '../../model/scopes.js';
import { isWorse } from '../../model/tracking/measures.js';
import { type Code, pairFindings } from '../../model/tracking/pair.js';
import type { Project } from '../../project/project.js';
import type { Parent } from '../../project/sides.js';
import { type CachedBaseline, openBaseline } from '../../services/baseline/cached.js';
import type { Cache } from '../../services/cache/cache.js';
import { isExpected } from '../../system/errors.js';
import type { Debt } from '../compare/blame.js';
import type { Plan } from '../plan/plan.js';

/** The baseline, as far as it may be believed. */
export type Trust = {
  /** As it is written. */
  readonly baseline: CachedBaseline | undefined;
  readonly metrics: Baseline['metrics'];
  /** The keys of the entries that the change added, and that nobody accepted. */
  readonly unproven: ReadonlySet<string>;
  /** Those of them that only moved, or that came with their check. */
  readonly plausible: ReadonlySet<string>;
  /** The entries that a person accepted since the base. */
  readonly acceptedSinceBase: readonly BaselineEntry[];
  readonly waivers: readonly Waiver[];
};

async function baselineOfParent(
  project: Project,
  cache: Cache,
  { snapshot }: Parent,
  path: string,
): Promise<CachedBaseline | undefined> {
  try {
    return await openBaseline(project, cache, snapshot, path);
  } catch (error) {
    if (!isExpected(error)) throw error;
    // The change may be what fixes it. Every entry then has to prove itself.
    project.logger.debug(`The base's baseline is not used: ${error.message}`);
    return undefined;
  }
}

/** The entries that the earlier baseline lacks, and the earlier ones that are no longer there. */
function difference(
  entries: readonly BaselineEntry[],
  earlier: readonly BaselineEntry[],
): { readonly added: readonly BaselineEntry[]; readonly removed: readonly BaselineEntry[] } {
  const keyOf = (entry: BaselineEntry): string =>
    [entryKey(entry), entry.accepted ?? false, entry.measure?.value, entry.measure?.outline].join();
  const waiting = groupBy(earlier, keyOf);
  const added = entries.filter((entry) => waiting.get(keyOf(entry))?.pop() === undefined);
  return { added, removed: [...waiting.values()].flat() };
}

/** An entry that lost its number excuses any. */
function isRaised(entry: BaselineEntry, old: BaselineEntry): boolean {
  return entry.measure ? isWorse(entry, old) : old.measure !== undefined;
}

/** Each added entry that stands for the same finding as an earlier one of its kind. */
function pairEntries(
  code: Code,
  added: readonly BaselineEntry[],
  earlier: readonly BaselineEntry[],
  kindOf: (entry: BaselineEntry) => string,
): readonly (readonly [entry: BaselineEntry, old: BaselineEntry])[] {
  const olds = groupBy(earlier, kindOf);
  return [...groupBy(added, kindOf)].flatMap(([kind, entries]) => [
    ...pairFindings(olds.get(kind) ?? [], entries, code),
  ]);
}

/** Added entries that are earlier ones, which `prune` has re-anchored or lowered. */
function movedEntries(
  code: Code,
  added: readonly BaselineEntry[],
  removed: readonly BaselineEntry[],
): Set<BaselineEntry> {
  return new Set(
    pairEntries(code, added, removed, ({ checkId, accepted }) => `${checkId} ${accepted ?? false}`)
      .filter(
        ([entry, old]) => !isRaised(entry, old) && (!entry.accepted || entry.reason === old.reason),
      )
      .map(([entry]) => entry),
  );
}

/** A raised number excuses nothing today, but would once it is merged. So the reviewer is told. */
function raisedMeasures(
  code: Code,
  unaccepted: readonly BaselineEntry[],
  earlier: readonly BaselineEntry[],
): readonly Waiver[] {
  const measured = earlier.filter(({ measure }) => measure);
  return pairEntries(code, unaccepted, measured, ({ checkId }) => checkId)
    .filter((pair) => isRaised(...pair))
    .map(([entry, old]) => {
      const raise = `from ${old.measure?.value} to ${entry.measure?.value ?? 'any number'}`;
      const reason = `Its measure in the baseline was raised ${raise}, and nobody accepted that.`;
      return findingWaiver({ ...entry, reason });
    });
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

/** Applies the guard's rules to what the change did to the baseline, and lists what was waived. */
export async function trustBaseline(
  project: Project,
  cache: Cache,
  { settings, sides, guard }: Plan,
): Promise<Trust> {
  const { base, subject, parents, code } = sides;
  const path = settings.config.baselinePath;
  const baseline = await openBaseline(project, cache, subject, path);
  const asWritten: Trust = {
    baseline,
    metrics: baseline?.metrics ?? {},
    unproven: new Set(),
    plausible: new Set(),
    acceptedSinceBase: [],
    waivers: [],
  };
  const baseConfig = guard?.baseConfig;
  const basePath = baseConfig?.baselinePath ?? path;
  const [todayId, baseId] = [subject.get(path)?.id, base?.snapshot.get(basePath)?.id];
  // A baseline that git ignores has no id, and is all the change's own.
  if (base === undefined || (todayId === baseId && (todayId || !baseline))) return asWritten;

  const before = await Promise.all(
    parents.map((parent) => baselineOfParent(project, cache, parent, basePath)),
  );
  const earlier = await Promise.all(before.map((one) => one?.entries() ?? []));
  const entries = (await baseline?.entries()) ?? [];
  const { added, removed } = difference(entries, earlier.flat());
  const moved = movedEntries(code, added, removed);
  const unproven = added.filter((entry) => !isAccepted(entry));
  const raised = raisedMeasures(
    code,
    unproven.filter((entry) => !moved.has(entry)),
    earlier.flat(),
  );
  // What a merged branch accepted arrives together with the change that it was accepted for.
  const sinceBase = earlier.length > 1 ? difference(entries, earlier[0] ?? []).added : added;
  const acceptedSinceBase = sinceBase.filter(isAccepted);
  const { metrics, waivers } = trustMetrics(asWritten.metrics, before[0]?.metrics ?? {});
  const newlyAccepted = acceptedSinceBase.filter((entry) => !moved.has(entry));
  const listed = {
    ...asWritten,
    acceptedSinceBase,
    waivers: [...newlyAccepted.map(findingWaiver), ...raised, ...waivers],
  };
  if (baseConfig === undefined) return listed;

  const plausible = unproven.filter(
    (entry) => moved.has(entry) || !baseConfig.checks.has(entry.checkId),
  );
  return {
    ...listed,
    metrics,
    unproven: new Set(unproven.map(entryKey)),
    plausible: new Set(plausible.map(entryKey)),
  };
}

/** One check's debt in the files that matter. */
export async function debtOf(
  { baseline, metrics, unproven, plausible }: Trust,
  id: string,
  rules: ScopeRules,
  isWanted: (file: string) => boolean,
): Promise<Debt> {
  const entries = ((await baseline?.entries(isWanted)) ?? []).filter(
    ({ checkId }) => checkId === id,
  );
  // The base cannot bear out a check that is never run on it, so there being plausible must do.
  const needsProof = rules.runsOnBase || rules.isAboutChange;
  const isProven = (key: string): boolean =>
    !unproven.has(key) || (!needsProof && plausible.has(key));
  const proven =
    unproven.size === 0 ? entries : entries.filter((entry) => isProven(entryKey(entry)));
  return { entries, proven, metrics };
}
