import type { Problem } from '@sentiness/check-sdk';
import { percentCovered, type Tally } from './measure.js';

const MAX_NAMED_RANGES = 20;

/** Ascending lines as `lines 3-5, 9`. */
function nameLines(lines: readonly number[]): string {
  const ranges: { readonly start: number; end: number }[] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last?.end === line - 1) last.end = line;
    else ranges.push({ start: line, end: line });
  }
  const named = ranges
    .slice(0, MAX_NAMED_RANGES)
    .map(({ start, end }) => (start === end ? `${start}` : `${start}-${end}`));
  const rest = ranges.length > named.length ? ` and more, ${lines.length} in all` : '';
  return `${lines.length === 1 ? 'line' : 'lines'} ${named.join(', ')}${rest}`;
}

function shortfall(counted: Tally, threshold: number, subject: string): string {
  const share = `${percentCovered([counted])}% of ${subject}`;
  return `Tests run ${share}, and ${threshold}% is required. Not covered: ${nameLines(counted.uncovered)}.`;
}

export function fileProblem(counted: Tally, threshold: number): Problem {
  return {
    ruleId: 'coverage-below-threshold',
    severity: 'error',
    message: shortfall(counted, threshold, "this file's lines"),
    location: { file: counted.file },
    suggestion: { kind: 'add-test', description: 'Add tests that run the lines not covered.' },
  };
}

export function changedLinesProblem(counted: Tally, threshold: number): Problem {
  return {
    ...fileProblem(counted, threshold),
    message: shortfall(counted, threshold, 'the changed lines'),
    location: { file: counted.file, startLine: counted.uncovered[0] },
    discriminator: 'changed lines',
    isAlwaysNew: true,
  };
}

export function unmeasuredProblem({ file, uncovered }: Tally, reportName: string): Problem {
  return {
    ruleId: 'coverage-file-unmeasured',
    severity: 'error',
    message: `This changed file is not in ${reportName}, so no test is known to load it. Not covered: ${nameLines(uncovered)}.`,
    location: { file, startLine: uncovered[0] },
    suggestion: {
      kind: 'add-test',
      description:
        'Add a test that runs this file. One that is unmeasured on purpose belongs in the "exclude" option.',
    },
    isAlwaysNew: true,
  };
}
