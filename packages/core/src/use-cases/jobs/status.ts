import { setTimeout as delay } from 'node:timers/promises';
import { killTree } from '@sentiness/kit/processes';
import type { Report } from '../../model/report.js';
import { withProject } from '../../project/project.js';
import { SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { settle } from './end-job.js';
import { hasProcess, JobStore } from './job-store.js';
import { killOrphans } from './job-tools.js';
import type { Job, JobError } from './schema.js';
import { staleTest } from './staleness.js';

// Asking about a process takes a program on macOS, and a slow one on Windows.
const POLL_MS = { linux: 100, win32: 2000, other: 500 };

/** A job as users see it. */
export type JobStatus = Pick<
  Job,
  | 'jobId'
  | 'status'
  | 'tier'
  | 'pid'
  | 'startedAt'
  | 'completedAt'
  | 'exitCode'
  | 'summary'
  | 'treeHash'
  | 'jobDir'
  | 'resultPath'
> & { readonly stale: boolean; readonly error?: JobError; readonly report?: Report };

async function statusOf(store: JobStore, known: Job): Promise<JobStatus> {
  const job = await settle(store, known);
  const { jobId, status, tier, pid, startedAt, completedAt, exitCode, summary, treeHash } = job;
  const stale = await withProject(store.host, (now) => staleTest(now, job.pendingPath)(job));
  const result = status === 'running' ? undefined : store.result(jobId);
  return {
    ...{ jobId, status, exitCode, stale, summary, tier, treeHash, pid, startedAt, completedAt },
    jobDir: store.pathOf(jobId),
    resultPath: store.resultPath(jobId),
    ...(result && ('error' in result ? result : { report: result })),
  };
}

function latestId(store: JobStore): string {
  const jobId = store.ids().at(-1);
  if (jobId !== undefined) return jobId;
  const message = 'There is no job yet. Start one with `sentiness check --background`.';
  throw new SentinessError('JOB_NOT_FOUND', message);
}

function pollInterval(): number {
  const { platform } = process;
  return POLL_MS[platform === 'linux' || platform === 'win32' ? platform : 'other'];
}

async function waitForProcess(store: JobStore, job: Job): Promise<void> {
  if (!hasProcess(job)) return;
  do {
    if (store.host.signal.aborted) {
      const message = `The wait was cancelled. The job goes on until \`sentiness cancel ${job.jobId}\`.`;
      throw new SentinessError('CANCELLED', message);
    }
    await delay(pollInterval());
  } while (hasProcess(job));
  killOrphans(store, job.jobId);
}

export type StatusQuery = {
  /** By default, the latest job. */
  readonly jobId?: string | undefined;
  readonly shouldWait?: boolean | undefined;
};

export async function jobStatus(host: Host, query: StatusQuery): Promise<JobStatus> {
  const store = await JobStore.open(host);
  const jobId = query.jobId ?? latestId(store);
  if (query.shouldWait) await waitForProcess(store, store.get(jobId));
  return statusOf(store, store.get(jobId));
}

/** Ends a job and its tools. One that has already ended keeps its result. */
export async function cancelJob(host: Host, jobId: string): Promise<JobStatus> {
  const store = await JobStore.open(host);
  const known = store.get(jobId);
  if (known.status === 'running' && hasProcess(known)) {
    await store.locked(async () => {
      const job = store.get(jobId);
      if (job.status === 'running') await store.save({ ...job, isCancelling: true });
    });
    if (hasProcess(known)) await killTree(known.pid);
    await waitForProcess(store, known);
  }
  return statusOf(store, store.get(jobId));
}
