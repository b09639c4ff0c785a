import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type CheckContext,
  type ExecFileOptions,
  fileBatches,
  type Problem,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { filesNamed, isUnder, readIfPresent } from '@sentiness/kit';
import { fromTask, underWarningLimit } from '@sentiness/kit/tasks';
import FORMATTER from '../programs/formatter.cts?program';
import SELECT_FILES from '../programs/select-files.ts?program';
import { type FileReport, reportSchema, toProblems } from './normalize.js';
import { ESLINT, eslintEnv, FLAT_CONFIGS, hasVersion, usesEslintrc, warningLimit } from './tool.js';

type Words = readonly string[];

/** Warnings are counted here, over all batches, so ESLint must not keep any back. */
function ownFlags({ task }: CheckContext): Words {
  const dropped = warningLimit(task) < 0 ? /^--max-warnings=/ : /^--(max-warnings=|quiet$)/;
  return (task?.args ?? []).filter((arg) => !dropped.test(arg));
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
  const hasSuppressions = await hasVersion(ctx, '>=9.28.0');
  const flags = [
    ...ownFlags(ctx),
    `--format=${formatter}`,
    // A config can print to stdout.
    `--output-file=${reportFile}`,
    // Without `--cache`, ESLint deletes whatever is at this location.
    `--cache-location=${join(scratch, 'cache')}`,
    '--no-error-on-unmatched-pattern',
    ...(hasSuppressions ? ['--pass-on-unpruned-suppressions'] : []),
  ];
  const result = await runTool(ctx, ESLINT, [...flags, ...targets], options);
  const text = await readIfPresent(ctx.fs, reportFile);
  if (text === undefined) throw toolFailure('eslint', 'gave no report', result);
  await ctx.fs.rm(reportFile);
  return parseJson(reportSchema, text, "ESLint's report");
}

async function lintWithEslintrc(ctx: CheckContext, files: Words): Promise<readonly FileReport[]> {
  const scratch = await ctx.folders.scratch();
  const program = join(scratch, 'select-files.mjs');
  await ctx.fs.writeFile(program, SELECT_FILES);
  await ctx.fs.writeFile(join(scratch, 'files.json'), JSON.stringify(files));
  const targets = ctx.task?.targets?.filter((target) => !target.startsWith('!')) ?? [];
  const options = ctx.task?.env?.NODE_OPTIONS ?? ctx.env.NODE_OPTIONS ?? '';
  return runEslint(ctx, ['--', ...(targets.length > 0 ? targets : ['.'])], {
    env: { ...eslintEnv(true), NODE_OPTIONS: `${options} --import=${pathToFileURL(program)}` },
  });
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

export async function lint(ctx: CheckContext): Promise<readonly Problem[]> {
  const files = ctx.files.map((file) => fromTask(ctx.task, file));
  const reports: (readonly FileReport[])[] = [];
  if (await usesEslintrc(ctx)) reports.push(await lintWithEslintrc(ctx, files));
  else {
    for (const batch of fileBatches(await asScriptFindsThem(ctx, files)))
      reports.push(await runEslint(ctx, batch, { env: eslintEnv(false) }));
  }
  const problems = reports.flat().flatMap((report) => toProblems(report, ctx));
  return underWarningLimit(problems, warningLimit(ctx.task));
}

/** Some configs lay out JSON and Markdown by rule. Each text takes a process, so most are spared it. */
export async function format(
  ctx: CheckContext,
  texts: ReadonlyMap<string, string>,
): Promise<ReadonlyMap<string, string>> {
  const fixable = (await lint(ctx)).filter(({ suggestion }) => suggestion?.command);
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
