// What the runs of a suite come to: a run that broke off is told from one that failed, and a failure from a flake.
import { join } from 'node:path';
import { toolFailure } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import { framesOf } from './problems.js';
import type { Event, Failure } from './protocol.js';
import type { Run, Suite } from './suite.js';
import { isTestCode } from './tool.js';

export type Results = {
  readonly failures: readonly Failure[];
  /** Why tests that should have run did not. */
  readonly incompleteReason?: string | undefined;
};

const UNCAUGHT = /^Node\.js v\d|Exception during run|^\w*Error\b.*\n\s+at /m;

/** The error that ended a runner's process, if it is one of the tests' own. */
function uncaughtIn(suite: Suite, { events, output: { stderr } }: Run): Failure | undefined {
  if (!UNCAUGHT.test(stderr)) return undefined;
  const { ctx, root } = suite;
  const started = events.flatMap(
    (event) => ((event.type === 'start' || event.type === 'crash') && event.file) || [],
  );
  const named = ctx.projectFiles.find(
    (file) => isTestCode(file) && stderr.includes(join(root, file)),
  );
  const frames = framesOf(suite, stderr);
  const file = named ? join(root, named) : frames.length > 0 ? started.at(-1) : undefined;
  // Mocha loads every file before it starts its reporter.
  const isLoading = events.length === 0;
  if (isLoading ? suite.task.program !== 'mocha' || !named : !file && frames.length === 0)
    return undefined;
  const fault = { message: stderr, stack: stderr };
  return { type: isLoading ? 'load-failed' : 'unhandled-error', file, names: [], fault };
}

/** Throws if the runner broke off, and no test is to blame. */
export function resultsOf(suite: Suite, run: Run): Results {
  const { events, output } = run;
  const { program } = suite.task;
  const failures = events.filter((event) => 'fault' in event);
  const crash = events.find((event) => event.type === 'crash');
  const hasEnded = crash === undefined && events.some(({ type }) => type === 'end');
  const isExplained = output.exitCode === 0 || failures.some(({ type }) => type !== 'test-flaky');
  if (hasEnded && isExplained) return { failures };

  const uncaught = uncaughtIn(suite, run);
  if (uncaught !== undefined) {
    const incompleteReason = `An error ended ${program} before all tests had run. Fix that first.`;
    return { failures: [...failures, uncaught], ...(!hasEnded && { incompleteReason }) };
  }
  const where = crash?.file ? ` in ${projectPath(suite.root, crash.file)}` : '';
  const what = hasEnded
    ? `exited with code ${output.exitCode}, though no test failed`
    : 'stopped before its tests had run';
  throw toolFailure(program, crash ? `crashed${where} (${crash.message})` : what, output);
}

function keyOf({ type, file, names }: Failure): string {
  return JSON.stringify([type === 'test-failed', file, names]);
}

/** What failed in only one of two tries is flaky. */
export function withRetry(first: Results, second: Results, events: readonly Event[]): Results {
  if (second.incompleteReason !== undefined && first.incompleteReason === undefined) return first;
  const isFailing = ({ failures }: Results, failure: Failure): boolean =>
    failures.some((other) => other.type !== 'test-flaky' && keyOf(other) === keyOf(failure));
  const passed = new Set(
    events.flatMap((event) =>
      event.type === 'passed' ? JSON.stringify([true, event.file, event.names]) : [],
    ),
  );
  // A test that the second try never reached has not passed.
  const hasPassed = (failure: Failure): boolean =>
    failure.type === 'test-failed'
      ? passed.has(keyOf(failure)) && !isFailing(second, failure)
      : !isFailing(second, failure);
  const asFlaky = (failure: Failure): Failure => ({ ...failure, type: 'test-flaky' });
  return {
    failures: [
      ...first.failures.map((failure) => (hasPassed(failure) ? asFlaky(failure) : failure)),
      ...second.failures
        .filter((failure) => !isFailing(first, failure))
        .map((failure) =>
          first.failures.some(({ type }) => type !== 'test-failed') ? failure : asFlaky(failure),
        ),
    ],
    incompleteReason: second.incompleteReason && first.incompleteReason,
  };
}
