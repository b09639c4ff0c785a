import { isDeepStrictEqual } from 'node:util';
import { describeFailure, SentinessError } from '../../system/errors.js';
import { createLogger } from '../../system/host.js';
import { CANCELLED, type Ending, KILLED } from './ending.js';
import { hasProcess, type JobStore } from './job-store.js';
import { killTools } from './job-tools.js';
import { readQueue, withEnding, writeQueue } from './queue.js';
import { type Job, VANISHED } from './schema.js';

async function deliver(store: JobStore, job: Job): Promise<Job> {
  const before = readQueue(store, job.pendingPath);
  const items = withEnding(before, job, store.list());
  if (!isDeepStrictEqual(items, before)) await writeQueue(store, job.pendingPath, items);
  const delivered = await store.save({ ...job, isDelivered: true });
  const unread = new Set(items.filter(({ acked }) => !acked).map(({ jobId }) => jobId));
  store.prune((jobId) => jobId === job.jobId || unread.has(jobId));
  return delivered;
}

/** A queue that cannot be written must not hide the result. Every later reader tries again. */
async function tryToDeliver(store: JobStore, job: Job): Promise<Job> {
  try {
    return await deliver(store, job);
  } catch (error) {
    const { message } = describeFailure(error);
    createLogger(store.host).warn(`Job ${job.jobId} is not in the pending file yet. ${message}`);
    return job;
  }
}

async function record(store: JobStore, job: Job, ending: Ending): Promise<Job> {
  const { result, ...outcome } = job.isCancelling ? CANCELLED : ending;
  await store.saveResult(job.jobId, result);
  const completedAt = new Date().toISOString();
  return store.save({ ...job, ...outcome, completedAt, isDelivered: false });
}

/** The first ending stands, unless it came from a reader that could not see the job's process. */
export function endJob(store: JobStore, { jobId, pendingPath }: Job, ending: Ending): Promise<Job> {
  return store.locked(async () => {
    const known = { ...store.get(jobId), pendingPath };
    const isOpen = known.status === 'running' || (known.exitCode === VANISHED && ending !== KILLED);
    const job = isOpen ? await record(store, known, ending) : known;
    return job.isDelivered ? job : tryToDeliver(store, job);
  });
}

/** Does for a job whatever its process did not live to do. */
export async function settle(store: JobStore, job: Job): Promise<Job> {
  if (job.isDelivered || (job.status === 'running' && hasProcess(job))) return job;
  await killTools(store, job.jobId);
  return endJob(store, job, KILLED);
}

/** `pendingPath` is today's, which may not be the one that a job started with. */
export async function settleAll(store: JobStore, pendingPath: string): Promise<void> {
  for (const job of store.list()) {
    const { status, isDelivered } = await settle(store, { ...job, pendingPath });
    if (status === 'running' || isDelivered) continue;
    const message = `${pendingPath} lacks the result of job ${job.jobId}. Fix the file, or make it writable. \`sentiness status ${job.jobId}\` shows that result.`;
    throw new SentinessError('PENDING_INVALID', message);
  }
}
