import {
  type CheckContext,
  CheckFailure,
  detectTool,
  type Location,
  type Problem,
  type Severity,
} from '@sentiness/check-sdk';
import { type SourceReader, sourceReader } from '@sentiness/kit';
import { syntaxErrors } from '@sentiness/kit/syntax-errors';
import { readStatedConfig, type StatedConfig } from './config.js';
import { hintProblems } from './hints.js';
import { type Issue, type Report, runKnip } from './report.js';
import { ruleFor } from './rules.js';
import { isScripted, KNIP } from './tool.js';

const KEEP_US =
  'knip sees no use of sentiness. Call it in a script, or list it in "ignoreDependencies".';

/**
 * knip's default is "error" for nearly everything. That counts where it fails one of the project's
 * scripts, and otherwise only where it is stated.
 */
function severityOf(
  { task }: CheckContext,
  { type, severity }: Issue,
  { isRejected }: Report,
  { rules }: StatedConfig,
): Severity {
  if ((severity ?? rules[type]) === 'warn') return 'warning';
  if (isScripted(task)) return isRejected ? 'error' : 'warning';
  return rules[type] === 'error' ? 'error' : ruleFor(type).severity;
}

async function locationOf(ctx: CheckContext, issue: Issue, read: SourceReader): Promise<Location> {
  const file = issue.filePath;
  const { line, col } = issue.line === undefined ? (issue.symbols?.[0] ?? issue) : issue;
  const followsBom = line === 1 && (await read(file)).hasBom;
  const countsBom = followsBom && !(await detectTool(ctx, KNIP)).version?.startsWith('5.');
  return { file, startLine: line, startColumn: col && Math.max(countsBom ? col - 1 : col, 1) };
}

function nameOf({ symbol, symbols, parentSymbol }: Issue): string {
  if (symbols !== undefined) return symbols.map((each) => each.symbol).join(', ');
  return parentSymbol === undefined ? symbol : `${parentSymbol}.${symbol}`;
}

/** Hooks and agents start Sentiness where knip does not look, and it is running right now. */
function isAboutUs({ type, symbol }: Issue): boolean {
  return symbol === 'sentiness' && ruleFor(type).id === 'unused-dependency';
}

async function issueProblems(
  ctx: CheckContext,
  report: Report,
  stated: StatedConfig,
): Promise<readonly Problem[]> {
  const read = sourceReader(ctx.fs);
  const toProblem = async (issue: Issue): Promise<Problem> => {
    const rule = ruleFor(issue.type);
    return {
      ruleId: rule.id,
      severity: severityOf(ctx, issue, report, stated),
      message: isAboutUs(issue) ? KEEP_US : rule.describe(nameOf(issue)),
      location: await locationOf(ctx, issue, read),
      ...(rule.isAboutPackage && { discriminator: issue.symbol, isNamed: true }),
    };
  };
  const issues = report.issues.filter((issue) => isScripted(ctx.task) || !isAboutUs(issue));
  return Promise.all(issues.map(toProblem));
}

export async function findDeadCode(ctx: CheckContext): Promise<readonly Problem[]> {
  const report = await runKnip(ctx);
  if (report.examined === 0 && report.issues.length === 0) {
    throw new CheckFailure(
      'knip found no file to examine. Set "entry" and "project" in its config.',
    );
  }
  const stated = await readStatedConfig(ctx);
  const problems = [
    ...(await issueProblems(ctx, report, stated)),
    ...hintProblems(ctx.task, report, stated.file),
  ];
  const isExplained = problems.some(({ severity }) => severity === 'error');
  if (isScripted(ctx.task) && report.isRejected && !isExplained) {
    throw new CheckFailure('knip failed without naming a problem. Run it by hand, and fix that.');
  }
  return [...problems, ...(await syntaxErrors(ctx.fs, ctx.files, KNIP.name, stated.ignored))];
}
