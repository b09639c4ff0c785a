import { execute, type Progress } from '../runner/execute.js';
import type { Judgement } from '../runner/judgement.js';
import { makePlan, type Plan } from '../runner/plan.js';
import type { RunRequest } from '../runner/request.js';
import type { Workspace } from '../workspace.js';
import type { Survey } from './edits.js';

export type SurveyResult = Survey & {
  readonly plan: Plan;
  /** Every check's judgement, also of those that did not run to their end. */
  readonly all: readonly Judgement[];
  /** Checks whose entries must be left alone, and why. */
  readonly failures: readonly { readonly id: string; readonly message: string }[];
};

/** Examines the whole project for a baseline command. */
export async function survey(
  workspace: Workspace,
  request: RunRequest,
  progress: Progress,
): Promise<SurveyResult> {
  const plan = await makePlan(workspace, {
    ...request,
    tier: request.tier ?? 'slow',
    isSurvey: true,
  });
  const { judgements: all } = await execute(plan, progress);
  const faultOf = ({ failure, incompleteReason }: Judgement): string | undefined =>
    failure ?? incompleteReason;
  return {
    plan,
    all,
    judgements: all.filter((one) => faultOf(one) === undefined && one.skipReason === undefined),
    failures: all.flatMap((one) => {
      const message = faultOf(one);
      return message === undefined ? [] : [{ id: one.id, message }];
    }),
    code: plan.code,
    now: new Date().toISOString(),
  };
}
