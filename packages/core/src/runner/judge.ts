// Examine and compare, for one check.

import { packageChangeOf } from '../project/dependencies.js';
import type { Briefing } from '../services/tools/call-check.js';
import type { Past } from './compare/blame.js';
import { bearsOn, compare } from './compare/compare.js';
import {
  type Comparison,
  idleOutcome,
  NOTHING_COMPARED,
  type Outcome,
  outcomeOf,
} from './compare/outcome.js';
import type { Needs } from './compare/with-base.js';
import { type BaseExamination, failedExamination } from './examine/examination.js';
import { examine, examineBase, prepare } from './examine/examine.js';
import type { Examiner } from './examine/examiner.js';
import { lastPassOf } from './examine/last-pass.js';
import { debtOf, type Trust } from './guard/trust-baseline.js';
import type { PlannedCheck } from './plan/checks.js';
import type { CheckPlan } from './plan/plan.js';

/** What every check of a run is judged with. */
export type Shared = {
  readonly examiner: Examiner;
  readonly trust: Trust;
  /** A survey needs the old findings too, and so does the guard when the config changed. */
  readonly needsOldFindings: boolean;
};

export function briefingFrom(outcomes: readonly Outcome[]): Briefing {
  return { coverage: outcomes.flatMap(({ examination }) => examination?.coverage ?? []) };
}

/** Examines today's code with one check, and compares until nothing more is needed of the base. */
export async function judge(
  { examiner, trust, needsOldFindings }: Shared,
  { settings, sides, planned }: CheckPlan<PlannedCheck>,
  briefing?: Briefing,
  only?: ReadonlySet<string>,
): Promise<Outcome> {
  if (!('loaded' in planned)) {
    const { action, reason, errorCode } = planned;
    return idleOutcome(planned, {
      errorCode,
      [action === 'fail' ? 'failure' : 'skipReason']: reason,
    });
  }
  const checkPlan = { settings, sides, planned };
  const prepared = await prepare(examiner, checkPlan, briefing, only);
  if ('failure' in prepared) return outcomeOf(checkPlan, failedExamination(prepared));
  const lastPass = needsOldFindings
    ? undefined
    : lastPassOf(examiner.project, prepared, trust.baseline);
  if (lastPass?.known) {
    const { examination, counts } = lastPass.known;
    return outcomeOf(checkPlan, examination, { ...NOTHING_COMPARED, counts });
  }

  const today = await examine(examiner, prepared);
  if ((today.failure ?? today.skipReason) !== undefined) return outcomeOf(checkPlan, today);

  const base: BaseExamination[] = [];
  const past: Past = {
    debt: await debtOf(trust, planned.id, today.rules, bearsOn(sides, today)),
    hasBaseline: trust.baseline !== undefined,
    packageChange:
      today.findings.length > 0 ? await packageChangeOf(examiner.project.root, sides) : undefined,
    base,
  };
  const compareNow = (): Promise<Comparison | Needs> =>
    examiner.project.timing.measure(`${planned.id}: tell old from new`, () =>
      compare(checkPlan, today, past),
    );
  let compared = await compareNow();
  while ('needs' in compared) {
    base.push(await examineBase(examiner, prepared, compared.needs));
    compared = await compareNow();
  }
  if (today.isKept && compared.fresh.length + compared.notes.length === 0)
    lastPass?.keep(compared.counts);
  return outcomeOf(checkPlan, today, compared);
}
