import { join } from 'node:path';
import { type CheckContext, parseJson, runTool, toolFailure } from '@sentiness/check-sdk';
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
  hints: z.array(z.object({ type: z.string(), identifier: z.string() })),
  examined: z.number(),
  configFilePath: z._default(z.string(), 'package.json'),
});

export type Issue = z.infer<typeof issueSchema>;
export type Report = z.infer<typeof reportSchema>;

export async function runKnip(ctx: CheckContext): Promise<Report> {
  const scratch = await ctx.folders.scratch();
  const [reporter, reportFile] = [join(scratch, 'reporter.mjs'), join(scratch, 'report.json')];
  await ctx.fs.writeFile(reporter, REPORTER);
  const args = ['--reporter', reporter, '--reporter-options', reportFile];
  // With `--no-exit-code`, any other code means that a config failed to load, report or not.
  const result = await runTool(ctx, KNIP, [...args, '--no-progress', '--no-exit-code'], {
    exitCodes: [0],
    env: { JITI_FS_CACHE: 'false' },
  });
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined) throw toolFailure(KNIP.name, 'wrote no report', result);
  return parseJson(reportSchema, text, "knip's report");
}
