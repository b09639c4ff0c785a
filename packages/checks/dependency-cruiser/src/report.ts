import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CheckContext } from '@sentiness/check-sdk';
import { parseJson, runTool, toolFailure } from '@sentiness/check-sdk';
import { ancestors, readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import PRELOAD from '../programs/preload.ts?program';
import { defaultConfig } from './default-config.js';
import { CONFIG_FILES, DEPCRUISE } from './tool.js';

/** What some files are to be read as, by path. */
export type Texts = ReadonlyMap<string, string>;

/** Gives the `NODE_OPTIONS` under which dependency-cruiser's walk finds just `files`, and reads `texts`. */
async function writeProjectView(
  ctx: CheckContext,
  files: readonly string[],
  texts: Texts,
): Promise<string> {
  const scratch = await ctx.folders.scratch();
  const cwd = await ctx.fs.realpath(ctx.cwd);
  const projectRoot = await ctx.fs.realpath(ctx.projectRoot);
  const paths = new Set(files.flatMap((file) => ancestors(resolve(cwd, file))));
  const shown = [...paths].filter((path) => path.length >= cwd.length);
  const view = { cwd, projectRoot, shown, texts: [...texts] };
  await ctx.fs.writeFile(join(scratch, 'view.json'), JSON.stringify(view));
  const preload = join(scratch, 'view.mjs');
  await ctx.fs.writeFile(preload, PRELOAD);
  return `${ctx.env.NODE_OPTIONS ?? ''} --import=${pathToFileURL(preload)}`;
}

const named = z.object({ name: z.string() });
const steps = z.optional(z.array(named));
const patterns = z.union([z.string(), z.array(z.string())]);
const filter = z.optional(z.union([patterns, z.object({ path: z.optional(patterns) })]));
const commentedRules = z._default(
  z.array(z.object({ name: z.string(), comment: z.optional(z.string()) })),
  [],
);

const dependencySchema = z.object({
  module: z.string(),
  resolved: z.string(),
  dependencyTypes: z._default(z.array(z.string()), []),
  cycle: steps,
  rules: steps,
});

const violationSchema = z.object({
  type: z.string(),
  from: z.string(),
  to: z.string(),
  via: steps,
  rule: z.object({ name: z.string(), severity: z.enum(['error', 'warn', 'info', 'ignore']) }),
});

const reportSchema = z.object({
  modules: z.array(z.object({ source: z.string(), dependencies: z.array(dependencySchema) })),
  summary: z.object({
    violations: z.array(violationSchema),
    optionsUsed: z.object({ exclude: filter, doNotFollow: filter, includeOnly: filter }),
    ruleSetUsed: z.optional(z.object({ forbidden: commentedRules, required: commentedRules })),
  }),
});

export type Filter = z.infer<typeof filter>;
export type Violation = z.infer<typeof violationSchema>;
export type Report = z.infer<typeof reportSchema>;

async function configFile(ctx: CheckContext, files: readonly string[]): Promise<string> {
  for (const file of CONFIG_FILES) if (await ctx.fs.exists(file)) return file;
  const isTyped = files.some((file) => /\.[cm]?tsx?$/.test(file));
  const tsconfigFile =
    isTyped && (await ctx.fs.exists('tsconfig.json')) ? 'tsconfig.json' : undefined;
  const path = join(await ctx.folders.scratch(), 'config.json');
  await ctx.fs.writeFile(path, JSON.stringify(defaultConfig(tsconfigFile)));
  return path;
}

/** Follows the imports of `files`. A file in `texts` is read from there. */
export async function cruise(
  ctx: CheckContext,
  files: readonly string[],
  texts: Texts = new Map(),
): Promise<Report> {
  const reportFile = join(await ctx.folders.scratch(), 'report.json');
  await ctx.fs.rm(reportFile, { force: true });
  const output = ['--output-type', 'json', '--output-to', reportFile, '--no-progress'];
  const args = ['--config', await configFile(ctx, files), '--no-cache', ...output, '.'];
  const result = await runTool(ctx, DEPCRUISE, args, {
    exitCodes: [0],
    env: { NODE_OPTIONS: await writeProjectView(ctx, files, texts) },
  });
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined) throw toolFailure(DEPCRUISE.name, 'wrote no report', result);
  return parseJson(reportSchema, text, "dependency-cruiser's report");
}
