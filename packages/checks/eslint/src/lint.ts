import { join, posix } from 'node:path';
import {
  type CheckContext,
  type ExecFileOptions,
  fileBatches,
  type Problem,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { filesNamed, isUnder, projectPath, readIfPresent } from '@sentiness/kit';
import { fromTask, underWarningLimit } from '@sentiness/kit/tasks';
import FORMATTER from '../programs/formatter.cts?program';
import type { Linting } from './in-program.js';
import { type FileReport, reportSchema, toProblems } from './normalize.js';
import { ESLINT, eslintEnv, FLAT_CONFIGS, hasVersion, usesEslintrc, warningLimit } from './tool.js';

type Words = readonly string[];

/** Warnings are counted here, over all batches, so ESLint must not keep any back. */
function ownFlags({ task }: CheckContext): Words {
  const dropped = warningLimit(task) < 0 ? /^--max-warnings=/ : /^--(max-warnings=|quiet$)/;
  return (task?.args ?? []).filter((arg) => !dropped.test(arg));
}

async function flagsFor(ctx: CheckContext): Promise<Words> {
  const hasSuppressions = await hasVersion(ctx, '>=9.28.0');
  return [
    ...ownFlags(ctx),
    // Without `--cache`, ESLint deletes whatever is at this location.
    `--cache-location=${join(await ctx.folders.scratch(), 'cache')}`,
    '--no-error-on-unmatched-pattern',
    ...(hasSuppressions ? ['--pass-on-unpruned-suppressions'] : []),
  ];
}

async function runEslint(
  ctx: CheckContext,
  targets: Words,
  options: Pick<ExecFileOptions, 'env' | 'input'>,
): Promise<readonly FileReport[]> {
  const scratch = await ctx.folders.scratch();
  const formatter = join(scratch, 'formatter.cjs');
  const reportFile = join(scratch, 'report.json');
  await ctx.fs.writeFile(formatter, FORMATTER);
  // A config can print to stdout.
  const flags = [...(await flagsFor(ctx)), `--format=${formatter}`, `--output-file=${reportFile}`];
  const result = await runTool(ctx, ESLINT, [...flags, ...targets], options);
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined) throw toolFailure('eslint', 'gave no report', result);
  await ctx.fs.rm(reportFile);
  return parseJson(reportSchema, text, "ESLint's report");
}

/**
 * ESLint 10 lints a named file under its nearest config, even in a folder that an outer config ignores
 * and that a script's walk would never enter. A glob that matches only that file makes it walk there.
 */
async function asScriptFindsThem(ctx: CheckContext, files: Words): Promise<Words> {
  const { task } = ctx;
  const inner = filesNamed(ctx, FLAT_CONFIGS)
    .map((config) => fromTask(task, posix.dirname(config)))
    .filter((folder) => !/^\.{0,2}(\/|$)/.test(folder))
    .filter((folder) => !task?.targets?.some((target) => isUnder(folder, target)));
  if (!task?.args || inner.length === 0 || !(await hasVersion(ctx, '>=10.0.0'))) return files;
  return files.map((file) =>
    inner.some((folder) => isUnder(folder, file)) && !/^[.!^]|[{}]/.test(file)
      ? file.replace(/^.|[[*?(]/g, '[$&]')
      : file,
  );
}

/** Where nothing is kept, ESLint's own command does as well. */
export function usesProgram({ reuse }: CheckContext): boolean {
  return Boolean(reuse?.knownKeys ?? reuse?.askWorker);
}

async function lintFiles(ctx: CheckContext): Promise<Linting> {
  const files = ctx.files.map((file) => fromTask(ctx.task, file));
  const batches = fileBatches(await asScriptFindsThem(ctx, files));
  const named = ctx.task?.targets?.filter((target) => !target.startsWith('!')) ?? [];
  const walked = (await usesEslintrc(ctx)) ? (named.length > 0 ? named : ['.']) : undefined;
  if (walked || usesProgram(ctx)) {
    const { lintInProgram } = await import('./in-program.js');
    const linting = await lintInProgram(
      ctx,
      { flags: await flagsFor(ctx), walked },
      batches.flat(),
    );
    if (linting) return linting;
  }
  const reports: (readonly FileReport[])[] = [];
  for (const batch of walked ? [['--', ...walked]] : batches)
    reports.push(await runEslint(ctx, batch, { env: eslintEnv(walked !== undefined) }));
  const wanted = new Set(ctx.files);
  return {
    reports: reports
      .flat()
      .filter(({ filePath }) => !walked || wanted.has(projectPath(ctx.cwd, filePath))),
  };
}

export async function lint(
  ctx: CheckContext,
): Promise<Omit<Linting, 'reports'> & { readonly problems: readonly Problem[] }> {
  const { reports, ...rest } = await lintFiles(ctx);
  const problems = reports.flatMap((report) => toProblems(report, ctx));
  return { ...rest, problems: underWarningLimit(problems, warningLimit(ctx.task)) };
}

/** Some configs lay out JSON and Markdown by rule. Each text takes a process, so most are spared it. */
export async function format(
  ctx: CheckContext,
  texts: ReadonlyMap<string, string>,
): Promise<ReadonlyMap<string, string>> {
  const fixable = (await lint(ctx)).problems.filter(({ suggestion }) => suggestion?.command);
  const env = eslintEnv(await usesEslintrc(ctx));
  const fixed = new Map(texts);
  for (const [file, input] of texts) {
    if (fixable.every(({ location }) => location.file !== file)) continue;
    const flags = ['--fix-dry-run', '--stdin', `--stdin-filename=${fromTask(ctx.task, file)}`];
    const [report] = await runEslint(ctx, flags, { env, input });
    fixed.set(file, report?.output ?? input);
  }
  return fixed;
}
