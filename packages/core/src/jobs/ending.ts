import { headline } from '../reporter/formats/wording.js';
import type { CheckReport, Report } from '../reporter/schema.js';
import { exitCodeFor } from '../reporter/verdict.js';
import { oneLine, shorten } from '../text/plain-text.js';
import type { JobResult } from './job-store.js';
import { type Failure, type Job, VANISHED } from './schema.js';

export const COULD_NOT_JUDGE = 3;
const MAX_SUMMARY_LENGTH = 300;

/** How a job ended. */
export type Ending = Pick<Job, 'status' | 'exitCode' | 'summary'> &
  Partial<Pick<Job, 'treeHash' | 'changedDuringRun'>> & { readonly result: JobResult };

function summarize(text: string): string {
  return shorten(oneLine(text), MAX_SUMMARY_LENGTH);
}

function hasTimedOut({ errorMessage }: CheckReport): boolean {
  return /^\S+ timed out after \d/.test(errorMessage ?? '');
}

function statusOf({ summary, checks }: Report): Job['status'] {
  if (summary.verdict !== 'error') return 'completed';
  return checks.some(hasTimedOut) ? 'timed_out' : 'failed';
}

export function endingWithReport(report: Report): Ending {
  const { title, detail } = headline(report);
  const [first] = report.agentInstructions.mustFix;
  const summary = summarize(`${title}: ${detail}.${first ? ` First: ${first}` : ''}`);
  return { status: statusOf(report), exitCode: exitCodeFor(report), summary, result: report };
}

export function endingWithError(error: Failure): Ending {
  const summary = summarize(`Could not judge: ${error.message}`);
  return { status: 'failed', exitCode: COULD_NOT_JUDGE, summary, result: { error } };
}

export const CANCELLED: Ending = {
  ...endingWithError({ code: 'CANCELLED', message: 'The job was cancelled.' }),
  status: 'cancelled',
};

/** A signal that did not come from `cancel`, as when the machine shuts down. */
export const STOPPED: Ending = endingWithError({
  code: 'CANCELLED',
  message: 'The job was stopped from outside, so nothing was judged. Start it again.',
});

export const KILLED: Ending = {
  ...endingWithError({
    code: 'JOB_KILLED',
    message: 'The job was killed, or crashed. See stderr.log in its folder, and start it again.',
  }),
  exitCode: VANISHED,
};
