import { join, posix, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CheckContext, ExecFileResult } from '@sentiness/check-sdk';
import { CheckFailure, parseJson, runTool, toolFailure } from '@sentiness/check-sdk';
import { ancestors, readIfPresent } from '@sentiness/kit';
import { flagValues } from '@sentiness/kit/tasks';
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
  return `${ctx.task?.env?.NODE_OPTIONS ?? ctx.env.NODE_OPTIONS ?? ''} --import=${pathToFileURL(preload)}`;
}

const named = z.object({ name: z.string() });
const steps = z.optional(z.array(named));
const patterns = z.union([z.string(), z.array(z.string())]);
const filter = z.optional(z.union([patterns, z.object({ path: z.optional(patterns) })]));
const commentedRules = z._default(
  z.array(z.object({ name: z.string(), comment: z.optional(z.string()) })),
  [],
);

const ruleSchema = z.object({
  name: z.string(),
  severity: z.enum(['error', 'warn', 'info', 'ignore']),
});

const dependencySchema = z.object({
  module: z.string(),
  resolved: z.string(),
  dependencyTypes: z._default(z.array(z.string()), []),
  cycle: steps,
  rules: z.optional(z.array(ruleSchema)),
});

const violationSchema = z.object({
  type: z.string(),
  from: z.string(),
  to: z.string(),
  via: steps,
  rule: ruleSchema,
});

const reportSchema = z.object({
  modules: z.array(z.object({ source: z.string(), dependencies: z.array(dependencySchema) })),
  summary: z.object({
    violations: z.array(violationSchema),
    error: z.number(),
    /** Also counts the known violations that are gone, if the config makes errors of those. */
    advisedExitCode: z.optional(z.number()),
    optionsUsed: z.object({ exclude: filter, doNotFollow: filter, includeOnly: filter }),
    ruleSetUsed: z.optional(z.object({ forbidden: commentedRules, required: commentedRules })),
  }),
});

export type Filter = z.infer<typeof filter>;
export type Violation = z.infer<typeof violationSchema>;
export type Report = z.infer<typeof reportSchema>;

const REFUSED_NODE = /Your node version \((.+?)\) is not supported.+?versions:\s+(.+?)\r?\n/s;

/** The flag for the default rules, unless the task names a config or its folder has one. */
async function configArgs(ctx: CheckContext, files: readonly string[]): Promise<readonly string[]> {
  const has = (file: string): Promise<boolean> =>
    ctx.fs.exists(join(ctx.task?.folder ?? '.', file));
  if (flagValues(ctx.task, 'config').length > 0) return [];
  for (const file of CONFIG_FILES) if (await has(file)) return [];
  const isTyped = files.some((file) => /\.[cm]?tsx?$/.test(file));
  const tsconfigFile = isTyped && (await has('tsconfig.json')) ? 'tsconfig.json' : undefined;
  const path = join(await ctx.folders.scratch(), 'config.json');
  await ctx.fs.writeFile(path, JSON.stringify(defaultConfig(tsconfigFile)));
  return ['--config', path];
}

function failureOf(result: ExecFileResult): CheckFailure {
  const [, version, range] = REFUSED_NODE.exec(result.stderr) ?? [];
  if (version === undefined) return toolFailure(DEPCRUISE.name, 'gave no report', result);
  return new CheckFailure(
    `This version of dependency-cruiser refuses Node ${version}. Run Sentiness with Node ${range}.`,
  );
}

/** The report with its paths from the project root, rather than from the task's folder. */
function fromRoot(folder: string, { modules, summary }: Report): Report {
  const path = (name: string): string => (folder === '.' ? name : posix.join(folder, name));
  const paths = (route: Violation['via']): Violation['via'] =>
    route?.map(({ name }) => ({ name: path(name) }));
  return {
    modules: modules.map(({ source, dependencies }) => ({
      source: path(source),
      dependencies: dependencies.map((one) => ({
        ...one,
        resolved: path(one.resolved),
        cycle: paths(one.cycle),
      })),
    })),
    summary: {
      ...summary,
      violations: summary.violations.map((one) => ({
        ...one,
        from: path(one.from),
        to: path(one.to),
        via: paths(one.via),
      })),
    },
  };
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
  const flags = [...(ctx.task?.args ?? []), ...(await configArgs(ctx, files))];
  const result = await runTool(ctx, DEPCRUISE, [...flags, '--no-cache', ...output, '.'], {
    env: { NODE_OPTIONS: await writeProjectView(ctx, files, texts) },
  });
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined || result.exitCode !== 0) throw failureOf(result);
  const report = await parseJson(reportSchema, text, "dependency-cruiser's report");
  return fromRoot(ctx.task?.folder ?? '.', report);
}
