import { join, posix, resolve } from 'node:path';
import { type CheckContext, parseJson } from '@sentiness/check-sdk';
import {
  excerpt,
  filesNamed,
  findPackage,
  isUnder,
  launcherEnv,
  readIfPresent,
} from '@sentiness/kit';
import { flagValues } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';
import SUMMARISER from '../programs/summarise.ts?program';
import { eslintrcFiles } from './tasks.js';
import { eslintEnv, FLAT_CONFIGS, folderOf, namedConfig, usesEslintrc } from './tool.js';

const summarySchema = z.object({
  /** Under eslintrc, the file that it comes from. */
  file: z.optional(z.string()),
  plugins: z.array(z.string()),
  /** Empty for a parser with no name. */
  parser: z.optional(z.string()),
  hasRules: z.boolean(),
  hasOwnProcessor: z.boolean(),
  usesTypes: z.boolean(),
});

export type ConfigSummary = z.output<typeof summarySchema>;

/** The configs that may have a say in the task: those in its folder, above it and below it. */
export async function configsOf(ctx: CheckContext): Promise<readonly string[]> {
  const isEslintrc = await usesEslintrc(ctx);
  const named = namedConfig(ctx);
  if (named !== undefined && !isEslintrc) return [named];
  const folder = folderOf(ctx);
  const all = isEslintrc ? await eslintrcFiles(ctx) : filesNamed(ctx, FLAT_CONFIGS);
  const near = all.filter((file) => isUnder(posix.dirname(file), folder) || isUnder(folder, file));
  return named === undefined ? near : [...near, named];
}

/** Each config object that these files export, or `undefined` if one of them does not load. */
export async function summariseConfigs(
  ctx: CheckContext,
  files: readonly string[],
): Promise<readonly ConfigSummary[] | undefined> {
  const scratch = await ctx.folders.scratch();
  const script = join(scratch, 'summarise.mjs');
  const summaryFile = join(scratch, 'configs.json');
  await ctx.fs.writeFile(script, SUMMARISER);
  await ctx.fs.rm(summaryFile, { force: true });
  const cwd = join(ctx.cwd, folderOf(ctx));
  const eslint = await findPackage(ctx.fs, cwd, 'eslint');
  const manifest = join(eslint?.folder ?? ctx.cwd, 'package.json');
  const isEslintrc = await usesEslintrc(ctx);
  const args = [
    script,
    summaryFile,
    manifest,
    isEslintrc ? 'eslintrc' : 'flat',
    ...files.map((file) => resolve(ctx.cwd, file)),
  ];
  const env = { ...ctx.task?.env, ...launcherEnv(eslint, ctx.env), ...eslintEnv(isEslintrc) };
  const { stderr } = await ctx.process.execFile(process.execPath, args, { cwd, env });
  const text = await readIfPresent(ctx.fs, summaryFile);
  if (text === undefined) {
    // If the config is really broken, the run of ESLint reports it.
    ctx.logger.debug('The ESLint config did not load', { stderr: excerpt(stderr) });
    return undefined;
  }
  return parseJson(z.array(summarySchema), text, 'The summary of the ESLint config');
}

export async function hasNoRules(ctx: CheckContext): Promise<boolean> {
  const files = await configsOf(ctx);
  if (files.length === 0 || flagValues(ctx.task, 'rule').length > 0) return false;
  return (await summariseConfigs(ctx, files))?.every(({ hasRules }) => !hasRules) ?? false;
}
