import type { CheckContext, Inspection, Problem } from '@sentiness/check-sdk';
import { refuseUnexamined, sourceReader } from '@sentiness/kit';
import { flagValues, underWarningLimit } from '@sentiness/kit/tasks';
import { type Config, maySomeConfig } from './config.js';
import { readFixableRules } from './fixable-rules.js';
import { findConfigProblems } from './idle-rules.js';
import { withoutIgnored } from './ignored.js';
import { fileAt, toProblem, toUnexamined } from './normalize.js';
import { findMistakenForMinified, findUnparsableFlow } from './passed-over.js';
import { askOptions, type Diagnostic, hasFlag, lintTask } from './tool.js';

const NO_LIMIT = -1;

async function toProblems(
  ctx: CheckContext,
  diagnostics: readonly Diagnostic[],
): Promise<readonly Problem[]> {
  if (diagnostics.length === 0) return [];
  const fixableRules = await readFixableRules(ctx);
  const read = sourceReader(ctx.fs);
  const problems: Problem[] = [];
  for (const diagnostic of diagnostics) {
    const file = fileAt(ctx, diagnostic.filename);
    problems.push(toProblem(diagnostic, { ctx, file, source: await read(file), fixableRules }));
  }
  return problems;
}

function setsLimit({ options }: Config): boolean {
  return options?.denyWarnings === true || typeof options?.maxWarnings === 'number';
}

/** How many warnings the task may have. Asking takes a process, which most runs can do without. */
async function warningLimit(ctx: CheckContext, problems: readonly Problem[]): Promise<number> {
  if (hasFlag(ctx.task, 'deny-warnings')) return 0;
  const hasWarnings = problems.some(({ severity }) => severity === 'warning');
  const options = hasWarnings && (await maySomeConfig(ctx, setsLimit)) ? await askOptions(ctx) : {};
  if (options.denyWarnings) return 0;
  return Number(flagValues(ctx.task, 'max-warnings').at(-1) ?? options.maxWarnings ?? NO_LIMIT);
}

/** Under a tsconfig that it rejects, tsgolint runs no rule. */
function whyIncomplete(problems: readonly Problem[]): string | undefined {
  const invalid = problems.find(({ ruleId }) => ruleId === 'typescript(tsconfig-error)');
  return invalid && `oxlint's type-aware rules cannot run until ${invalid.location.file} is fixed.`;
}

export async function findProblems(ctx: CheckContext): Promise<Inspection> {
  const wanted = await withoutIgnored(ctx);
  const reports = await lintTask(wanted);
  const diagnostics = reports.flatMap((report) => report.diagnostics);
  refuseUnexamined(
    'oxlint',
    diagnostics.flatMap((diagnostic) => toUnexamined(diagnostic, ctx) ?? []),
  );
  const problems = await toProblems(ctx, diagnostics);
  const reported = new Set(problems.map(({ location }) => location.file));
  const silentFiles = wanted.files.filter((file) => !reported.has(file));
  refuseUnexamined('oxlint', await findUnparsableFlow(ctx, silentFiles));
  const isQuiet = hasFlag(ctx.task, 'quiet');
  const judged = underWarningLimit(problems, await warningLimit(ctx, problems));
  return {
    problems: [
      ...judged.filter(({ severity }) => !isQuiet || severity === 'error'),
      ...(await findMistakenForMinified(ctx)),
      ...(await findConfigProblems(ctx, reports)),
    ],
    incompleteReason: whyIncomplete(problems),
  };
}
