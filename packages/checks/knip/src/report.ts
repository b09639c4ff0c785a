import { dirname, join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import REPORTER from '../programs/reporter.ts?program';
import { KNIP } from './tool.js';

const place = { line: z.optional(z.number()), col: z.optional(z.number()) };

const issueSchema = z.object({
  type: z.string(),
  filePath: z.string(),
  symbol: z.string(),
  parentSymbol: z.optional(z.string()),
  severity: z.optional(z.string()),
  symbols: z.optional(z.array(z.object({ symbol: z.string(), ...place }))),
  ...place,
});

const reportSchema = z.object({
  issues: z.array(issueSchema),
  counts: z.array(z.tuple([z.string(), z.number()])),
  examined: z.number(),
  hints: z.array(z.object({ type: z.string(), identifier: z.string() })),
  tagHints: z.array(
    z.object({ filePath: z.string(), identifier: z.string(), tagName: z.string() }),
  ),
  areHintsErrors: z._default(z.boolean(), false),
  areTagHintsErrors: z._default(z.boolean(), false),
});

export type Issue = z.infer<typeof issueSchema>;
export type Report = z.infer<typeof reportSchema> & {
  /** Whether knip's exit code fails the run. */
  readonly isRejected: boolean;
  readonly hasStaleSuppressions: boolean;
};

/** knip keeps its counts apart from the issues, whose shape differs between its releases. */
function refuseMisread({ counts, issues }: z.infer<typeof reportSchema>): void {
  for (const [type, count] of counts) {
    if (count === 0 || issues.some((issue) => issue.type === type)) continue;
    throw new CheckFailure(
      `knip counts ${count} of "${type}", but its report shows none that Sentiness can read. Check its preprocessors, or use another version of knip.`,
    );
  }
}

export async function runKnip(ctx: CheckContext): Promise<Report> {
  const scratch = await ctx.folders.scratch();
  const reportFile = join(scratch, 'report.json');
  // Most releases of knip 5 put the project's folder before any path outside `node_modules`.
  const reporter = join(scratch, 'node_modules', 'reporter.mjs');
  await ctx.fs.mkdir(dirname(reporter), { recursive: true });
  await ctx.fs.writeFile(reporter, REPORTER);
  const args = ['--reporter', reporter, '--reporter-options', reportFile];
  const result = await runTool(ctx, KNIP, [...(ctx.task?.args ?? []), ...args, '--no-progress'], {
    // The names that jiti 1 and 2 have for the same setting.
    env: { JITI_CACHE: 'false', JITI_FS_CACHE: 'false' },
  });
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined) throw toolFailure(KNIP.name, 'wrote no report', result);
  const report = await parseJson(reportSchema, text, "knip's report");
  refuseMisread(report);
  return {
    ...report,
    isRejected: result.exitCode !== 0,
    hasStaleSuppressions: result.stderr.includes('Suppressions file is out of date'),
  };
}
