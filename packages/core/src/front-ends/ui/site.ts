// What the routes have in common.
import { issuePath } from '@sentiness/kit';
import { branchOf, findReview, type Queue, type Review } from '@sentiness/review';
import type { Context, MiddlewareHandler } from 'hono';
import { validator } from 'hono/validator';
import * as z from 'zod/mini';
import { openHistory, repositoryOf } from '../../project/branches.js';
import type { Repository } from '../../project/snapshot/repository.js';
import { SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { runOwnCommand } from '../../system/own-command.js';
import type { ListedProject } from '../../use-cases/projects/project-list.js';
import type { ReviewRuns } from './review-runs.js';

/** For the routes under one project. Its host stands in its folder. */
export type InProject = {
  Variables: { project: ListedProject; host: Host; runs: ReviewRuns; queues: Map<string, Queue> };
};

/** Any other id is no route, and so never becomes a path on the disk. */
export const REVIEW_PATH = '/reviews/:review{(?:working-tree|[0-9a-f]+)}';

type BodyCheck<Input, Output> = MiddlewareHandler<
  InProject,
  string,
  { in: { json: Input }; out: { json: Output } }
>;

const FailureSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** What a person typed or picked. It ends up on a command line, which takes no NUL. */
export const word = z
  .string()
  .check(z.trim(), z.minLength(1), z.maxLength(1000), z.regex(/^[^\0]*$/));

export function parsed<Output>(schema: z.ZodMiniType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map((one) => `${issuePath(one).join('.')}: ${one.message}`);
  throw new SentinessError('USAGE', `Correct ${problems.slice(0, 3).join('; ')}.`);
}

export function body<Schema extends z.ZodMiniType>(
  schema: Schema,
): BodyCheck<z.input<Schema>, z.output<Schema>> {
  return validator('json', (value) => parsed(schema, value));
}

export async function repositoryIn({ var: { host } }: Context<InProject>): Promise<Repository> {
  return repositoryOf(await openHistory(host.cwd, host.env));
}

/** The JSON of a command that loads the project's config. Its failure becomes ours. */
export async function ask<Output>(
  host: Host,
  words: readonly string[],
  schema: z.ZodMiniType<Output>,
): Promise<Output> {
  const answer: unknown = JSON.parse(
    (await runOwnCommand(host, [...words, '--format=json'])).stdout,
  );
  const failure = FailureSchema.safeParse(answer).data?.error;
  if (failure) throw new SentinessError(failure.code, failure.message);
  return schema.parse(answer);
}

/** For a review of the working tree, what to do if that now stands on another branch. */
export function wrongBranch(
  { branch }: Repository,
  review: Review | undefined,
): string | undefined {
  const reviewed = branchOf(review?.state.subject?.checkedOut ?? '');
  if (reviewed === undefined || reviewed === branch) return undefined;
  return `This is a review of the working tree on ${reviewed}. Check that out again, or start a new review.`;
}

export async function requireItsBranch(c: Context<InProject>, id: string): Promise<void> {
  const remedy = wrongBranch(await repositoryIn(c), await findReview(c.var.host.cwd, id));
  if (remedy !== undefined) throw new SentinessError('USAGE', remedy);
}
