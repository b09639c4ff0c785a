import { reviewCheck } from '@sentiness/check-review';
import type { Answer } from '@sentiness/review';
import { preflight, type ReviewRequest } from '@sentiness/review';
import type { Project } from '../../project/project.js';
import { findTools } from '../../runner/examine/questions.js';
import { type Plan, planAlone } from '../../runner/plan/plan.js';
import type { RunRequest } from '../../runner/plan/request.js';
import { type Progress, planRun } from '../../runner/run.js';
import { readInput } from '../../services/config/load.js';
import { type CheckEntry, ConfigSchema } from '../../services/config/schema.js';
import { type LoadedCheck, loadCheck } from '../../services/registry/load-check.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import { callCheck } from '../../services/tools/call-check.js';
import { SentinessError } from '../../system/errors.js';
import { type CheckedRun, runAndReport } from './check.js';

const ID = 'review';

type ReviewPlan = {
  /** The other checks and the guard, under the config as it is written. */
  readonly plan: Plan;
  /** The same run as the review sees it: enabled, required and due. */
  readonly settings: RunSettings;
  readonly loaded: LoadedCheck;
};

/** A disabled entry counts too: that is how to name a backend for this command alone. */
async function writtenEntry(
  project: Project,
  { settings, sides }: Plan,
): Promise<CheckEntry | undefined> {
  const { file } = settings.config;
  return file === undefined
    ? undefined
    : ConfigSchema.parse(await readInput(project, sides.subject, file)).checks?.[ID];
}

async function prepare(
  project: Project,
  request: RunRequest,
  wishes: ReviewRequest,
): Promise<ReviewPlan> {
  const others = request.checks?.filter((id) => id !== ID);
  const plan = await planRun(project, { ...request, checks: others, isDiff: true });
  const entry: CheckEntry = {
    ...(await writtenEntry(project, plan)),
    required: undefined,
    tier: 'slow',
  };
  const config = { ...plan.settings.config, checks: new Map([[ID, entry]]) };
  const loaded = await loadCheck(project, plan.sides.subject, config, ID);
  if ('failure' in loaded) throw new SentinessError('CONFIG_INVALID', loaded.failure);
  return {
    plan,
    settings: { ...plan.settings, config, tier: 'slow' },
    loaded: { ...loaded, check: reviewCheck(wishes) },
  };
}

/** Has a model review the change, after the other checks. */
export async function reviewChange(
  project: Project,
  request: RunRequest,
  wishes: ReviewRequest,
  progress: Progress,
): Promise<CheckedRun> {
  const { plan, settings, loaded } = await prepare(project, request, wishes);
  const planned = await findTools(
    project,
    await planAlone(project, settings, plan.sides, ID, loaded),
  );
  // The other checks run for the review's sake, so nobody waits for them if it cannot start.
  const checks =
    planned.action === 'run'
      ? { checks: [...plan.checks.filter(({ id }) => id !== ID), planned] }
      : { checks: [planned], guard: undefined };
  return runAndReport(project, { ...plan, ...checks }, progress);
}

/** What a review would send. */
export async function previewReview(
  project: Project,
  request: RunRequest,
  wishes: ReviewRequest,
): Promise<Answer> {
  const { plan, settings, loaded } = await prepare(project, request, wishes);
  const { sides } = plan;
  const call = { loaded, settings, sides, cwd: await project.layouts.whole(sides.subject) };
  const answer = await callCheck(project, call, (ctx) => preflight(ctx, wishes));
  if ('failure' in answer) throw new SentinessError(answer.errorCode ?? 'INTERNAL', answer.failure);
  return answer.value;
}
