// What the baseline could not know when it was written, and the base has to say in its place.
import { groupBy } from '@sentiness/kit';
import type { BaselineEntry } from '../../model/baseline.js';
import { kindsOf, type TrackedFinding } from '../../model/finding.js';
import type { ScopeRules } from '../../model/scopes.js';
import { onOldLines } from '../../model/tracking/standing.js';
import type { CheckPlan } from '../plan/plan.js';
import type { OnBase } from './with-base.js';

type Pairs = ReadonlyMap<TrackedFinding, BaselineEntry>;

export type BlindSpots = {
  readonly needBase: boolean;
  /** The files that did not parse then, and whose findings have not been recorded since. */
  readonly files: ReadonlySet<string>;
};

function isAnyOnOldLine(
  { sides: { parents, code } }: CheckPlan,
  findings: readonly TrackedFinding[],
): boolean {
  const [base] = parents;
  return [...groupBy(findings, ({ location }) => location.file)].some(
    ([file, inFile]) => base && onOldLines(inFile, code, base.code.read(file) ?? '').length > 0,
  );
}

/** `entries` is `undefined` if there is no baseline. */
export function blindSpotsOf(
  checkPlan: CheckPlan,
  rules: ScopeRules,
  entries: readonly BaselineEntry[] | undefined,
  findings: readonly TrackedFinding[],
  paired: Pairs,
): BlindSpots {
  const [kinds, matched] = [
    kindsOf(checkPlan.planned.loaded.check.ruleKinds),
    new Set(paired.values()),
  ];
  const broken = new Set(
    (entries ?? [])
      .filter((entry) => kinds.get(entry.ruleId) === 'syntax-error' && !matched.has(entry))
      .map(({ location }) => location.file),
  );
  const unrecorded = findings.filter((one) => !paired.has(one));
  // An anchor holds the message, and so changes with the number.
  const lacksNumber = [...paired].some(
    ([one, entry]) => one.measure && !entry.measure && one.anchor !== entry.anchor,
  );
  // A compiler that a syntax error stopped recorded nothing. Only an old line is reason to suspect that.
  const mayHaveStopped =
    entries?.length === 0 &&
    rules.runsOnBase &&
    !rules.isByFile &&
    !rules.runsCode &&
    !checkPlan.settings.isDiff &&
    isAnyOnOldLine(checkPlan, unrecorded);
  return {
    needBase: lacksNumber || mayHaveStopped || (broken.size > 0 && unrecorded.length > 0),
    files: new Set(
      unrecorded.map(({ location }) => location.file).filter((file) => broken.has(file)),
    ),
  };
}

/** Whether the finding is old, though a syntax error kept it out of the base's or the baseline's. */
export function wasHidden(
  one: TrackedFinding,
  onBase: OnBase | undefined,
  blindFiles: ReadonlySet<string>,
): boolean {
  return (
    onBase?.revealed.has(one) ||
    (blindFiles.has(one.location.file) && onBase?.old.has(one) === true)
  );
}

/** Without the entries that hold no number, where the base shows that it rose. */
export function withoutOutgrown(pairs: Pairs, onBase: OnBase | undefined): Pairs {
  if (!onBase?.outgrown.size) return pairs;
  const holds = (one: TrackedFinding, { measure, accepted }: BaselineEntry): boolean =>
    measure !== undefined || accepted === true || !onBase.outgrown.has(one) || onBase.old.has(one);
  return new Map([...pairs].filter((pair) => holds(...pair)));
}

/** Says how far a measure has to come down. */
export function withEarlierNumber(
  one: TrackedFinding,
  earlier: number | undefined,
): TrackedFinding {
  const hasRisen = earlier !== undefined && (one.measure?.value ?? earlier) > earlier;
  return hasRisen
    ? { ...one, message: `${one.message} It was ${earlier}, and may not rise.` }
    : one;
}
