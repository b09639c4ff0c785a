// Tells old from new. Nothing here starts a tool or touches the cache.

import { asCheckId, asRuleId, computeFingerprint } from '@sentiness/check-sdk';
import { oneLine, shorten } from '@sentiness/kit';
import type { Baseline, BaselineEntry } from '../../model/baseline.js';
import type { TrackedFinding } from '../../model/finding.js';
import {
  type Measurement,
  measurementsOf,
  type Regression,
  regressionsOf,
} from '../../model/metrics.js';
import type { ScopeRules } from '../../model/scopes.js';
import { withoutWorse } from '../../model/tracking/measures.js';
import { coveredPieces, joinPieces, pairWithEntries } from '../../model/unformatted.js';
import type { Sides } from '../../project/sides.js';
import type { Examination } from '../examine/examination.js';
import type { CheckPlan } from '../plan/plan.js';
import { blindSpotsOf, wasHidden, withEarlierNumber, withoutOutgrown } from './blind-spots.js';
import { type Borrowing, doubtsOn, replacesLibrary } from './borrowed.js';
import { type Comparison, type Reach, reaches } from './outcome.js';
import { compareWithBase, type Needs, type OnBase } from './with-base.js';

/** One check's part of the baseline. */
export type Debt = {
  readonly entries: readonly BaselineEntry[];
  /** Those that count as they stand. The others count only if the base's code bears them out. */
  readonly proven: readonly BaselineEntry[];
  readonly metrics: Baseline['metrics'];
};

/** All that is known of the time before the change. */
export type Past = Borrowing & { readonly debt: Debt };

type Test = (finding: TrackedFinding) => boolean;

/** The plain contract's rule: with `--diff`, findings outside the changed files are left out. */
function isOutsideDiff({ settings, sides, planned }: CheckPlan, rules: ScopeRules): Test {
  const isExempt = planned.category === 'security' || planned.category === 'platform';
  if (!settings.isDiff || !rules.narrowsUnasked || isExempt) return () => false;
  const changed = new Set(sides.change?.files.map(({ path }) => path));
  return ({ location }) => !changed.has(location.file);
}

/**
 * An entry for a whole unformatted file does not say which lines it stands for. Unless a person
 * accepted it, those are the lines that the base has there, if the base can tell.
 */
function isCoveredByFile(
  parents: Sides['parents'],
  covered: ReadonlyMap<TrackedFinding, BaselineEntry>,
  excusing: readonly BaselineEntry[],
  onBase: OnBase | undefined,
): Test {
  const counting = new Set(excusing);
  const files = new Set(
    [...covered].flatMap((sides) => sides.map(({ location }) => location.file)),
  );
  const canTell = ({ location }: BaselineEntry): boolean =>
    onBase?.problem === undefined && parents.some(({ snapshot }) => snapshot.has(location.file));
  return (one) => {
    if (one.kind !== 'unformatted') return false;
    const entry = covered.get(one);
    const isExcused = entry && counting.has(entry) && (entry.accepted || !canTell(entry));
    return isExcused || files.has(onBase?.old.get(one) ?? '');
  };
}

function notesOn(
  id: string,
  onBase: OnBase | undefined,
  hasRefusedEntries: boolean,
): readonly string[] {
  const why = onBase?.problem && shorten(oneLine(onBase.problem), 300);
  const refusal = 'the base does not show those findings, and nobody accepted them';
  return [
    ...(why ? [`${id} could not judge the base, so the baseline says what is old. ${why}`] : []),
    ...(hasRefusedEntries
      ? [`Baseline entries that this change added for ${id} do not count: ${refusal}.`]
      : []),
  ];
}

const FAILS_ON_BASE = 'The base fails too, so a new fault would not show.';
const FAILS_IN_BASELINE = 'The baseline has this failure, so a new fault would not show.';
const WAS_HIDDEN =
  'Likely old, and hidden by a syntax error; `sentiness baseline init` records it.';

/** An old finding that may be a new one, or hide one. It never blocks. */
function asWarning({ settings }: CheckPlan, finding: TrackedFinding, why: string): TrackedFinding {
  const severity =
    settings.config.warningsAreErrors || finding.severity === 'info' ? 'info' : 'warning';
  return { ...finding, severity, message: `${why} ${finding.message}` };
}

function regressionFinding(
  { settings, planned }: CheckPlan,
  regression: Regression,
): TrackedFinding {
  const { metric, baselineValue, currentValue } = regression;
  const [checkId, ruleId] = [asCheckId(planned.id), asRuleId('metric-regression')];
  const file = settings.config.baselinePath;
  const name = { relativeFilePath: file, lineContent: '', extraDiscriminator: metric };
  return {
    id: `${checkId}:${ruleId}`,
    checkId,
    ruleId,
    severity: 'error',
    message: `${metric} went from ${baselineValue} to ${currentValue}.`,
    suggestion: {
      kind: 'other',
      description: 'Bring it back, or tell a person why it must be worse.',
    },
    location: { file },
    fingerprint: computeFingerprint({ checkId, ruleId, ...name }),
    anchor: '',
    isAlwaysNew: true,
  };
}

/** Only a look at the whole project says anything about its figures. */
function measure({ settings, planned }: CheckPlan, today: Examination): readonly Measurement[] {
  const { rules, narrowedTo, incompleteReason, account } = today;
  if (narrowedTo || incompleteReason || (settings.isDiff && rules.narrowsUnasked)) return [];
  const { check, entry } = planned.loaded;
  return measurementsOf(planned.id, check.metricSpecs, entry.tolerances, account.metrics);
}

