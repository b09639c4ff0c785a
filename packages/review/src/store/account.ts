import { plural } from '@sentiness/kit';
import * as z from 'zod/mini';
import { EXCLUSIONS } from '../change/changed-files.js';
import { shortName } from '../git.js';

const count = z.int().check(z.nonnegative());

const FileCoverageSchema = z.object({
  path: z.string(),
  isReviewed: z.boolean(),
  reason: z.optional(z.enum([...EXCLUSIONS, 'outside-paths', 'too-many-loops', 'not-reached'])),
});

const HunkCoverageSchema = z.object({
  path: z.string(),
  startLine: count,
  endLine: count,
  isReviewed: z.boolean(),
});

const LinkAccountSchema = z.object({
  package: z.string(),
  baseRef: z.string(),
  baseCommit: z.string(),
  headRef: z.string(),
  headCommit: z.string(),
  exports: z.readonly(
    z.array(
      z.object({
        name: z.string(),
        file: z.string(),
        status: z.enum(['added', 'changed', 'removed']),
        /** How many lines of the project name it. */
        uses: count,
      }),
    ),
  ),
});

/** What a review looked at, and by what means. It tells "nothing wrong" from "nothing looked at". */
export const AccountSchema = z.object({
  baseCommit: z.string(),
  headCommit: z.string(),
  /** The ref that was reviewed, if it was not the working tree. */
  headRef: z.optional(z.string()),
  links: z.optional(z.readonly(z.array(LinkAccountSchema))),
  backend: z.optional(
    z.object({ name: z.string(), program: z.string(), model: z.optional(z.string()) }),
  ),
  rules: z.object({ hash: z.string(), count }),
  coverage: z.object({
    files: count,
    filesReviewed: count,
    hunks: count,
    hunksReviewed: count,
    architect: z.enum(['off', 'not-needed', 'unfinished', 'done']),
  }),
  files: z.readonly(z.array(FileCoverageSchema)),
  hunks: z.readonly(z.array(HunkCoverageSchema)),
});

export type Account = z.infer<typeof AccountSchema>;
export type FileCoverage = z.infer<typeof FileCoverageSchema>;

export function describeCoverage({ coverage, files }: Account): string {
  const reasons = files.flatMap(({ reason }) => reason ?? []);
  const left = [...new Set(reasons)].map(
    (reason) => `${reasons.filter((one) => one === reason).length} ${reason}`,
  );
  return [
    `Reviewed ${coverage.filesReviewed} of ${plural(coverage.files, 'file')} and ${coverage.hunksReviewed} of ${plural(coverage.hunks, 'hunk')}.`,
    ...(left.length > 0 ? [`Not reviewed: ${left.join(', ')}.`] : []),
    ...(coverage.architect === 'off' ? [] : [`Architect pass: ${coverage.architect}.`]),
  ].join(' ');
}

export function describeHead({ headRef }: Pick<Account, 'headRef'>, commit: string): string {
  return headRef === undefined
    ? `${commit}, with any uncommitted work`
    : `${commit} (${shortName(headRef)})`;
}

export function describeBackend({ backend }: Account, models: readonly string[]): string {
  const model = models.join(', ') || (backend?.model ?? 'not named');
  return backend === undefined ? 'no backend' : `${backend.program} (model: ${model})`;
}
