// Deciding a review's findings, and its report.
import { join } from 'node:path';
import {
  complete,
  decidedReview,
  dismissal,
  findReview,
  MAX_REASON,
  markdownReport,
  openQueue,
  type Project,
  type Queue,
  recordVerdict,
  shortName,
} from '@sentiness/review';
import { type Context, Hono } from 'hono';
import * as z from 'zod/mini';
import { withProject } from '../../project/project.js';
import { dataFolder } from '../../project/remotes.js';
import { SentinessError } from '../../system/errors.js';
import { forReview } from '../../use-cases/review/open.js';
import { highlight } from './highlight.js';
import { body, type InProject, REVIEW_PATH, repositoryIn, requireItsBranch } from './site.js';

type Entry = Queue['entries'][number];
type Call = Context<InProject, typeof REVIEW_PATH>;

const LINES_AROUND = 20;
const FINDING_PATH = `${REVIEW_PATH}/findings/:finding`;

const VerdictSchema = z.strictObject({
  status: z.enum(['confirmed', 'dismissed']),
  reason: z.optional(z.string()),
});

async function inProject<Result>(
  c: Call,
  use: (project: Project, id: string) => Promise<Result>,
): Promise<Result> {
  await repositoryIn(c);
  return withProject(c.var.host, (project) => use(forReview(project), c.req.param('review')));
}

const keyOf = (c: Call): string => `${c.var.project.id} ${c.req.param('review')}`;

async function freshQueue(c: Call): Promise<Queue> {
  const queue = await inProject(c, openQueue);
  // One is enough: a person looks at one queue at a time.
  c.var.queues.clear();
  c.var.queues.set(keyOf(c), queue);
  return queue;
}

/** From the queue as the page was last shown it, which spares following every finding again. */
async function entryOf(c: Call, id: string): Promise<Entry & { readonly queue: Queue }> {
  const lookIn = (queue: Queue | undefined): (Entry & { readonly queue: Queue }) | undefined => {
    const entry = queue?.entries.find(({ finding }) => finding.id === id);
    return queue && entry && { ...entry, queue };
  };
  const found = lookIn(c.var.queues.get(keyOf(c))) ?? lookIn(await freshQueue(c));
  if (found) return found;
  throw new SentinessError(
    'FINDING_NOT_FOUND',
    'This review has no such finding, or its code has changed.',
  );
}

async function completed(c: Call): Promise<{ readonly head: string; readonly base: string }> {
  await requireItsBranch(c, c.req.param('review'));
  const review = await findReview(c.var.host.cwd, c.req.param('review'));
  if (review?.state.completedAt === undefined)
    throw new SentinessError(
      'REVIEW_UNDECIDED',
      'There is no report yet. Complete the review first.',
    );
  const { head, baseRef = 'base' } = review.state.subject ?? {};
  return { head: shortName(head?.ref ?? review.id), base: shortName(baseRef) };
}

export const queueRoutes = new Hono<InProject>()
  .get(`${REVIEW_PATH}/findings`, async (c) => {
    const findings = (await freshQueue(c)).entries.map(({ finding, status, reason }) => {
      const { id, file, rule, severity, message, quotation } = finding;
      return { id, file, line: quotation.line, rule, severity, message, status, reason };
    });
    return c.json({ findings, maxReason: MAX_REASON });
  })
  // No route takes a path. Code is reached only through a finding, and has its secrets masked.
  .get(`${FINDING_PATH}/code`, async (c) => {
    const { finding, queue } = await entryOf(c, c.req.param('finding'));
    const { line, endLine } = finding.quotation;
    const all = (await queue.code.file(finding.file))?.lines ?? [];
    const first = Math.max(1, line - LINES_AROUND);
    const lines = highlight(finding.file, all.slice(0, endLine + LINES_AROUND), first);
    return c.json({ first, line, endLine, lines });
  })
  .put(FINDING_PATH, body(VerdictSchema), async (c) => {
    const { status, reason } = c.req.valid('json');
    const verdict = status === 'confirmed' ? { status } : dismissal(reason);
    const { finding, queue } = await entryOf(c, c.req.param('finding'));
    await inProject(c, (project) =>
      recordVerdict(project, { finding, head: queue.state.subject?.head }, verdict),
    );
    return c.json({});
  })
  .post(`${REVIEW_PATH}/complete`, async (c) => {
    await requireItsBranch(c, c.req.param('review'));
    await inProject(c, (project, id) => complete(project, id, undefined));
    return c.json({});
  })
  .get(`${REVIEW_PATH}/report`, async (c) => {
    await completed(c);
    return c.json({ markdown: markdownReport(await inProject(c, decidedReview)) });
  })
  .post(`${REVIEW_PATH}/export`, async (c) => {
    const { head, base } = await completed(c);
    const moment = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
    const parts = [c.var.project.name, head, 'into', base, moment];
    const name = parts.map((part) => part.replace(/[^\w.]+/g, '-').slice(0, 60)).join('--');
    // Outside the project, so that it outlives the review, and a clone too.
    const path = join(dataFolder(c.var.host.env), 'exports', `${name}.md`);
    await inProject(c, (project, id) => complete(project, id, path));
    return c.json({ path });
  });