/** A file outside a sparse checkout was not seen, and a syntax error hides the rest of its file. */
function reachOf(
  { subject }: Sides,
  { narrowedTo, findings }: Examination,
  unrecorded: ReadonlySet<string>,
): Reach {
  const except = new Set(
    findings.filter(({ kind }) => kind === 'syntax-error').map(({ location }) => location.file),
  );
  for (const path of unrecorded) except.add(path);
  subject.forEach(({ isAbsent }, path) => {
    if (isAbsent) except.add(path);
  });
  return { only: narrowedTo, except };
}

/** Whether a baseline entry in this file could stand for one of today's findings. */
export function bearsOn(
  { subject }: Sides,
  { narrowedTo }: Examination,
): (file: string) => boolean {
  return (file) =>
    !subject.has(file) || ((narrowedTo?.has(file) ?? true) && !subject.get(file)?.isAbsent);
}

/** Decides which of a check's findings are new, or says what it must first know of the base. */
export function compare(checkPlan: CheckPlan, today: Examination, past: Past): Comparison | Needs {
  const { isDiff } = checkPlan.settings;
  const { code, parents, differences } = checkPlan.sides;
  const { entries, proven, metrics } = past.debt;
  const { rules } = today;
  const findings = today.findings.filter(({ isAlwaysNew }) => !isAlwaysNew);
  // Each pool is paired with all of today's findings, so that one old finding cannot excuse two.
  const paired = pairWithEntries(entries, findings, code);
  const inBaseline = withoutWorse(paired);
  const blind = blindSpotsOf(
    checkPlan,
    rules,
    past.hasBaseline ? entries : undefined,
    findings,
    paired,
  );
  const covered = coveredPieces(findings, inBaseline);
  const isCoarse = differences.length > 0 && findings.some(({ kind }) => kind === 'failed-run');
  const asksBase =
    rules.runsOnBase &&
    (isDiff || isCoarse || proven.length < entries.length || covered.size > 0 || blind.needBase);
  const onBase = compareWithBase(
    { ...today, findings, code, answers: past.base },
    asksBase ? parents : [],
  );
  if (onBase && 'needs' in onBase) return onBase;

  const isAgainstBase =
    (isDiff || isCoarse) && onBase !== undefined && onBase.problem === undefined;
  const excusing = isAgainstBase ? proven.filter(({ accepted }) => accepted) : proven;
  const excusers =
    excusing.length === entries.length ? paired : pairWithEntries(excusing, findings, code);
  const excused = withoutOutgrown(withoutWorse(excusers), onBase);
  const isOnBase: Test = (one) =>
    onBase?.old.has(one) === true && (inBaseline.has(one) || isDiff || isCoarse);
  const isOutside = isOutsideDiff(checkPlan, rules);
  const isCovered = isCoveredByFile(parents, covered, excusing, onBase);
  const open = today.findings.filter(
    (one) => !excused.has(one) && !isOutside(one) && !isCovered(one),
  );
  const vouched =
    proven.length < entries.length && replacesLibrary(checkPlan, past)
      ? pairWithEntries(proven, findings, code)
      : inBaseline;
  const isHidden: Test = (one) => wasHidden(one, onBase, blind.files);
  const isOld: Test = (one) => isOnBase(one) || isHidden(one);
  const onlyOnBase = open.filter((one) => isOld(one) && !vouched.has(one));
  const doubts = doubtsOn(checkPlan, today, past, onlyOnBase);
  const [doubted, reasons] = [new Set(doubts.fresh), new Map(doubts.unsure)];
  const fresh = open.filter((one) => !isOld(one) || doubted.has(one));
  const hidden = onlyOnBase.filter(
    (one) => isHidden(one) && !doubted.has(one) && !reasons.has(one),
  );
  const earlierNumber = (one: TrackedFinding): number | undefined =>
    excusers.get(one)?.measure?.value ?? onBase?.outgrown.get(one);

  const unsure = today.findings.flatMap((one) => {
    const isHiding = rules.runsCode && one.kind === 'failed-run' && !fresh.includes(one);
    const why =
      reasons.get(one) ??
      (isHiding ? (onBase?.old.has(one) ? FAILS_ON_BASE : FAILS_IN_BASELINE) : undefined);
    return why === undefined ? [] : asWarning(checkPlan, one, why);
  });

  const reach = reachOf(checkPlan.sides, today, blind.files);
  const matched = new Set(paired.values());
  const gone = entries.filter(
    (entry) => !matched.has(entry) && reaches(reach, entry.location.file),
  );
  // A check that narrows itself may have seen only a few lines of each file.
  const provesFixes = !today.incompleteReason && !today.hasNarrowedItself;
  const measurements = measure(checkPlan, today);
  const regressions = regressionsOf(measurements, metrics);
  return {
    found: today.findings,
    fresh: [
      ...joinPieces(fresh).map((one) => withEarlierNumber(one, earlierNumber(one))),
      ...joinPieces(hidden).map((one) => asWarning(checkPlan, one, WAS_HIDDEN)),
      ...unsure,
      ...regressions.map((one) => regressionFinding(checkPlan, one)),
    ],
    counts: {
      isAgainstBase,
      old: today.findings.length - fresh.length - unsure.length - hidden.length,
      fixed: provesFixes ? ((isDiff ? onBase?.fixed : undefined) ?? gone.length) : 0,
      prunable: provesFixes ? gone.length : 0,
    },
    reach,
    measurements,
    regressions,
    notes: [
      ...notesOn(
        checkPlan.planned.id,
        onBase,
        !isDiff && fresh.some((one) => inBaseline.has(one) && !excusers.has(one)),
      ),
      ...(doubts.note ? [doubts.note] : []),
    ],
  };
}
