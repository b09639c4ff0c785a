import { join } from 'node:path';
import {
  asCheckId,
  type Check,
  type CheckContext,
  CheckFailure,
  type CheckResult,
  type DetectResult,
} from '@sentiness/check-sdk';
import { DECISIONS_FOLDER, RULES_FOLDER } from './folders.js';
import { OPTIONS } from './options.js';
import { pathFilter } from './path-filter.js';
import { findBackend } from './program.js';
import { type FlagReader, readSettings } from './settings.js';

/** What the `review` command asks for beyond the config. */
export type ReviewRequest = {
  readonly readFlag?: FlagReader;
  /** Files and folders, from the project root. By default, the whole change. */
  readonly paths?: readonly string[];
  /** Calls the model for content already reviewed, and past the limit on loops. */
  readonly isForced?: boolean;
};

async function detect(
  ctx: CheckContext,
  { readFlag, paths = [] }: ReviewRequest,
): Promise<DetectResult> {
  // Refuses a wrong path now, and not after the other checks have run.
  pathFilter(ctx, paths);
  const program = await findBackend(ctx, (await readSettings(ctx, readFlag)).backend);
  if (!(program instanceof CheckFailure)) return { available: true };
  // An optional review is not skipped outright, as confirmed findings block without a model.
  const isOptional = ctx.checkConfig.required === false;
  const available = isOptional && (await ctx.fs.exists(join(ctx.projectRoot, DECISIONS_FOLDER)));
  return { available, reason: program.message, errorCode: program.code };
}

async function run(ctx: CheckContext, request: ReviewRequest): Promise<CheckResult> {
  const { runReview } = await import('./run/run-review.js');
  const started = performance.now();
  const result = await runReview(ctx, request).catch((error: unknown) => {
    if (!(error instanceof CheckFailure)) throw error;
    const { message: errorMessage, code: errorCode } = error;
    return { status: 'error', findings: [], errorMessage, errorCode } as const;
  });
  return { ...result, durationMs: Math.round(performance.now() - started) };
}

export function reviewCheck(request: ReviewRequest): Check {
  return {
    id: asCheckId('review'),
    category: 'lint',
    defaultTier: 'slow',
    scope: 'change',
    isPaid: true,
    options: OPTIONS,
    policy: [`${RULES_FOLDER}/*.md`],
    detect: (ctx) => detect(ctx, request),
    run: (ctx) => run(ctx, request),
  };
}

export const review: Check = reviewCheck({});
