import type { CheckContext } from '@sentiness/check-sdk';
import { maskSecrets } from '@sentiness/kit';
import { startOf } from '@sentiness/kit/processes';
import { ProjectCode } from '../findings/project-code.js';
import { gitOf } from '../git.js';
import { addUsage } from '../model/usage.js';
import { refuseNesting } from '../program.js';
import type { ReviewRequest } from '../settings.js';
import { confirmationsOfBase } from '../store/decisions.js';
import { decisionsFor, type Place, unreleased } from '../store/held.js';
import { type Entry, isUndecided, standingEntries } from '../store/standing.js';
import { type Latest, roundOf, type Subject, updateState } from '../store/state.js';
import { accountOf, backendOf, type Obstacle } from './coverage.js';
import { History, type Skip, skipOf } from './history.js';
import { type Effort, NO_EFFORT, runPasses } from './passes.js';
import { type Plan, planReview } from './plan.js';
import { type Outcome, type Result, resultOf, shortfallOf } from './result.js';

const placeOf = (ctx: CheckContext): Place => ({ projectRoot: ctx.projectRoot, git: gitOf(ctx) });

/** Decisions come from the real project, so that one counts before it is staged or committed. */
async function entriesOf(
  ctx: CheckContext,
  plan: Plan,
  code: ProjectCode,
  history: History,
): Promise<readonly Entry[]> {
  const decisions = [
    ...(await decisionsFor(placeOf(ctx), plan.head, plan.tree)),
    ...(await confirmationsOfBase(plan.change, ctx.logger)),
  ];
  const linked = plan.links.flatMap(({ files }) => files.map(({ path }) => path));
  return standingEntries(code, {
    findings: history.findings(),
    decisions,
    changedFiles: [...ctx.changedFiles, ...linked],
  });
}

function subjectOf(ctx: CheckContext, plan: Plan, { args = [] }: ReviewRequest): Subject {
  return {
    head: plan.head,
    checkedOut: plan.head ? undefined : plan.tip.ref,
    baseRef: ctx.baseRef ?? plan.change.baseCommit,
    links: plan.links.map(({ link: { tree: _, change, ...link } }) => ({
      ...link,
      baseCommit: change.baseCommit,
    })),
    args,
    askedAt: new Date().toISOString(),
  };
}

function obstacleOf(skip: Skip | undefined, { oversized }: Effort): Obstacle {
  return (path) => {
    if (skip === 'too-many-loops') return skip;
    return oversized.some((task) => task.path === path) ? 'too-large' : 'not-reached';
  };
}

/** Keeps the outcome for the person who will decide, and counts the loop. */
async function remember(
  root: string,
  code: ProjectCode,
  subject: Subject,
  outcome: Outcome,
): Promise<void> {
  const { plan, effort, account, entries } = outcome;
  const contents: Latest['contents'][number][] = [];
  for (const { path } of account.files.filter(({ isReviewed }) => isReviewed)) {
    contents.push({ path, hash: await code.hashOf(path) });
  }
  const findings = entries.map(({ finding }) => finding);
  const latest = { reviewedAt: new Date().toISOString(), account, findings, contents };
  const shortfall = shortfallOf(outcome);
  const failure = shortfall && {
    code: shortfall.code ?? 'BACKEND_FAILED',
    message: maskSecrets(shortfall.message),
  };
  const unfinished = failure && { pid: process.pid, program: account.backend?.program, failure };
  await updateState(root, plan.id, (state) => {
    const { key, loops, usage, dropped } = roundOf(state, plan.roundKey);
    const isSettled = entries.every(({ status }) => status === 'dismissed');
    const loopsAfterCalls = isSettled ? 0 : loops + 1;
    const round = {
      key,
      loops: effort.answeredCalls > 0 ? loopsAfterCalls : loops,
      usage: addUsage(usage, effort.usage),
      dropped: dropped + effort.dropped.length,
    };
    const completedAt = entries.some(isUndecided) ? undefined : state.completedAt;
    return { subject, unfinished, round, latest, completedAt };
  });
}

/** One review: plan, call the model unless there is no need, and weigh in a person's decisions. */
export async function runReview(ctx: CheckContext, request: ReviewRequest): Promise<Result> {
  refuseNesting(ctx.env);
  const plan = await planReview(ctx, request);
  const root = ctx.projectRoot;
  const code = new ProjectCode(plan.tree);
  const history = await History.of(root, plan);
  const decided = (await entriesOf(ctx, plan, code, history)).filter(
    (entry) => !isUndecided(entry),
  );
  const skip = skipOf(plan, history);
  const subject = subjectOf(ctx, plan, request);
  if (!skip) {
    // So that a run which is cut short can be told from one under way, and taken up again.
    const { pid } = process;
    const unfinished = { pid, start: startOf(pid), program: backendOf(plan)?.program };
    await updateState(root, plan.id, () => ({ subject, unfinished, completedAt: undefined }));
  }
  const { onStep } = request;
  const effort = skip ? NO_EFFORT : await runPasses({ ctx, plan, history, code, decided, onStep });

  const updated = await History.of(root, plan);
  const account = accountOf(plan, updated, obstacleOf(skip, effort));
  const entries = await entriesOf(ctx, plan, code, updated);
  const held = plan.head ? 0 : (await unreleased(placeOf(ctx))).length;
  const outcome = { plan, skip, effort, account, entries, held };
  // A run on a clean tree does not take away a queue that is still to be decided.
  if (!skip || plan.allTasks.length > 0 || entries.length > 0)
    await remember(root, code, subject, outcome);
  return resultOf(ctx, outcome);
}
