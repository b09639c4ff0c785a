// A shard sees only its share of a check's findings. This says when that is too little to go by.

import type { TrackedFinding } from '../../model/finding.js';
import type { Examination } from '../examine/examination.js';
import type { CheckPlan } from '../plan/plan.js';
import type { Blame, Past, Witnesses } from './blame.js';
import type { Outcome } from './outcome.js';

/** A finding that stands for an old one, which was in the file `from`. */
type Claim = {
  readonly finding: TrackedFinding;
  readonly from: string | undefined;
  /** Whether the two have one fingerprint. */
  readonly isTwin: boolean;
};

function claimsOnBaseline(
  { generated }: Examination,
  { packageChange }: Past,
  { paired, covered }: Witnesses,
  { excusers, isAgainstBase }: Blame,
): readonly Claim[] {
  const isBaseEnough = isAgainstBase && packageChange === undefined && generated === undefined;
  return [...excusers, ...covered, ...(isBaseEnough ? [] : paired)].map(([finding, entry]) => ({
    finding,
    from: entry.location.file,
    isTwin: entry.fingerprint === finding.fingerprint,
  }));
}

function claimsOnBase(
  { sides: { parents } }: CheckPlan,
  { rules }: Examination,
  { base }: Past,
  { onBase }: Witnesses,
): readonly Claim[] {
  if (onBase === undefined || base.length === 0) return [];
  const known = new Set(base.flatMap(({ findings }) => findings.map((one) => one.fingerprint)));
  const wasAsked = ({ location }: TrackedFinding): boolean =>
    !rules.isByFile || parents.some(({ touched }) => touched.has(location.file));
  return [...onBase.old.keys(), ...onBase.outgrown.keys()].filter(wasAsked).map((finding) => ({
    finding,
    from: onBase.old.get(finding),
    isTwin: known.has(finding.fingerprint),
  }));
}

/**
 * An old finding excuses one new one. If another shard's task may still find it, or find where it
 * went, only all the tasks together can tell a move from a copy.
 */
export function needsAllTasks(
  checkPlan: CheckPlan,
  today: Examination,
  past: Past,
  witnesses: Witnesses,
  blamed: Blame,
): boolean {
  if (today.share === undefined) return false;
  const { goesByBase, onBase } = witnesses;
  // Each of these bears on how the other tasks' findings are judged, or rests on them.
  if (goesByBase !== checkPlan.settings.isDiff || blamed.hasDoubts || onBase?.revealed.size)
    return true;
  const claims = [
    ...claimsOnBaseline(today, past, witnesses, blamed),
    ...claimsOnBase(checkPlan, today, past, witnesses),
  ];
  const loose = claims.filter(({ isTwin }) => !isTwin);
  const fileOf = ({ finding }: Claim): string => finding.location.file;
  const alone = new Set(today.share.aloneIn(loose.map(fileOf)));
  return loose.some((claim) => claim.from !== fileOf(claim) || !alone.has(fileOf(claim)));
}

/** A share that had nothing to check, or was cut short, may fail where the whole check would not. */
export function restsOnOtherShards({
  examination,
  comparison,
  failure,
  skipReason,
}: Outcome): boolean {
  if (examination?.share === undefined || examination.failure !== undefined) return false;
  const isUnjudged = failure !== undefined || skipReason !== examination.skipReason;
  return isUnjudged || comparison.needsAllTasks === true;
}
