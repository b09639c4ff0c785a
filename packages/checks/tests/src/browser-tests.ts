// What tests that use `sentiness/e2e` add to a run: the cause of a failure, and locators that drift.
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Problem } from '@sentiness/check-sdk';
import { SuiteTelemetry } from '@sentiness/kit/telemetry';
import { textOf } from './reach.js';
import { manifestOf, type Suite } from './suite.js';

export type BrowserTests = {
  readonly drift: readonly Problem[];
  triageOf(stack: string): Problem['triage'];
};

const DEFINES_LOCATORS = /sentiness\/e2e|(?<!page\.)\blocator\(/;

/** `undefined` for a suite that recorded nothing, which is nearly every one. */
export async function browserTestsOf({
  ctx,
  task,
  root,
  telemetry,
}: Suite): Promise<BrowserTests | undefined> {
  if (!(await ctx.fs.exists(telemetry))) return undefined;
  const records = await SuiteTelemetry.in(telemetry);
  if (!ctx.isBase)
    cpSync(telemetry, join(await ctx.folders.artifacts(), basename(telemetry)), {
      recursive: true,
    });
  return {
    drift: records.driftProblems(root, ctx.projectFiles, manifestOf(task)),
    triageOf: (stack) => records.triageOf(stack),
  };
}

/** Nothing tells which tests use a locator, so only the whole suite shows whether it drifts. */
export async function definesLocators({ ctx }: Suite, files: readonly string[]): Promise<boolean> {
  return DEFINES_LOCATORS.test(await textOf(ctx, files));
}
