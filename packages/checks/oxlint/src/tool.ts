import { join, posix } from 'node:path';
import {
  type CheckContext,
  type ExecFileResult,
  fileBatches,
  parseJson,
  runTool,
  type Task,
  type Tool,
  toolFailure,
} from '@sentiness/check-sdk';
import { flagValues, fromTask } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';

export const OXLINT: Tool = { name: 'oxlint', npmPackage: 'oxlint', versions: '^1.70.0' };

const JSON_CONFIG_FILES = ['.oxlintrc.json', '.oxlintrc.jsonc'];
export const CONFIG_FILES = [...JSON_CONFIG_FILES, 'oxlint.config.ts', 'oxlint.config.mts'];

const diagnosticSchema = z.object({
  message: z.string(),
  code: z.optional(z.string()),
  severity: z.enum(['error', 'warning', 'advice']),
  url: z.optional(z.string()),
  help: z.optional(z.string()),
  filename: z.optional(z.string()),
  labels: z.array(z.object({ span: z.object({ offset: z.number(), length: z.number() }) })),
});

const reportSchema = z.object({
  diagnostics: z.array(diagnosticSchema),
  number_of_files: z.number(),
  /** `null` when nested configs apply. */
  number_of_rules: z.nullable(z.number()),
});

export const optionsSchema = z.object({
  typeAware: z.nullish(z.boolean()),
  typeCheck: z.nullish(z.boolean()),
  denyWarnings: z.nullish(z.boolean()),
  maxWarnings: z.nullish(z.number()),
});

const settingsSchema = z.object({ options: z._default(optionsSchema, {}) });

export type Diagnostic = z.output<typeof diagnosticSchema>;
export type Report = z.output<typeof reportSchema>;

export function isConfig(path: string): boolean {
  return CONFIG_FILES.includes(posix.basename(path));
}

export function hasFlag(task: Task | undefined, name: string): boolean {
  return flagValues(task, name).length > 0;
}

/** The task's flags. `--quiet` would hide warnings that still count against a limit. */
export function flagsOf({ task }: CheckContext): readonly string[] {
  return (task?.args ?? []).filter((arg) => arg !== '--quiet');
}

/** Where oxlint runs, which its paths start from. */
export function folderOf({ cwd, task }: CheckContext): string {
  return join(cwd, task?.folder ?? '.');
}

/** Project files as arguments, in lists that fit a command line. */
export function batchesOf(
  { task }: CheckContext,
  files: readonly string[],
): readonly (readonly string[])[] {
  return fileBatches(files.map((file) => fromTask(task, file)));
}

/** The JSON that starts at `opening`. A JavaScript plugin or config can print before it. */
function jsonFrom(result: ExecFileResult, opening: RegExp): string {
  const start = result.stdout.search(opening);
  if (start === -1) throw toolFailure('oxlint', 'gave no report', result);
  return result.stdout.slice(start);
}

export async function lint(
  ctx: CheckContext,
  args: readonly string[],
  cwd: string = folderOf(ctx),
): Promise<Report> {
  const flags = ['--format=json', '--no-error-on-unmatched-pattern'];
  const result = await runTool(ctx, OXLINT, [...flags, ...args], { cwd });
  const json = jsonFrom(result, /^\{ "diagnostics":/m);
  const report = await parseJson(reportSchema, json, "oxlint's report");
  if (result.exitCode === 0 || report.diagnostics.length > 0) return report;
  throw toolFailure('oxlint', 'failed without naming a problem', result);
}

/** Lints the task's files, with its flags. */
export async function lintTask(ctx: CheckContext): Promise<readonly Report[]> {
  const reports: Report[] = [];
  for (const batch of batchesOf(ctx, ctx.files)) {
    reports.push(await lint(ctx, [...flagsOf(ctx), ...batch]));
  }
  return reports;
}

/** The `options` of the config and all that it extends. Older versions leave the flags out of them. */
export async function askOptions(ctx: CheckContext): Promise<z.output<typeof optionsSchema>> {
  const result = await runTool(ctx, OXLINT, ['--print-config', ...flagsOf(ctx)]);
  const json = jsonFrom(result, /^\{\r?\n {2}"/m);
  return (await parseJson(settingsSchema, json, "oxlint's settings")).options;
}
