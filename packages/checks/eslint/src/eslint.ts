import { join } from 'node:path';
import {
  type Check,
  type CheckContext,
  defineCheck,
  fileBatches,
  type Problem,
  parseJson,
  projectPath,
  readIfPresent,
  runTool,
  type Tool,
  toolFailure,
} from '@sentiness/check-sdk';
import { toProblem } from './normalize.js';
import { type Report, reportSchema } from './report.js';

const ESLINT: Tool = { name: 'eslint', npmPackage: 'eslint', versions: '^9.0.0 || ^10.0.0' };
const CONFIG_FILES = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'].map((end) => `eslint.config.${end}`);

async function lint(ctx: CheckContext, files: readonly string[]): Promise<Report> {
  const scratch = await ctx.folders.scratch();
  // A config can print to stdout.
  const reportFile = join(scratch, 'report.json');
  const result = await runTool(ctx, ESLINT, [
    '--format=json',
    `--output-file=${reportFile}`,
    // Without `--cache`, ESLint deletes the file at this location.
    `--cache-location=${join(scratch, 'cache')}`,
    '--no-warn-ignored',
    '--pass-on-unpruned-suppressions',
    ...files,
  ]);
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined) throw toolFailure('eslint', 'gave no report', result);
  await ctx.fs.rm(reportFile);
  return parseJson(reportSchema, text, "ESLint's report");
}

export const eslintCheck: Check = defineCheck({
  id: 'eslint',
  category: 'lint',
  defaultTier: 'fast',
  tool: ESLINT,
  configFiles: CONFIG_FILES,
  policy: [...CONFIG_FILES, 'eslint-suppressions.json'],
  scope: 'cross-file',

  async inspect(ctx) {
    const problems: Problem[] = [];
    for (const batch of fileBatches(ctx.files)) {
      for (const { filePath, messages } of await lint(ctx, batch)) {
        const file = projectPath(ctx.cwd, filePath);
        for (const message of messages) problems.push(toProblem(message, file));
      }
    }
    return { problems };
  },
});
