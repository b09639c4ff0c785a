import { join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  type CheckResult,
  type DetectResult,
} from '@sentiness/check-sdk';
import { DECISIONS_FOLDER } from '../folders.js';
import { findBackend } from '../program.js';
import { type ReviewRequest, readSettings } from '../settings.js';
import { pathFilter } from './path-filter.js';

export { RULES_FOLDER } from '../folders.js';
export { OPTIONS } from '../options.js';
export type { ReviewRequest } from '../settings.js';

/** Whether a review can start. It calls no model. */
export async function detectReview(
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

export async function review(ctx: CheckContext, request: ReviewRequest): Promise<CheckResult> {
  const { runReview } = await import('./run-review.js');
  const started = performance.now();
  const result = await runReview(ctx, request).catch((error: unknown) => {
    if (!(error instanceof CheckFailure)) throw error;
    const { message: errorMessage, code: errorCode } = error;
    return { status: 'error', findings: [], errorMessage, errorCode } as const;
  });
  return { ...result, durationMs: Math.round(performance.now() - started) };
}
