import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  type CheckMetrics,
  type Inspection,
  type Problem,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { excerpt, readIfPresent } from '@sentiness/kit';
import { SuiteTelemetry } from '@sentiness/kit/telemetry';
import { toProblem } from './problem.js';
import { referencesOf } from './references.js';
import { type Report, reportSchema, type TestRun, testRuns } from './report.js';
import { PLAYWRIGHT } from './tool.js';

type SuiteResult = { readonly report: Report; readonly exitCode: number };

const telemetryIn = (output: string): string => `${output}-telemetry`;

async function runSuite(
  ctx: CheckContext,
  extraArgs: readonly string[],
  output: string,
): Promise<SuiteResult> {
  const reportPath = join(await ctx.folders.scratch(), 'playwright.json');
  const args = [
    'test',
    ...extraArgs,
    '--reporter=json',
    `--output=${output}`,
    // `.only` would drop the other tests from the report without a trace.
    '--forbid-only',
    // A missing snapshot would be written into the project, and pass the next time.
    '--update-snapshots=none',
  ];
  const env = {
    PLAYWRIGHT_JSON_OUTPUT_FILE: reportPath,
    SENTINESS_TELEMETRY_DIR: telemetryIn(output),
  };
  const result = await runTool(ctx, PLAYWRIGHT, args, { env });
  const text = await readIfPresent(ctx.fs, reportPath);
  if (text === undefined) throw toolFailure(PLAYWRIGHT.name, 'wrote no report', result);
  const report = await parseJson(reportSchema, text, "Playwright's report");
  return { report, exitCode: result.exitCode };
}

/** Why the suite did not run to its end, if it did not. */
function unfinishedReason({ errors }: Report, runs: readonly TestRun[]): string | undefined {
  if (errors.length > 0) {
    const said = excerpt(errors.map(({ message }) => message).join('\n'));
    return `Playwright could not run all tests. Run it by hand and fix what stops it. It said:\n${said}`;
  }
  const notRun = runs.filter((run) => run.status === 'skipped' && run.expectedStatus !== 'skipped');
  const [first] = notRun;
  return (
    first &&
    `${notRun.length} of ${runs.length} tests did not run, such as "${first.title}". Fix the failure that stopped them.`
  );
}

function metricsOf(runs: readonly TestRun[]): CheckMetrics {
  const count = (wanted: TestRun['status']): number =>
    runs.filter(({ status }) => status === wanted).length;
  const [passed, failed] = [count('expected'), count('unexpected')];
  return {
    testsExpected: passed,
    testsUnexpected: failed,
    testsFlaky: count('flaky'),
    testsSkipped: count('skipped'),
    passRate: failed === 0 ? 100 : Math.floor((passed * 10_000) / (passed + failed)) / 100,
  };
}

export async function inspectSuite(
  ctx: CheckContext,
  extraArgs: readonly string[],
): Promise<Inspection> {
  // Playwright empties its output folder, so each run gets one of its own.
  const output = join(await ctx.folders.artifacts(), `playwright-${randomUUID().slice(0, 8)}`);
  const { report, exitCode } = await runSuite(ctx, extraArgs, output);
  const runs = testRuns(report);

  const cwd = await ctx.fs.realpath(ctx.cwd);
  const failed = runs.filter(({ status }) => status === 'unexpected' || status === 'flaky');
  const failsOnFlaky = report.config.failOnFlakyTests ?? false;
  const telemetry = await SuiteTelemetry.in(telemetryIn(output));
  const problems: Problem[] = [];
  for (const run of failed) {
    const references = await referencesOf(ctx, run, { cwd, output });
    problems.push(toProblem(run, { cwd, references, failsOnFlaky, telemetry }));
  }

  const drift = telemetry.driftProblems(cwd, ctx.projectFiles, 'package.json');
  const incompleteReason = unfinishedReason(report, runs);
  if (incompleteReason !== undefined) {
    if (problems.length === 0) throw new CheckFailure(incompleteReason);
    return { problems: [...problems, ...drift], incompleteReason };
  }
  if (runs.every(({ status }) => status === 'skipped')) {
    throw new CheckFailure('Playwright ran no test. See to its testDir, filters and skips.');
  }
  if (exitCode !== 0 && !problems.some(({ severity }) => severity === 'error')) {
    throw new CheckFailure('Playwright failed, yet reports no failed test. Run it by hand.');
  }
  return { problems: [...problems, ...drift], metrics: metricsOf(runs) };
}
