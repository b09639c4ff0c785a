import { randomBytes } from 'node:crypto';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { startDetached, startOf } from '@sentiness/kit/processes';
import { runIdAt } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import { findBase, subjectOf } from '../../project/sides.js';
import { withoutHookVariables } from '../../project/snapshot/git.js';
import { loadChecks } from '../../runner/plan/checks.js';
import { tierToRun } from '../../runner/plan/request.js';
import { loadConfig } from '../../services/registry/load-check.js';
import { SentinessError } from '../../system/errors.js';
import { hasProcess, JobStore } from './job-store.js';
import { pendingPathOf, readQueue } from './queue.js';
import { type Job, SCHEMA_VERSION } from './schema.js';
import { treeHashFor } from './staleness.js';
import { isSameWork, type JobRequest, workFor } from './work.js';

type Order = Pick<Job, 'work' | 'treeHash' | 'baseCommit' | 'pendingPath'>;

/** Finds a wrong request out while someone is still there to hear of it. */
async function orderFor(project: Project, request: JobRequest): Promise<Order> {
  const subject = await subjectOf(project, request);
  const config = await loadConfig(project, subject);
  const lookup = await findBase(project, request, config);
  if ('problem' in lookup && request.base !== undefined) {
    throw new SentinessError('BASE_NOT_FOUND', lookup.problem);
  }
  const checks = await loadChecks(project, subject, config, request);
  const work = workFor(request, tierToRun(config, request, checks));
  const pendingPath = await pendingPathOf(project);
  const treeHash = await treeHashFor(project, work, pendingPath);
  const baseCommit = 'base' in lookup ? lookup.base.commit : undefined;
  return { work, treeHash, baseCommit, pendingPath };
}

function canJoin(job: Job, order: Order): boolean {
  return (
    job.status === 'running' &&
    !job.isCancelling &&
    job.treeHash === order.treeHash &&
    job.baseCommit === order.baseCommit &&
    isSameWork(job.work, order.work) &&
    hasProcess(job)
  );
}

/** Starts Node in a session of its own, writing to the job's logs, and returns its pid. */
async function detach(store: JobStore, jobId: string, args: readonly string[]): Promise<number> {
  const logs = ['stdout.log', 'stderr.log'].map((log) => openSync(store.pathOf(jobId, log), 'a'));
  try {
    const child = await startDetached(args, {
      cwd: store.project.root,
      env: withoutHookVariables(store.host.env),
      stdio: ['ignore', ...logs],
    });
    return Number(child.pid);
  } finally {
    for (const log of logs) closeSync(log);
  }
}

async function launch(store: JobStore, order: Order): Promise<Job> {
  const startedAt = new Date().toISOString();
  const jobId = runIdAt(startedAt, randomBytes(3).toString('hex'));
  const jobDir = store.pathOf(jobId);
  const { cliPath } = store.host;
  const args = [cliPath, 'check', `--job-id=${jobId}`];
  mkdirSync(jobDir);
  const pid = await detach(store, jobId, args);
  const job = await store.save({
    schemaVersion: SCHEMA_VERSION,
    jobId,
    status: 'running',
    tier: order.work.tier,
    startedAt,
    jobDir,
    resultPath: store.resultPath(jobId),
    command: process.execPath,
    args,
    pid,
    birthmark: startOf(pid),
    ...order,
    changedDuringRun: false,
    isCancelling: false,
    isDelivered: false,
  });
  // Whoever waits for a job cleans up if it is killed, so one process always does.
  await detach(store, jobId, [cliPath, 'status', jobId, '--wait', '--format=text']);
  return job;
}

/** Starts a job, or finds the one that is already doing this work on this code. Returns its id. */
export async function startJob(project: Project, request: JobRequest): Promise<string> {
  const store = new JobStore(project, project.host);
  const order = await orderFor(project, request);
  // A queue that cannot take the result is better refused now than in an hour.
  readQueue(store, order.pendingPath);
  const { jobId } = await store.locked(
    async () => store.list().find((job) => canJoin(job, order)) ?? launch(store, order),
  );
  return jobId;
}
