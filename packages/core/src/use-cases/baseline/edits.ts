import { BASELINE_VERSION, type Baseline, type BaselineEntry } from '../../model/baseline.js';
import type { TrackedFinding } from '../../model/finding.js';
import { decline, type Measurement } from '../../model/metrics.js';
import { isWorse } from '../../model/tracking/measures.js';
import { coveredPieces, pairWithEntries, withinBudget } from '../../model/unformatted.js';
import { type Outcome, reaches } from '../../runner/compare/outcome.js';
import { SentinessError, suggest } from '../../system/errors.js';
import type { Survey } from './survey.js';

export type Edited<Counts> = { readonly baseline: Baseline; readonly counts: Counts };

export function emptyBaseline(now: string, commit: string | undefined): Baseline {
  return {
    schemaVersion: BASELINE_VERSION,
    createdAt: now,
    createdAtCommit: commit ?? '',
    metrics: {},
    suppressed: [],
  };
}

function placeOf(finding: TrackedFinding): Omit<BaselineEntry, 'addedAt' | 'reason'> {
  const { location, checkId, ruleId, fingerprint, anchor } = finding;
  const measure = finding.measure && {
    value: finding.measure.value,
    outline: finding.measure.outline,
  };
  const { file, startLine } = location;
  return { location: { file, startLine }, checkId, ruleId, fingerprint, anchor, measure };
}

/** The entry as it would be written for today's finding, with the decision that it records. */
function following(
  { addedAt, reason, accepted }: BaselineEntry,
  finding: TrackedFinding,
): BaselineEntry {
  return { ...placeOf(finding), addedAt, reason, accepted };
}

/** Whether the finding's number is lower than the entry's, or the entry has none yet. */
function tightens(finding: TrackedFinding, entry: BaselineEntry): boolean {
  return entry.measure ? isWorse(entry, finding) : finding.measure !== undefined;
}

/** Gives today's number to each entry for which `shouldMove` holds. */
function moveMeasures(
  { suppressed }: Baseline,
  known: ReadonlyMap<TrackedFinding, BaselineEntry>,
  shouldMove: typeof tightens,
): { readonly entries: readonly BaselineEntry[]; readonly moved: number } {
  const due = [...known].filter(([finding, entry]) => shouldMove(finding, entry));
  const moved = new Map(due.map(([finding, entry]) => [entry, following(entry, finding)]));
  return { entries: suppressed.map((entry) => moved.get(entry) ?? entry), moved: moved.size };
}

function entriesByFinding(baseline: Baseline, survey: Survey): Map<TrackedFinding, BaselineEntry> {
  return new Map(
    survey.completed.flatMap(({ planned, comparison }) => {
      const entries = baseline.suppressed.filter(({ checkId }) => checkId === planned.id);
      return [...pairWithEntries(entries, comparison.found, survey.code)];
    }),
  );
}

export function canBeDebt({ planned, examination }: Outcome, finding: TrackedFinding): boolean {
  const isOfTheCode = !examination?.rules.isAboutChange && planned.category !== 'platform';
  return isOfTheCode && !finding.isAlwaysNew && !finding.isAboutChange;
}

function measurementsIn({ completed }: Survey): readonly Measurement[] {
  return completed.flatMap(({ comparison }) => comparison.measurements);
}

/** Adds the findings and the metrics that the baseline lacks. A measure that rose is such a finding. */
export function addDebt(baseline: Baseline, survey: Survey): Edited<{ readonly added: number }> {
  const known = entriesByFinding(baseline, survey);
  const added = survey.completed
    .flatMap((outcome) => {
      const debt = outcome.comparison.found.filter((one) => canBeDebt(outcome, one));
      const covered = coveredPieces(debt, known);
      const unknown = debt.filter((one) => !known.has(one) && !covered.has(one));
      return withinBudget(unknown, survey.code);
    })
    .map((finding) => ({ ...placeOf(finding), addedAt: survey.now, reason: 'initial baseline' }));
  const metrics = { ...baseline.metrics };
  for (const { name, value, direction } of measurementsIn(survey)) {
    metrics[name] ??= { value, direction };
  }
  const { entries, moved } = moveMeasures(
    baseline,
    known,
    (finding, entry) => !entry.accepted && isWorse(finding, entry),
  );
  const suppressed = [...entries, ...added];
  return {
    baseline: { ...baseline, metrics, suppressed },
    counts: { added: added.length + moved },
  };
}

