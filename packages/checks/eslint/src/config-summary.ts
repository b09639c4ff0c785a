import { join, resolve } from 'node:path';
import {
  type CheckContext,
  excerpt,
  findPackage,
  parseJson,
  readIfPresent,
} from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { ESLINT_ENV } from './tool.js';

/** Loads configs as ESLint does. It runs in a process of its own, since a config can do anything. */
const SUMMARISER = `
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const [summaryFile, eslintManifest, ...configFiles] = process.argv.slice(2);

async function load(file) {
  if (!file.endsWith('ts')) return (await import(pathToFileURL(file).href)).default;
  const { createJiti } = createRequire(eslintManifest)('jiti');
  return createJiti(file).import(file, { default: true });
}

function summarise({ plugins, rules, processor, languageOptions }) {
  const { parser, parserOptions: options } = languageOptions ?? {};
  const isOn = (setting) => ![0, 'off'].includes([setting].flat()[0]);
  return {
    plugins: Object.keys(plugins ?? {}),
    parser: parser ? (parser.meta?.name ?? parser.name ?? '') : undefined,
    hasRules: Object.values(rules ?? {}).some(isOn),
    hasOwnProcessor: typeof processor === 'object',
    usesTypes: Boolean(options?.project || options?.projectService || options?.programs),
  };
}

const configs = [];
for (const file of configFiles) configs.push((await load(file)) ?? []);
writeFileSync(summaryFile, JSON.stringify(configs.flat(Infinity).map(summarise)));
// A config may have left a timer or a worker running.
process.exit(0);
`;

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
