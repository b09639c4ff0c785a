// Given what the baseline and the base have, which of today's findings are the change's.

import type { Baseline, BaselineEntry } from '../../model/baseline.js';
import type { TrackedFinding } from '../../model/finding.js';
import type { ScopeRules } from '../../model/scopes.js';
import { withoutWorse } from '../../model/tracking/measures.js';
import { joinPieces, pairWithEntries } from '../../model/unformatted.js';
import type { Sides } from '../../project/sides.js';
import type { Examination } from '../examine/examination.js';
import type { CheckPlan } from '../plan/plan.js';
import { type BlindSpots, wasHidden, withEarlierNumber, withoutOutgrown } from './blind-spots.js';
import { type Borrowing, doubtsOn, replacesLibrary } from './borrowed.js';
import type { OnBase } from './with-base.js';

/** One check's part of the baseline. */
export type Debt = {
  readonly entries: readonly BaselineEntry[];
  /** Those that count as they stand. The others count only if the base's code bears them out. */
  readonly proven: readonly BaselineEntry[];
  readonly metrics: Baseline['metrics'];
};

/** All that is known of the time before the change. */
export type Past = Borrowing & { readonly debt: Debt };

type Pairs = ReadonlyMap<TrackedFinding, BaselineEntry>;

/** What the baseline and the base say of the findings that can be old. */
export type Witnesses = {
  readonly findings: readonly TrackedFinding[];
  /** Each with its entry, even if its measure has outgrown that. */
  readonly paired: Pairs;
  /** The pieces of files that the baseline holds as unformatted. */
  readonly covered: Pairs;
  readonly blind: BlindSpots;
  readonly onBase: OnBase | undefined;
  /** Whether the base alone makes a finding old. */
  readonly goesByBase: boolean;
};

export type Blame = {
  /** The new findings, and warnings for the doubtful ones. */
  readonly reported: readonly TrackedFinding[];
  readonly old: number;
  readonly isAgainstBase: boolean;
  readonly hasRefusedEntries: boolean;
  readonly note: string | undefined;
  /** Each with an entry that counts as it stands. */
  readonly excusers: Pairs;
  /** Whether some finding is a warning because the base could not vouch for it. */
  readonly hasDoubts: boolean;
};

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
  covered: Pairs,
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

export function blame(
  checkPlan: CheckPlan,
  today: Examination,
  past: Past,
  witnesses: Witnesses,
): Blame {
  const { findings, paired, covered, blind, onBase, goesByBase } = witnesses;
  const { code, parents } = checkPlan.sides;
  const { entries, proven } = past.debt;
  // Each pool is paired with all of today's findings, so that one old finding cannot excuse two.
  const pairWith = (pool: readonly BaselineEntry[]): Pairs =>
    pool.length === entries.length ? paired : pairWithEntries(pool, findings, code);
  const inBaseline = withoutWorse(paired);
  const isAgainstBase = goesByBase && onBase !== undefined && onBase.problem === undefined;
  const excusing = isAgainstBase ? proven.filter(({ accepted }) => accepted) : proven;
  const excusers = pairWith(excusing);
  const excused = withoutOutgrown(withoutWorse(excusers), onBase);
  const isOutside = isOutsideDiff(checkPlan, today.rules);
  const isCovered = isCoveredByFile(parents, covered, excusing, onBase);
  const open = today.findings.filter(
    (one) => !excused.has(one) && !isOutside(one) && !isCovered(one),
  );

  const isHidden: Test = (one) => wasHidden(one, onBase, blind.files);
  const isOld: Test = (one) =>
    isHidden(one) || (onBase?.old.has(one) === true && (goesByBase || inBaseline.has(one)));
  const vouched = replacesLibrary(checkPlan, past) ? withoutWorse(pairWith(proven)) : inBaseline;
  const onlyOnBase = open.filter((one) => isOld(one) && !vouched.has(one));
  const doubts = doubtsOn(checkPlan, today, past, onlyOnBase);
  const [doubted, reasons] = [new Set(doubts.fresh), new Map(doubts.unsure)];
  const fresh = open.filter((one) => !isOld(one) || doubted.has(one));
  const hidden = onlyOnBase.filter(
    (one) => isHidden(one) && !doubted.has(one) && !reasons.has(one),
  );
  const unsure = today.findings.flatMap((one) => {
    const isHiding = today.rules.runsCode && one.kind === 'failed-run' && !fresh.includes(one);
    const failure = onBase?.old.has(one) ? FAILS_ON_BASE : FAILS_IN_BASELINE;
    const why = reasons.get(one) ?? (isHiding ? failure : undefined);
    return why === undefined ? [] : asWarning(checkPlan, one, why);
  });

  const earlierNumber = (one: TrackedFinding): number | undefined =>
    excusers.get(one)?.measure?.value ?? onBase?.outgrown.get(one);
  return {
    reported: [
      ...joinPieces(fresh).map((one) => withEarlierNumber(one, earlierNumber(one))),
      ...joinPieces(hidden).map((one) => asWarning(checkPlan, one, WAS_HIDDEN)),
      ...unsure,
    ],
    old: today.findings.length - fresh.length - unsure.length - hidden.length,
    isAgainstBase,
    hasRefusedEntries: fresh.some((one) => inBaseline.has(one) && !excusers.has(one)),
    note: doubts.note,
    excusers,
    hasDoubts: reasons.size > 0,
  };
}
