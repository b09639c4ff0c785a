import { type CheckContext, CheckFailure, type Inspection } from '@sentiness/check-sdk';
import { requireFreshReport } from './freshness.js';
import { isBelow, measureChange, measureFiles, percentCovered } from './measure.js';
import type { CoverageOptions } from './options.js';
import { changedLinesProblem, fileProblem, unmeasuredProblem } from './problems.js';
import { findReport, readReport } from './report.js';
import { exclusionFilter, sourceFilter } from './source-files.js';

const USUAL_REPORTS = ['coverage/coverage-final.json', 'coverage/lcov.info'];

export async function inspectCoverage(
  ctx: CheckContext,
  { report: reportOption, exclude, thresholds }: CoverageOptions,
): Promise<Inspection> {
  const candidates = reportOption === undefined ? USUAL_REPORTS : [reportOption];
  const report = await findReport(ctx, candidates);
  if (report === undefined) {
    return {
      skipReason: `no coverage report found at ${candidates.join(' or ')}. Run your tests with coverage; a run that fails may write none.`,
    };
  }

  const isExcluded = exclusionFilter(exclude);
  const files = ctx.files.filter((file) => !isExcluded(file));
  const coverage = await readReport(ctx, report, files);
  const whole = await measureFiles(ctx, coverage);
  const lineCoverage = percentCovered(whole);
  if (lineCoverage === undefined) {
    throw new CheckFailure(
      `${report.path} measures no line of this project. Rerun your tests with coverage, and see that the "report" and "exclude" options are right.`,
    );
  }

  const { change } = ctx;
  const changedFiles = new Set(change?.files.map(({ path }) => path));
  const sources = files.filter((file) => changedFiles.has(file)).filter(sourceFilter(coverage));
  const changed = change ? await measureChange(ctx, change, sources, coverage) : [];
  // Without a base, any measured file may have changed.
  const judgedFiles = (change ? changed : whole).map(({ file }) => file);
  await requireFreshReport(ctx, report, judgedFiles);

  const fileProblems = whole
    .filter((counted) => isBelow(thresholds.lineCoverage, counted))
    .map((counted) => fileProblem(counted, thresholds.lineCoverage));
  const changeProblems = changed
    .filter((counted) => isBelow(thresholds.diffLineCoverage, counted))
    .map((counted) =>
      coverage.has(counted.file)
        ? changedLinesProblem(counted, thresholds.diffLineCoverage)
        : unmeasuredProblem(counted, report.path),
    );
  const diffLineCoverage = percentCovered(changed);
  return {
    problems: [...changeProblems, ...fileProblems],
    metrics: { lineCoverage, ...(diffLineCoverage !== undefined && { diffLineCoverage }) },
  };
}
