// One task, from top to bottom: choose, prepare, run, try again, and account for it.
import { join } from 'node:path';
import type { CheckContext, Inspection } from '@sentiness/check-sdk';
import { plural, shellCommand } from '@sentiness/kit';
import { readProjectPackages } from '@sentiness/kit/packages';
import { countOf, filesRun, refuseLostTests, whyAll, whyUnstarted } from './account.js';
import { browserTestsOf, definesLocators } from './browser-tests.js';
import { prepare, type Unprepared } from './prepare.js';
import { failedCommand, toProblem } from './problems.js';
import type { Selection } from './protocol.js';
import { changesReaching } from './reach.js';
import { type Results, resultsOf, withRetry } from './results.js';
import { start } from './start.js';
import { manifestOf, type Run, type Suite, type TestTask } from './suite.js';

function noteOn({ task }: Suite, text: string): string {
  return `Tests${task.folder === '.' ? '' : ` in ${task.folder}`}: ${text}.`;
}

function unaffected(ctx: CheckContext, { folder }: TestTask): Inspection {
  const note = `Tests: none ran${folder === '.' ? '' : ' in some packages'}, as the change cannot affect them. The slow tier runs all.`;
  return {
    problems: [],
    narrowedTo: [],
    ran: [],
    coverage: ctx.wantsCoverage ? { folder, isPartial: true } : undefined,
    details: { notes: [note] },
  };
}

async function unprepared(suite: Suite, { call, output, root }: Unprepared): Promise<Inspection> {
  const command = shellCommand(call.program, ...call.args);
  return {
    problems: [await failedCommand({ ...suite, root }, call, output)],
    incompleteReason: `The tests need \`${command}\` to pass in ${call.folder}. Fix that first.`,
  };
}

async function byExitCode(suite: Suite, first: Run): Promise<Inspection> {
  const { ctx, task } = suite;
  const coverage = first.coverage && { ...first.coverage, folder: task.folder, isPartial: false };
  const details = {
    notes: [noteOn(suite, `all ran, and ${task.program} tells only its exit code`)],
  };
  if (first.output.exitCode === 0)
    return { problems: (await browserTestsOf(suite))?.drift ?? [], coverage, details };
  const problem = await failedCommand(suite, task, first.output);
  if ((await start(suite, {})).output.exitCode === 0) {
    const message = `The suite is flaky, and passed only once in two tries. ${problem.message}`;
    const flaky = {
      ruleId: 'test-flaky',
      severity: 'warning',
      message,
      isAlwaysNew: true,
    } as const;
    return { problems: [{ ...problem, ...flaky }], coverage, details };
  }
  // As debt, it would excuse every later failure.
  const incompleteReason = `${task.program} fails, and does not say in which test. Fix it, or have it write JUnit. ${problem.message}`;
  return {
    problems: [problem],
    coverage,
    details,
    ...(!ctx.diffOnly && !ctx.isBase && { incompleteReason }),
  };
}

/** Tries the files that failed once more. Mocha's share one process, and may fail only together. */
async function settle(suite: Suite, selection: Selection, run: Run): Promise<Results> {
  const first = resultsOf(suite, run);
  const files = first.failures.filter(({ type }) => type !== 'test-flaky').map(({ file }) => file);
  if (files.length === 0) return first;
  const only = files.filter((file) => file !== undefined);
  const isApart =
    only.length === files.length && suite.task.program !== 'mocha' && !first.incompleteReason;
  const again = await start(suite, isApart ? { only } : selection);
  return again.isBare ? first : withRetry(first, resultsOf(suite, again), again.events);
}

async function judge(suite: Suite, selection: Selection): Promise<Inspection> {
  const { ctx, task } = suite;
  const run = await start(suite, selection, ctx.wantsCoverage);
  if (run.isBare) return byExitCode(suite, run);
  const { failures, incompleteReason } = await settle(suite, selection, run);
  const graph = run.events.find((event) => event.type === 'graph');
  const why = whyAll(suite, selection, graph);
  const [tests, ran] = [countOf(run), filesRun(suite, run)];
  if (why !== undefined && tests + failures.length === 0) await refuseLostTests(suite);

  const browser = await browserTestsOf(suite);
  const drift = browser?.drift ?? [];
  const problems = [...drift];
  for (const failure of failures) {
    const triage = browser?.triageOf(`${failure.fault.message}${failure.fault.stack}`);
    problems.push({ ...(await toProblem(suite, failure)), ...(triage && { triage }) });
  }
  const reached = [...ran, ...drift.map(({ location }) => location)].map(({ file }) => file);
  const files = why
    ? plural(ran.length, 'file')
    : `${ran.length} of ${plural(graph?.testFiles ?? 0, 'file')}`;
  const reason = why ? `all, as ${why}` : 'those that the change can affect';
  return {
    problems,
    ran,
    incompleteReason: incompleteReason ?? whyUnstarted(suite, run, failures, why !== undefined),
    narrowedTo: why ? undefined : [manifestOf(task), ...reached],
    coverage: run.coverage && { ...run.coverage, folder: task.folder, isPartial: !why },
    details: {
      notes: [noteOn(suite, `ran ${tests} in ${files}: ${reason}`)],
      suites: [{ folder: task.folder, runner: task.program, tests, files: ran.length, reason }],
    },
  };
}

export async function inspectTests(ctx: CheckContext, task: TestTask): Promise<Inspection> {
  const packages = await readProjectPackages(ctx);
  const changes = ctx.tier === 'slow' ? undefined : ctx.change?.files;
  const reaching = changes && (await changesReaching(ctx, task, packages, changes));
  if (reaching?.length === 0) return unaffected(ctx, task);

  const telemetry = join(await ctx.folders.scratch(), 'telemetry');
  const inPlace = { ctx, task, root: await ctx.fs.realpath(ctx.cwd), telemetry };
  const prepared = await prepare(inPlace, packages, reaching);
  if ('call' in prepared) return unprepared(inPlace, prepared);
  const { suite, changed } = prepared;
  const at = (files: readonly string[]): readonly string[] =>
    files.map((file) => join(suite.root, file));
  if (ctx.isBase) {
    // A failure that belongs to no test file is put on the manifest.
    const needsAll =
      ctx.files.includes(manifestOf(task)) || (await definesLocators(suite, ctx.files));
    return judge(suite, needsAll ? {} : { only: at(ctx.files) });
  }
  return judge(suite, changed ? { changed: at(changed) } : {});
}
