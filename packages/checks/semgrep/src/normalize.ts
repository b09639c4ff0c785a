import type { CheckContext, Problem, Severity } from '@sentiness/check-sdk';
import { type SourceText, sourceReader, spanning } from '@sentiness/kit';
import { isSyntaxError, type Match, type Report, type ScanError } from './report.js';

/** Any other level is a warning. */
const SEVERITIES: Readonly<Record<string, Severity>> = {
  CRITICAL: 'error',
  HIGH: 'error',
  ERROR: 'error',
  LOW: 'info',
  INFO: 'info',
  EXPERIMENT: 'info',
  INVENTORY: 'info',
};

function matchProblem({ check_id, path, start, end, extra }: Match, source: SourceText): Problem {
  const references = extra.metadata.references.filter((each) => /^https?:\/\//.test(each));
  return {
    ruleId: check_id,
    severity: SEVERITIES[extra.severity] ?? 'warning',
    message: extra.message.trim(),
    location: spanning(
      path,
      source.positionAtByte(start.offset),
      source.positionAtByte(end.offset),
    ),
    suggestion: extra.fix
      ? { kind: 'refactor', description: `Replace it with: ${extra.fix}` }
      : undefined,
    references: references.length > 0 ? references : undefined,
  };
}

function syntaxProblem({ path, spans }: ScanError & { readonly path: string }): Problem {
  return {
    ruleId: 'parse-error',
    severity: 'error',
    message: 'semgrep cannot parse this code, so its rules did not see it.',
    location: { file: path, startLine: spans?.[0]?.start.line },
  };
}

export async function toProblems(ctx: CheckContext, report: Report): Promise<readonly Problem[]> {
  const read = sourceReader(ctx.fs);
  const problems: Problem[] = [];
  for (const match of report.results.filter(({ extra }) => !extra.is_ignored)) {
    problems.push(matchProblem(match, await read(match.path)));
  }
  return [...problems, ...report.errors.filter(isSyntaxError).map(syntaxProblem)];
}
