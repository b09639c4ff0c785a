import { join, posix } from 'node:path';
import {
  type CheckContext,
  defineCheck,
  detectTool,
  fileBatches,
  type Problem,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { filesNamed, hasOutsideConfig, mayBeLinted, readIfPresent } from '@sentiness/kit';
import { isInRange } from '@sentiness/kit/versions';
import FORMATTER from '../programs/formatter.ts?program';
import { reportSchema, toProblems } from './normalize.js';
import { CONFIG_FILES, ESLINT, ESLINT_ENV } from './tool.js';

async function hasVersion(ctx: CheckContext, range: string): Promise<boolean> {
  return isInRange((await detectTool(ctx, ESLINT)).version, range);
}

/** Where only subfolders have a config, ESLint 10 stops at the first file outside them. */
async function filesWithConfig(ctx: CheckContext): Promise<readonly string[]> {
  if (CONFIG_FILES.some((name) => ctx.projectFiles.includes(name))) return ctx.files;
  const folders = filesNamed(ctx, CONFIG_FILES).map((config) => `${posix.dirname(config)}/`);
  const hasOnlyNestedConfigs = folders.length > 0 && !(await hasOutsideConfig(ctx, CONFIG_FILES));
  if (!hasOnlyNestedConfigs || !(await hasVersion(ctx, '>=10.0.0'))) return ctx.files;
  return ctx.files.filter((file) => folders.some((folder) => file.startsWith(folder)));
}

async function lint(ctx: CheckContext, files: readonly string[]): Promise<readonly Problem[]> {
  const scratch = await ctx.folders.scratch();
  const formatter = join(scratch, 'formatter.mjs');
  const reportFile = join(scratch, 'report.json');
  await ctx.fs.writeFile(formatter, FORMATTER);
  const flags = [
    `--format=${formatter}`,
    // A config can print to stdout.
    `--output-file=${reportFile}`,
    // Without `--cache`, ESLint deletes whatever is at this location.
    `--cache-location=${join(scratch, 'cache')}`,
    '--no-warn-ignored',
    ...((await hasVersion(ctx, '>=9.28.0')) ? ['--pass-on-unpruned-suppressions'] : []),
  ];
  const result = await runTool(ctx, ESLINT, [...flags, ...files], { env: ESLINT_ENV });
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined) throw toolFailure('eslint', 'gave no report', result);
  await ctx.fs.rm(reportFile);
  const report = await parseJson(reportSchema, text, "ESLint's report");
  return report.flatMap((fileReport) => toProblems(fileReport, ctx.cwd));
}

/** A config without rules passes all code. That is a problem of the config, reported with it. */
async function findIdleConfig(ctx: CheckContext): Promise<readonly Problem[]> {
  const file = CONFIG_FILES.find((name) => ctx.files.includes(name));
  if (file === undefined) return [];
  const { summariseConfigs } = await import('./config-summary.js');
  const configs = await summariseConfigs(ctx, filesNamed(ctx, CONFIG_FILES));
  if (configs === undefined || configs.some(({ hasRules }) => hasRules)) return [];
  const message = 'The config turns on no rule, so ESLint passes any code that parses. Add rules.';
  return [{ ruleId: 'no-rules', severity: 'error', message, location: { file } }];
}

export default defineCheck({
  id: 'eslint',
  category: 'lint',
  defaultTier: 'fast',
  setup: { summary: 'lint', group: 'linter', needsConfig: true },
  tool: ESLINT,

  configFiles: CONFIG_FILES,
  policy: CONFIG_FILES,
  accepts: mayBeLinted,
  scope: async (ctx) => (await import('./scope.js')).eslintScope(ctx),

  async inspect(ctx) {
    const problems: (readonly Problem[])[] = [];
    for (const batch of fileBatches(await filesWithConfig(ctx))) {
      problems.push(await lint(ctx, batch));
    }
    problems.push(await findIdleConfig(ctx));
    return { problems: problems.flat() };
  },
});
