import type { Problem, Severity } from '@sentiness/check-sdk';
import { type Position, SourceText } from '@sentiness/kit';
import { isUndetected, type Mutant, type Report } from './report.js';

const MAX_QUOTE_LENGTH = 100;

function quote(code: string): string {
  const line = code.replace(/\s*\n\s*/g, ' ');
  const cut = line.slice(0, MAX_QUOTE_LENGTH).replace(/\S*$/, '…');
  return `\`${line.length > MAX_QUOTE_LENGTH ? cut : line}\``;
}

/** Stryker counts a BOM as a column. */
function withoutBom({ line, column }: Position, source: SourceText): Position {
  return { line, column: source.hasBom && line === 1 ? column - 1 : column };
}

function toProblem(file: string, source: SourceText, mutant: Mutant, severity: Severity): Problem {
  const start = withoutBom(mutant.location.start, source);
  const end = withoutBom(mutant.location.end, source);
  const original = source.text.slice(source.offsetAt(start), source.offsetAt(end));
  const mutation = `${quote(original)} is replaced by ${quote(mutant.replacement)}`;
  const why = mutant.status === 'NoCoverage' ? ' No test runs this code.' : '';
  return {
    // One rule for both statuses, or a first weak test would turn old debt into a new finding.
    ruleId: 'stryker-survived',
    severity,
    message: `No test fails when ${mutation} (${mutant.mutatorName}).${why}`,
    location: {
      file,
      startLine: start.line,
      startColumn: start.column,
      endLine: end.line,
      endColumn: end.column,
    },
    discriminator: mutant.mutatorName,
    suggestion: { kind: 'add-test', description: 'Add a test that fails on this replacement.' },
  };
}

/** A problem for each mutant that the tests did not detect. */
export function survivors({ files }: Report, severity: Severity): readonly Problem[] {
  return Object.entries(files).flatMap(([file, { source, mutants }]) => {
    const text = new SourceText(source);
    return mutants.filter(isUndetected).map((mutant) => toProblem(file, text, mutant, severity));
  });
}
