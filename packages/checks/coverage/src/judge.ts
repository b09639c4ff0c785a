import type { CheckContext, Problem } from '@sentiness/check-sdk';
import type { Coverage } from './formats.js';
import { isBelow, measureChange, measureFiles, percentCovered } from './measure.js';
import type { CoverageOptions } from './options.js';
import { changedLinesProblem, fileProblem, unmeasuredProblem } from './problems.js';

/** What to hold to the thresholds. */
type Subject = {
  /** What messages call it. */
  readonly name: string;
  readonly coverage: Coverage;
  /** The changed files that belong in it, whether it has them or not. */
  readonly changedSources: readonly string[];
};

export type Judgement = {
  readonly problems: readonly Problem[];
  /** `undefined` if no line is measured. */
  readonly lineCoverage: number | undefined;
  readonly changeMetrics: { readonly diffLineCoverage?: number };
  /** The files that it rests on: those with changed code, or without a base, all that are measured. */
  readonly files: readonly string[];
};

export function changedAmong({ change }: CheckContext, files: readonly string[]): string[] {
  const changed = new Set(change?.files.map(({ path }) => path));
  return files.filter((file) => changed.has(file));
}

export async function judge(
  ctx: CheckContext,
  { name, coverage, changedSources }: Subject,
  thresholds: CoverageOptions['thresholds'],
): Promise<Judgement> {
  const { change } = ctx;
  const whole = await measureFiles(ctx, coverage);
  const changed = change ? await measureChange(ctx, change, changedSources, coverage) : [];
  const fileProblems = whole
    .filter((counted) => isBelow(thresholds.lineCoverage, counted))
    .map((counted) => fileProblem(counted, thresholds.lineCoverage));
  const changeProblems = changed
    .filter((counted) => isBelow(thresholds.diffLineCoverage, counted))
    .map((counted) =>
      coverage.has(counted.file)
        ? changedLinesProblem(counted, thresholds.diffLineCoverage)
        : unmeasuredProblem(counted, name),
    );
  const diffLineCoverage = percentCovered(changed);
  return {
    problems: [...changeProblems, ...fileProblems],
    lineCoverage: percentCovered(whole),
    changeMetrics: diffLineCoverage === undefined ? {} : { diffLineCoverage },
    files: (change ? changed : whole).map(({ file }) => file),
  };
}
