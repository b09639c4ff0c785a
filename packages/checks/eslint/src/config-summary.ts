import { join, resolve } from 'node:path';
import { type CheckContext, parseJson } from '@sentiness/check-sdk';
import { excerpt, findPackage, readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import SUMMARISER from '../programs/summarise.ts?program';
import { ESLINT_ENV } from './tool.js';

const summarySchema = z.object({
  plugins: z.array(z.string()),
  /** Empty for a parser with no name. */
  parser: z.optional(z.string()),
  hasRules: z.boolean(),
  hasOwnProcessor: z.boolean(),
  usesTypes: z.boolean(),
});

export type ConfigSummary = z.output<typeof summarySchema>;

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
  const eslint = await findPackage(ctx.fs, ctx.cwd, 'eslint');
  const manifest = join(eslint?.folder ?? ctx.cwd, 'package.json');
  const args = [script, summaryFile, manifest, ...files.map((file) => resolve(ctx.cwd, file))];
  const { stderr } = await ctx.process.execFile(process.execPath, args, { env: ESLINT_ENV });
  const text = await readIfPresent(ctx.fs, summaryFile);
  if (text === undefined) {
    // If the config is really broken, the run of ESLint reports it.
    ctx.logger.debug('The ESLint config did not load', { stderr: excerpt(stderr) });
    return undefined;
  }
  return parseJson(z.array(summarySchema), text, 'The summary of the ESLint config');
}
