import type { CheckContext } from '@sentiness/check-sdk';
import { ProjectCode } from '../findings/project-code.js';
import { addUsage } from '../model/usage.js';
import { refuseNesting } from '../program.js';
import type { ReviewRequest } from '../settings.js';
import { confirmationsOfBase, readDecisions } from '../store/decisions.js';
import { type Entry, isUndecided, standingEntries } from '../store/standing.js';
import { type Latest, readState, roundOf, updateState } from '../store/state.js';
import { accountOf, type Obstacle } from './coverage.js';
import { History, type Skip, skipOf } from './history.js';
import { type Effort, NO_EFFORT, runPasses } from './passes.js';
import { type Plan, planReview } from './plan.js';
import { type Outcome, type Result, resultOf } from './result.js';

/** Decisions come from the real project, so that one counts before it is staged or committed. */
async function entriesOf(
  ctx: CheckContext,
  plan: Plan,
  code: ProjectCode,
  history: History,
): Promise<readonly Entry[]> {
  const decisions = [
    ...(await readDecisions(ctx.projectRoot)),
    ...(await confirmationsOfBase(plan.change, ctx.logger)),
  ];
  return standingEntries(code, {
    findings: history.findings(),
    decisions,
    changedFiles: ctx.changedFiles,
  });
}

function obstacleOf(skip: Skip | undefined, { oversized }: Effort): Obstacle {
  return (path) => {
    if (skip === 'too-many-loops') return skip;
    return oversized.some((task) => task.path === path) ? 'too-large' : 'not-reached';
  };
}

/** Keeps the outcome for the person who will decide, and counts the loop. */
async function remember(root: string, code: ProjectCode, outcome: Outcome): Promise<void> {
  const { plan, effort, account, entries } = outcome;
  const contents: Latest['contents'][number][] = [];
  for (const { path } of account.files.filter(({ isReviewed }) => isReviewed)) {
    contents.push({ path, hash: await code.hashOf(path) });
  }
  const findings = entries.map(({ finding }) => finding);
  const latest = { reviewedAt: new Date().toISOString(), account, findings, contents };
  await updateState(root, (state) => {
    const { key, loops, usage, dropped } = roundOf(state, plan.roundKey);
    const isSettled = entries.every(({ status }) => status === 'dismissed');
    const loopsAfterCalls = isSettled ? 0 : loops + 1;
    const round = {
      key,
      loops: effort.answeredCalls > 0 ? loopsAfterCalls : loops,
      usage: addUsage(usage, effort.usage),
      dropped: dropped + effort.dropped.length,
    };
    return { round, latest };
  });
}

/** One review: plan, call the model unless there is no need, and weigh in a person's decisions. */
export async function runReview(ctx: CheckContext, request: ReviewRequest): Promise<Result> {
  refuseNesting(ctx.env);
  const plan = await planReview(ctx, request);
  const code = new ProjectCode(ctx.fs, ctx.projectFiles);
  const history = new History(plan, await readState(ctx.projectRoot));
  const decided = (await entriesOf(ctx, plan, code, history)).filter(
    (entry) => !isUndecided(entry),
  );
  const skip = skipOf(plan, history);
  const effort = skip ? NO_EFFORT : await runPasses({ ctx, plan, history, code, decided });

  const updated = new History(plan, await readState(ctx.projectRoot));
  const account = accountOf(plan, updated, obstacleOf(skip, effort));
  const entries = await entriesOf(ctx, plan, code, updated);
  const outcome = { plan, skip, effort, account, entries };
  // A run on a clean tree does not take away a queue that is still to be decided.
  if (plan.allTasks.length > 0 || entries.length > 0)
    await remember(ctx.projectRoot, code, outcome);
  return resultOf(ctx, outcome);
}