/** Removes fixed entries, follows the moved ones, and lowers measures. It never adds or raises. */
export function prune(
  baseline: Baseline,
  survey: Survey,
): Edited<{ readonly removed: number; readonly reanchored: number }> {
  const findings = new Map([...entriesByFinding(baseline, survey)].map(([a, b]) => [b, a]));
  const reachById = new Map(
    survey.completed.map(({ planned, comparison }) => [planned.id, comparison.reach]),
  );
  let reanchored = 0;
  const suppressed = baseline.suppressed.flatMap((entry) => {
    const finding = findings.get(entry);
    if (finding === undefined) {
      const { file } = entry.location;
      const reach = reachById.get(entry.checkId);
      return reach && (reaches(reach, file) || !survey.code.has(file)) ? [] : [entry];
    }
    // A line number alone is not worth a change to the file.
    const isInPlace =
      finding.anchor === entry.anchor && finding.location.file === entry.location.file;
    if (isWorse(finding, entry) || (isInPlace && !tightens(finding, entry))) return [entry];
    reanchored += 1;
    return [following(entry, finding)];
  });
  const removed = baseline.suppressed.length - suppressed.length;
  return { baseline: { ...baseline, suppressed }, counts: { removed, reanchored } };
}

/** Records a person's decision. An entry that already stands for the finding is replaced. */
export function accept(
  baseline: Baseline,
  survey: Survey,
  findings: readonly TrackedFinding[],
  reason: string,
): Baseline {
  const known = entriesByFinding(baseline, survey);
  const replaced = new Set(findings.map((finding) => known.get(finding)));
  const suppressed = [
    ...baseline.suppressed.filter((entry) => !replaced.has(entry)),
    ...findings.map((finding) => ({
      ...placeOf(finding),
      addedAt: survey.now,
      reason,
      accepted: true,
    })),
  ];
  return { ...baseline, suppressed };
}

export type MetricUpdate = {
  readonly metric: string | undefined;
  readonly reason: string | undefined;
};

/** Moves metrics and measures to today's better values. Only a named metric, with a reason, may get worse. */
export function ratchet(
  baseline: Baseline,
  survey: Survey,
  { metric, reason }: MetricUpdate,
): Edited<{
  readonly updated: readonly string[];
  readonly kept: readonly string[];
  readonly lowered: number;
}> {
  const all = measurementsIn(survey);
  const chosen = all.filter(
    ({ name }) => !metric || name === metric || name.endsWith(`.${metric}`),
  );
  if (metric !== undefined && chosen.length === 0) {
    const hint = suggest(
      metric,
      all.map(({ name }) => name),
    );
    throw new SentinessError('METRIC_UNKNOWN', `No check measured "${metric}". ${hint}`);
  }
  const metrics = { ...baseline.metrics };
  const [updated, kept]: [string[], string[]] = [[], []];
  for (const current of chosen) {
    const { name, value, direction } = current;
    const held = metrics[name];
    if (held?.value === value) continue;
    const hasDeclined = held !== undefined && decline(held, current) > 0;
    if (hasDeclined && reason === undefined) {
      kept.push(name);
    } else {
      metrics[name] = { value, direction, ...(hasDeclined && { reason }) };
      updated.push(name);
    }
  }
  const known = metric === undefined ? entriesByFinding(baseline, survey) : new Map();
  const { entries, moved } = moveMeasures(baseline, known, tightens);
  return {
    baseline: { ...baseline, metrics, suppressed: entries },
    counts: { updated, kept, lowered: moved },
  };
}
