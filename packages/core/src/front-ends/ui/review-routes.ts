// Starting a review, and following it.
import {
  CLI_NAMES,
  describeCoverage,
  describeUsage,
  findReview,
  PreflightSchema,
  type Review,
  type ReviewStatus,
  refuseCommittedState,
  removeReview,
  reviewIdOf,
  reviewsIn,
  shortName,
  stampOfReview,
} from '@sentiness/review';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { findTip, isMergedInto, openHistory } from '../../project/branches.js';
import type { Repository } from '../../project/snapshot/repository.js';
import { SentinessError } from '../../system/errors.js';
import { flagsFrom } from '../../system/own-command.js';
import { forReview } from '../../use-cases/review/open.js';
import { headNamed } from '../../use-cases/review/review.js';
import type { RunState } from './review-runs.js';
import {
  ask,
  body,
  type InProject,
  REVIEW_PATH,
  repositoryIn,
  requireItsBranch,
  word,
  wrongBranch,
} from './site.js';

const ALONE = '--checks=review';

const ChoiceSchema = z.strictObject({
  /** Without it, the working tree. */
  head: z.optional(word),
  base: z.optional(word),
  links: z.array(z.strictObject({ package: word, head: word, base: z.optional(word) })),
  backend: z.optional(z.enum(CLI_NAMES)),
  model: z.optional(word),
  rules: z.optional(z.record(z.string(), z.boolean())),
  withChecks: z.boolean(),
});

type Summary = {
  readonly id: string;
  readonly title: string;
  readonly base: string | undefined;
  readonly status: ReviewStatus | 'empty';
  readonly askedAt: string | undefined;
  readonly findings: number;
  readonly isMerged: boolean;
};

function argsOf({
  links,
  rules,
  withChecks,
  ...flags
}: z.infer<typeof ChoiceSchema>): readonly string[] {
  return [
    ...flagsFrom({ ...flags, rules: rules && JSON.stringify(rules) }),
    ...links.map(
      ({ package: name, head, base }) => `--link=${name}:${base ? `${base}..` : ''}${head}`,
    ),
    ...(withChecks ? [] : [ALONE]),
  ];
}

const titleOf = (ref: string | undefined): string =>
  ref === undefined ? 'Working tree' : shortName(ref);

/** A run that has not yet stored anything, or never will, speaks for itself. */
function statusOf(review: Review | undefined, run: RunState | undefined): Summary['status'] {
  if (run?.isRunning) return 'running';
  if (review) return review.status;
  if (run?.failure === undefined) return 'empty';
  return run.failure.code === 'CANCELLED' ? 'interrupted' : 'failed';
}

async function summaryOf(
  repository: Repository,
  id: string,
  review: Review | undefined,
  run: RunState | undefined,
): Promise<Summary> {
  const { subject, latest } = review?.state ?? {};
  return {
    id,
    title: run?.title ?? titleOf(subject?.head?.ref),
    base: subject && shortName(subject.baseRef),
    status: statusOf(review, run),
    askedAt: review?.askedAt,
    findings: latest?.findings.length ?? 0,
    isMerged:
      subject?.head !== undefined &&
      (await isMergedInto(repository, subject.head.commit, subject.baseRef)),
  };
}

export const reviewRoutes = new Hono<InProject>()
  .post('/preflight', body(ChoiceSchema), async (c) => {
    const words = ['review', '--preflight', ...argsOf(c.req.valid('json'))];
    // A person who picks another branch no longer waits for this one.
    const signal = AbortSignal.any([c.var.host.signal, c.req.raw.signal]);
    return c.json(await ask({ ...c.var.host, signal }, words, PreflightSchema));
  })
  .get('/reviews', async (c) => {
    const { host, runs } = c.var;
    const repository = await repositoryIn(c);
    const stored = new Map((await reviewsIn(host.cwd)).map((one) => [one.id, one]));
    const ids = new Set([...runs.runningIn(host), ...stored.keys()]);
    return c.json(
      await Promise.all(
        [...ids].map((id) => summaryOf(repository, id, stored.get(id), runs.stateOf(host, id))),
      ),
    );
  })
  .post('/reviews', body(ChoiceSchema), async (c) => {
    const { host, runs } = c.var;
    const choice = c.req.valid('json');
    const ref = choice.head && (await headNamed(await repositoryIn(c), choice.head)).ref;
    const id = reviewIdOf(ref);
    await runs.start(host, id, { title: titleOf(ref), args: argsOf(choice) });
    return c.json({ id });
  })
  .get(REVIEW_PATH, async (c) => {
    const { host, runs } = c.var;
    const id = c.req.param('review');
    const run = runs.stateOf(host, id);
    const review = await findReview(host.cwd, id);
    if (!review && !run)
      throw new SentinessError(
        'REVIEW_NOT_FOUND',
        'There is no such review. It may have been deleted.',
      );
    const { subject, unfinished, latest, round } = review?.state ?? {};
    const repository = await repositoryIn(c);
    const tip = subject?.head && (await findTip(repository, subject.head.ref));
    return c.json({
      ...(await summaryOf(repository, id, review, run)),
      run,
      head: subject?.head,
      hasMoved: tip !== undefined && tip.commit !== subject?.head?.commit,
      links: (subject?.links ?? []).map((link) => ({
        package: link.package,
        head: link.head.ref,
        // The default branch goes by its short name, and one that was chosen by its full one.
        base: link.baseRef.startsWith('refs/') ? link.baseRef : '',
      })),
      program: run?.step?.program ?? unfinished?.program ?? latest?.account.backend?.program,
      failure: run?.isRunning ? undefined : (run?.failure ?? unfinished?.failure),
      hasQueue: latest !== undefined,
      hasReport: review?.state.completedAt !== undefined,
      wrongBranch: wrongBranch(repository, review),
      baseRef: subject && (await findTip(repository, subject.baseRef))?.ref,
      coverage: latest && describeCoverage(latest.account),
      usage: round && describeUsage(round.usage),
    });
  })
  .get(`${REVIEW_PATH}/stamp`, (c) => c.json(stampOfReview(c.var.host.cwd, c.req.param('review'))))
  .post(`${REVIEW_PATH}/cancel`, async (c) => {
    await c.var.runs.cancel(c.var.host, c.req.param('review'));
    return c.json({});
  })
  .post(`${REVIEW_PATH}/resume`, async (c) => {
    const { host, runs } = c.var;
    const id = c.req.param('review');
    // The stored arguments may name a program, so they must be this machine's own.
    await refuseCommittedState(forReview({ ...(await openHistory(host.cwd, host.env)), host }).git);
    const { subject } = (await findReview(host.cwd, id))?.state ?? {};
    const stored = subject && { title: titleOf(subject.head?.ref), args: [...subject.args, ALONE] };
    // A run that was stopped early has stored nothing, and what is stored is then an earlier one's.
    const own = runs.orderOf(host, id);
    const order = own && own.givenAt > (subject?.askedAt ?? '') ? own : stored;
    if (order === stored) await requireItsBranch(c, id);
    if (!order)
      throw new SentinessError(
        'REVIEW_NOT_FOUND',
        'There is nothing to resume. Start a new review.',
      );
    await runs.start(host, id, order);
    return c.json({});
  })
  .delete(REVIEW_PATH, async (c) => {
    const id = c.req.param('review');
    c.var.runs.forget(c.var.host, id);
    await removeReview(c.var.host.cwd, id);
    return c.json({});
  });
