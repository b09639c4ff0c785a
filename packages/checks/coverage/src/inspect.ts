import { type CheckContext, CheckFailure, type Inspection } from '@sentiness/check-sdk';
import { whyOutdated } from './freshness.js';
import { inspectTestRun, isIdle } from './from-tests.js';
import { changedAmong, type Judgement, judge } from './judge.js';
import type { CoverageOptions } from './options.js';
import { findReport, type ReportFile, readReport } from './report.js';
import { exclusionFilter, isTestCode, sourceFilter } from './source-files.js';

const USUAL_REPORTS = ['coverage/coverage-final.json', 'coverage/lcov.info'];

async function judgeReport(
  ctx: CheckContext,
  report: ReportFile,
  files: readonly string[],
  { thresholds }: CoverageOptions,
): Promise<Judgement & { readonly lineCoverage: number }> {
  const coverage = await readReport(ctx, report, files);
  const changedSources = changedAmong(ctx, files).filter(sourceFilter(coverage));
  const subject = { name: report.path, coverage, changedSources };
  const { lineCoverage, ...judged } = await judge(ctx, subject, thresholds);
  if (lineCoverage !== undefined) return { ...judged, lineCoverage };
  throw new CheckFailure(
    `${report.path} measures no line of this project. Rerun your tests with coverage, and see that the "report" and "exclude" options are right.`,
  );
}

/** An outdated report counts as none, or running the tests by hand would make the gate stricter. */
async function inspectOutsideReport(
  ctx: CheckContext,
  files: readonly string[],
  options: CoverageOptions,
): Promise<Inspection> {
  const candidates = options.report === undefined ? USUAL_REPORTS : [options.report];
  const report = await findReport(ctx, candidates);
  if (report === undefined) {
    return {
      skipReason: `no coverage report found at ${candidates.join(' or ')}. Run your tests with coverage; a run that fails may write none.`,
    };
  }
  const changed = changedAmong(ctx, files);
  try {
    const judged = await judgeReport(ctx, report, files, options);
    const { problems, lineCoverage, changeMetrics } = judged;
    const tests = changed.filter(isTestCode);
    const skipReason = await whyOutdated(ctx, report, [...judged.files, ...tests]);
    return skipReason ? { skipReason } : { problems, metrics: { lineCoverage, ...changeMetrics } };
  } catch (error) {
    // A report of no use cannot say which of the changed files bear on it.
    const skipReason = error instanceof CheckFailure && (await whyOutdated(ctx, report, changed));
    if (skipReason) return { skipReason };
    throw error;
  }
}

export async function inspectCoverage(
  ctx: CheckContext,
  options: CoverageOptions,
): Promise<Inspection> {
  const isExcluded = exclusionFilter(options.exclude);
  const files = ctx.files.filter((file) => !isExcluded(file));
  const tasks = options.report === undefined ? (ctx.coverage ?? []) : [];
  if (tasks.some(({ report }) => report) || (tasks.length > 0 && tasks.every(isIdle))) {
    return inspectTestRun(ctx, tasks, files, options);
  }
  const inspection = await inspectOutsideReport(ctx, files, options);
  const reasons = new Set(tasks.flatMap(({ reason }) => reason ?? []));
  return 'skipReason' in inspection
    ? { skipReason: [...reasons, inspection.skipReason].join(' Also, ') }
    : inspection;
}
