import { posix } from 'node:path';
import { type CheckContext, defineCheck, fileBatches, type Problem } from '@sentiness/check-sdk';
import {
  filesNamed,
  mayBeLinted,
  projectPath,
  refuseUnexamined,
  sourceReader,
} from '@sentiness/kit';
import { readFixableRules } from './fixable-rules.js';
import { toProblem, toUnexamined } from './normalize.js';
import { findMistakenForMinified, findUnparsableFlow } from './passed-over.js';
import { CONFIG_FILES, type Diagnostic, lint, OXLINT, type Report } from './tool.js';

const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx|astro|svelte|vue)$/;
const NO_RULES = 'The config turns on no rule, so oxlint passes any code that parses. Add rules.';

function isConfig(path: string): boolean {
  return CONFIG_FILES.includes(posix.basename(path));
}

async function toProblems(
  ctx: CheckContext,
  diagnostics: readonly Diagnostic[],
): Promise<readonly Problem[]> {
  if (diagnostics.length === 0) return [];
  const fixableRules = await readFixableRules(ctx);
  const read = sourceReader(ctx.fs);
  const problems: Problem[] = [];
  for (const diagnostic of diagnostics) {
    const file = projectPath(ctx.cwd, diagnostic.filename ?? '.') || '.';
    const source = await read(file);
    problems.push(toProblem(diagnostic, { cwd: ctx.cwd, file, source, fixableRules }));
  }
  return problems;
}

/** Rules that never run are problems of a config, and are reported when that file is examined. */
async function findConfigProblems(
  ctx: CheckContext,
  reports: readonly Report[],
): Promise<readonly Problem[]> {
  const problems: Problem[] = [];
  for (const file of ctx.files.filter(isConfig)) {
    const { findIdleRules } = await import('./idle-rules.js');
    problems.push(...(await findIdleRules(ctx, file)));
    const hasNoRules = reports.every((report) => report.number_of_rules === 0);
    if (hasNoRules && filesNamed(ctx, CONFIG_FILES).length === 1) {
      problems.push({
        ruleId: 'no-rules',
        severity: 'error',
        message: NO_RULES,
        location: { file },
      });
    }
  }
  return problems;
}

export default defineCheck({
  id: 'oxlint',
  category: 'lint',
  defaultTier: 'fast',
  setup: { summary: 'lint', group: 'linter' },
  tool: OXLINT,
  configFiles: CONFIG_FILES,
  policy: [...CONFIG_FILES, '.eslintignore'],
  accepts: (path) => (SOURCE_FILE.test(path) || isConfig(path)) && mayBeLinted(path),
  scope: async (ctx) => (await import('./scope.js')).oxlintScope(ctx),

  async inspect(ctx) {
    const reports: Report[] = [];
    for (const batch of fileBatches(ctx.files)) reports.push(await lint(ctx, batch));
    const diagnostics = reports.flatMap((report) => report.diagnostics);
    refuseUnexamined(
      'oxlint',
      diagnostics.flatMap((diagnostic) => toUnexamined(diagnostic, ctx.cwd) ?? []),
    );
    const problems = await toProblems(ctx, diagnostics);
    const reported = new Set(problems.map(({ location }) => location.file));
    const silentFiles = ctx.files.filter((file) => !reported.has(file));
    refuseUnexamined('oxlint', await findUnparsableFlow(ctx, silentFiles));
    return {
      problems: [
        ...problems,
        ...(await findMistakenForMinified(ctx)),
        ...(await findConfigProblems(ctx, reports)),
      ],
    };
  },
});
