// Coverage that the tests measured in this very run, and which so cannot be outdated.
import { posix, resolve } from 'node:path';
import type { CheckContext, Inspection, TestCoverage } from '@sentiness/check-sdk';
import { groupBy, isUnder, plural, projectPath } from '@sentiness/kit';
import { type Coverage, parseCoverage, recordHits } from './formats.js';
import { changedAmong, judge } from './judge.js';
import type { CoverageOptions } from './options.js';
import { isTestCode, looksLikeSource, sourceFilter } from './source-files.js';

const NAME = "the tests' coverage";

/** The change can affect none of its tests, so none ran. */
export function isIdle({ report, reason, isPartial }: TestCoverage): boolean {
  return isPartial && report === undefined && reason === undefined;
}

/** What all tasks measured of these files. A line is covered if any of them ran it. */
async function mergeReports(
  ctx: CheckContext,
  tasks: readonly TestCoverage[],
  files: ReadonlySet<string>,
): Promise<Coverage> {
  const merged = new Map<string, Map<number, number>>();
  for (const { folder, report } of tasks) {
    if (report === undefined) continue;
    const name = `The coverage of the tests in ${folder}`;
    const roots = [report.root, await ctx.fs.realpath(report.root)];
    for (const [path, hits] of await parseCoverage(await ctx.fs.readFile(report.path), name)) {
      const file = roots
        .map((root) => projectPath(root, resolve(root, folder, path)))
        .find((one) => files.has(one));
      // Node measures the tests themselves too.
      if (file === undefined || isTestCode(file)) continue;
      const lines = merged.get(file) ?? new Map<number, number>();
      for (const [line, count] of hits) recordHits(lines, line, count);
      merged.set(file, lines);
    }
  }
  return merged;
}

/** The tasks of the nearest folder above a file that has any. */
function ownersOf(file: string, tasks: readonly TestCoverage[]): readonly TestCoverage[] {
  const above = tasks.filter(({ folder }) => isUnder(folder, file));
  return above.filter(({ folder }) => above.every((other) => isUnder(other.folder, folder)));
}

/** Why a file cannot be judged: tests of its own folder may run it without being measured. */
function whyUnknown(
  file: string,
  tasks: readonly TestCoverage[],
  coverage: Coverage,
): string | undefined {
  const owners = ownersOf(file, tasks);
  const blind = owners.find((task) => task.report === undefined && !isIdle(task));
  const isMeasured = owners.some(({ report }) => report);
  if (blind && !(isMeasured && coverage.has(file))) {
    return blind.reason ?? `The tests in ${blind.folder} measured nothing.`;
  }
  const isUntested = owners.length > 0 && !isMeasured && !coverage.has(file);
  return isUntested ? 'No test had to run.' : undefined;
}

function noteOn(why: string, [first, ...others]: readonly string[]): string {
  const more = others.length > 0 ? ` and ${plural(others.length, 'more file')}` : '';
  return `The coverage of ${first}${more} is not judged. ${why}`;
}

export async function inspectTestRun(
  ctx: CheckContext,
  tasks: readonly TestCoverage[],
  files: readonly string[],
  { thresholds }: CoverageOptions,
): Promise<Inspection> {
  const merged = await mergeReports(ctx, tasks, new Set(files));
  const why = (file: string): string | undefined => whyUnknown(file, tasks, merged);
  const isPartial = tasks.some((task) => task.isPartial);
  const changed = changedAmong(ctx, files);
  // Every test that can reach a changed file ran, which is not so for the other files.
  const known = new Set((isPartial ? changed : files).filter((file) => why(file) === undefined));
  const coverage = new Map([...merged].filter(([file]) => known.has(file)));

  // A few tests may load too little to show where the sources are.
  const sourceFolders = tasks.flatMap(({ folder, report }) =>
    report ? posix.join(folder, 'src') : [],
  );
  const isSource = sourceFilter(merged, sourceFolders);
  const changedSources = changed.filter((file) => known.has(file) && isSource(file));
  const judged = await judge(ctx, { name: NAME, coverage, changedSources }, thresholds);
  const { problems, lineCoverage, changeMetrics } = judged;
  const unknown = changed.filter((file) => !known.has(file) && looksLikeSource(file));
  const notes = [...groupBy(unknown, (file) => why(file) ?? '')].map((group) => noteOn(...group));
  const details = notes.length > 0 ? { notes } : undefined;

  if (!isPartial && lineCoverage === undefined) {
    return {
      skipReason: `the tests measured no line of this project. See that the runner's coverage settings and the "exclude" option leave some in.`,
    };
  }
  const isNarrowed = isPartial || files.some((file) => !known.has(file) && looksLikeSource(file));
  return isNarrowed || lineCoverage === undefined
    ? { problems, metrics: changeMetrics, narrowedTo: [...known], details }
    : { problems, metrics: { lineCoverage, ...changeMetrics } };
}
