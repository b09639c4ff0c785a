import type { DebtCounts, TrackedFinding } from '../../model/finding.js';
import type { Measurement, Regression } from '../../model/metrics.js';
import { blocksUnder } from '../../model/verdict.js';
import type { Examination } from '../examine/examination.js';
import type { ReadyCheck } from '../plan/checks.js';
import type { CheckPlan } from '../plan/plan.js';

/** The files in which a check would have reported a finding. */
export type Reach = {
  /** `undefined` stands for every file. */
  readonly only: ReadonlySet<string> | undefined;
  readonly except: ReadonlySet<string>;
};

/** A check's findings and metrics, told old from new. */
export type Comparison = {
  /** Old and new alike. */
  readonly found: readonly TrackedFinding[];
  readonly fresh: readonly TrackedFinding[];
  readonly counts: DebtCounts;
  readonly reach: Reach;
  readonly measurements: readonly Measurement[];
  readonly regressions: readonly Regression[];
  readonly notes: readonly string[];
  /** True if a shard's share of the tasks was too little to tell old from new. */
  readonly needsAllTasks?: boolean;
};

/** What one check has to say about the change. */
export type Outcome = Pick<Examination, 'failure' | 'errorCode' | 'skipReason'> & {
  readonly planned: Pick<ReadyCheck, 'id' | 'category' | 'toolVersion'>;

  readonly durationMs: number;
  readonly examination?: Examination;
  readonly comparison: Comparison;
};

export const NOTHING_COMPARED: Comparison = {
  found: [],
  fresh: [],
  counts: { isAgainstBase: false, old: 0, fixed: 0, prunable: 0 },
  reach: { only: new Set(), except: new Set() },
  measurements: [],
  regressions: [],
  notes: [],
};

export function reaches({ only, except }: Reach, file: string): boolean {
  return (only?.has(file) ?? true) && !except.has(file);
}

/** The outcome of a check that examined nothing. */
export function idleOutcome(
  planned: Outcome['planned'],
  why: Pick<Outcome, 'failure' | 'skipReason' | 'errorCode'> = {},
): Outcome {
  return { planned, durationMs: 0, comparison: NOTHING_COMPARED, ...why };
}

function failureOf(
  { settings, planned }: CheckPlan,
  examination: Examination,
  { fresh }: Comparison,
): string | undefined {
  const { failure, skipReason, incompleteReason, errorCode } = examination;
  if (failure !== undefined) return failure;
  if (skipReason !== undefined && planned.loaded.entry.required === true) {
    return `It is required, but had nothing to check: ${skipReason}`;
  }
  // What hides other findings may block the change, but can never let it pass. With an error code
  // it is a failure of the check's, which outranks its findings.
  const isBlocked = errorCode === undefined && fresh.some(blocksUnder(settings.config));
  return isBlocked ? undefined : incompleteReason;
}

/** Decides whether the check judged, was skipped, or could not judge. */
export function outcomeOf(
  checkPlan: CheckPlan,
  examination: Examination,
  compared: Comparison = NOTHING_COMPARED,
): Outcome {
  const { planned } = checkPlan;
  const { errorCode, incompleteReason, skipReason } = examination;
  const failure = failureOf(checkPlan, examination, compared);
  const notes =
    incompleteReason && !failure
      ? [...compared.notes, `${planned.id}: ${incompleteReason}`]
      : compared.notes;
  const isExcused = planned.loaded.entry.required === false;
  const why =
    failure === undefined || isExcused ? { skipReason: failure ?? skipReason } : { failure };
  return {
    ...idleOutcome(planned, why),
    errorCode,
    examination,
    comparison: { ...compared, notes },
  };
}
