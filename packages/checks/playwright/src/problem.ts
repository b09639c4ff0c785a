import { sep } from 'node:path';
import type { Problem } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import type { SuiteTelemetry } from '@sentiness/kit/telemetry';
import type { TestRun } from './report.js';
import { errorLines, headline } from './report.js';
import { triage } from './triage.js';

export type FailureContext = {
  readonly cwd: string;
  readonly references: readonly string[];
  readonly failsOnFlaky: boolean;
  readonly telemetry: SuiteTelemetry;
};

function advice(references: readonly string[]): string {
  return references.length > 0
    ? 'Look at the referenced files before you change the test or the code. "playwright show-trace" opens a .zip.'
    : "Rerun this test. To see the page, set use.screenshot to 'only-on-failure' in the Playwright config.";
}

/** The finding for a test that failed, or that passed only on a retry. */
export function toProblem(run: TestRun, context: FailureContext): Problem {
  const { cwd, references, failsOnFlaky, telemetry } = context;
  const failed = run.results.findLast(({ errors }) => errors.length > 0);
  const errors = (failed?.errors ?? []).map(({ message = '' }) => ({
    message: message.replaceAll(cwd + sep, ''),
  }));
  // A test that is marked with `test.fail()` and passes has no error.
  const cause = headline(errorLines({ errors })) ?? 'It passed, but is expected to fail.';
  const isFlaky = run.status === 'flaky';
  const where = run.projectName === '' ? '' : ` on ${run.projectName}`;
  return {
    ruleId: isFlaky ? 'playwright-test-flaky' : 'playwright-test-failed',
    severity: isFlaky && !failsOnFlaky ? 'warning' : 'error',
    message: `"${run.title}" ${isFlaky ? 'passed only on a retry' : 'failed'}${where}: ${cause}`,
    location: { file: projectPath(cwd, run.file), startLine: run.line, startColumn: run.column },
    discriminator: `[${run.projectName}] ${run.title}`,
    isNamed: true,
    references,
    triage: telemetry.triageOf(JSON.stringify(failed ?? '')) ?? triage(run, { errors }),
    suggestion: { kind: 'other', description: advice(references) },
  };
}
