import { oneLine, shorten } from '@sentiness/kit';
import type { Report } from '../../model/report.js';
import { COULD_NOT_JUDGE, exitCodeFor } from '../../model/verdict.js';
import { headline } from '../../reporter/formats/wording.js';
import type { JobResult } from './job-store.js';
import { type Job, type JobError, VANISHED } from './schema.js';

const MAX_SUMMARY_LENGTH = 300;

/** How a job ended. */
export type Ending = Pick<Job, 'status' | 'exitCode' | 'summary'> &
  Partial<Pick<Job, 'treeHash' | 'changedDuringRun'>> & { readonly result: JobResult };

function summarize(text: string): string {
  return shorten(oneLine(text), MAX_SUMMARY_LENGTH);
}

function statusOf({ summary, checks }: Report): Job['status'] {
  if (summary.verdict !== 'error') return 'completed';
  return checks.some(({ errorCode, status }) => status === 'error' && errorCode === 'TIMEOUT')
    ? 'timed_out'
    : 'failed';
}

export function endingWithReport(report: Report): Ending {
  const { title, detail } = headline(report);
  const [first] = report.agentInstructions.mustFix;
  const summary = summarize(`${title}: ${detail}.${first ? ` First: ${first}` : ''}`);
  return { status: statusOf(report), exitCode: exitCodeFor(report), summary, result: report };
}

export function endingWithError(error: JobError): Ending {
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
