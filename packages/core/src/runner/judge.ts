// Examine and compare, for one check.

import type { Task } from '@sentiness/check-sdk';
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
import { restsOnOtherShards } from './compare/share.js';
import type { Needs } from './compare/with-base.js';
import {
  type BaseExamination,
  type Examination,
  failedExamination,
} from './examine/examination.js';
import { examine, examineBase, type Prepared, prepare } from './examine/examine.js';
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

/** Compares until nothing more is needed of the base. With `share`, other shards' tasks are spared. */
async function compareWithPast(
  shared: Shared,
  checkPlan: CheckPlan,
  prepared: Prepared,
  today: Examination,
  share?: readonly Task[],
): Promise<Comparison> {
  const { examiner, trust } = shared;
  const { sides, planned } = checkPlan;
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
    base.push(await examineBase(examiner, prepared, { ...compared.needs, share }));
    compared = await compareNow();
  }
  // What looks new may have come from a task that was spared.
  const isOpen = share && base.length > 0 && compared.fresh.length > 0 && !compared.needsAllTasks;
  return isOpen ? compareWithPast(shared, checkPlan, prepared, today) : compared;
}

/** Examines today's code with the check's tasks, or a shard's share of them, and compares. */
async function judgeTasks(
  shared: Shared,
  checkPlan: CheckPlan,
  briefing: Briefing | undefined,
  only: ReadonlySet<string> | undefined,
): Promise<Outcome> {
  const { examiner, trust, needsOldFindings } = shared;
  const { share } = checkPlan.planned;
  const prepared = await prepare(examiner, checkPlan, briefing, only);
  if ('failure' in prepared) return outcomeOf(checkPlan, failedExamination(prepared));
  const lastPass =
    needsOldFindings || share ? undefined : lastPassOf(examiner.project, prepared, trust.baseline);
  if (lastPass?.known) {
    const { examination, counts } = lastPass.known;
    return outcomeOf(checkPlan, examination, { ...NOTHING_COMPARED, counts });
  }

  const today = await examine(examiner, prepared);
  if ((today.failure ?? today.skipReason) !== undefined) return outcomeOf(checkPlan, today);

  // These ask little of the base, so there is little to spare.
  const asksByPath = today.rules.isByFile || today.rules.runsCode;
  const onBase = asksByPath ? undefined : share;
  const compared = await compareWithPast(shared, checkPlan, prepared, today, onBase);
  if (today.isKept && compared.fresh.length + compared.notes.length === 0)
    lastPass?.keep(compared.counts);
  return outcomeOf(checkPlan, today, compared);
}

/** Judges one check. A shard takes on all its tasks if its own share cannot decide. */
export async function judge(
  shared: Shared,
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
  const outcome = await judgeTasks(shared, { settings, sides, planned }, briefing, only);
  if (!restsOnOtherShards(outcome)) return outcome;
  const whole = { ...planned, share: undefined };
  return judgeTasks(shared, { settings, sides, planned: whole }, briefing, only);
}
