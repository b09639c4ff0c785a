import type { Code } from '../../model/tracking/pair.js';
import type { Project } from '../../project/project.js';
import type { Outcome } from '../../runner/compare/outcome.js';
import type { Plan } from '../../runner/plan/plan.js';
import type { RunRequest } from '../../runner/plan/request.js';
import { type Progress, planRun, run } from '../../runner/run.js';

/** What the checks found in the whole project, and when. */
export type Survey = {
  readonly plan: Plan;
  readonly outcomes: readonly Outcome[];
  /** Of the checks that ran to their end. */
  readonly completed: readonly Outcome[];
  /** Checks whose entries must be left alone, and why. */
  readonly failures: readonly { readonly id: string; readonly message: string }[];
  readonly code: Code;
  readonly now: string;
};

function faultOf({ failure, examination }: Outcome): string | undefined {
  return failure ?? examination?.incompleteReason;
}

/** Examines the whole project for a baseline command. */
export async function survey(
  project: Project,
  request: RunRequest,
  progress: Progress,
): Promise<Survey> {
  const plan = await planRun(project, { ...request, tier: request.tier ?? 'slow', isSurvey: true });
  const { outcomes } = await run(project, plan, progress);
  return {
    plan,
    outcomes,
    completed: outcomes.filter((one) => faultOf(one) === undefined && one.skipReason === undefined),
    failures: outcomes.flatMap((one) => {
      const message = faultOf(one);
      return message === undefined ? [] : [{ id: one.planned.id, message }];
    }),
    code: plan.sides.code,
    now: new Date().toISOString(),
  };
}
