import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '@sentiness/check-sdk';
import { withDefaults } from '../config/config.js';
import { configFileIn, loadConfig } from '../config/load.js';
import { createLogger } from '../system/logger.js';
import type { Workspace } from '../workspace.js';
import { hideFromGit } from './hide-from-git.js';
import type { JobStore } from './job-store.js';
import { type Item, type Job, QueueSchema, SCHEMA_VERSION } from './schema.js';
import { readStored, writeStored } from './stored-json.js';
import { covers } from './work.js';

const QUEUE_FORMAT = {
  schema: QueueSchema,
  errorCode: 'PENDING_INVALID',
  remedy: 'Mend it or move it away, or name another file in the config\'s "pending.path".',
};

/** Always the working tree's, and known even where no check can be detected. */
export async function pendingPathOf(workspace: Workspace): Promise<string> {
  const { workingTree } = workspace;
  const hasConfig = configFileIn(workspace, workingTree) !== undefined;
  const config = hasConfig ? await loadConfig(workspace, workingTree) : withDefaults({}, undefined);
  return config.pendingPath;
}

export function readQueue({ project }: JobStore, path: string): readonly Item[] {
  return readStored(join(project.root, path), QUEUE_FORMAT)?.items ?? [];
}

/** The caller holds the store's lock. */
export async function writeQueue(
  { project, host }: JobStore,
  path: string,
  items: readonly Item[],
): Promise<void> {
  // A sandbox may forbid writing to `.git`, which must not cost the feedback.
  await hideFromGit(project, path).catch((error: unknown) =>
    createLogger(host).warn(`${path} may show in git (${messageOf(error)}). Add it to .gitignore.`),
  );
  const file = join(project.root, path);
  mkdirSync(dirname(file), { recursive: true });
  await writeStored(file, { schemaVersion: SCHEMA_VERSION, items });
}

function itemsFor(job: Job): readonly Item[] {
  const { jobId, tier, status, summary = '', work, treeHash, changedDuringRun } = job;
  if (job.exitCode === 0 || status === 'cancelled') return [];
  const [createdAt, reportPath] = [job.completedAt ?? job.startedAt, job.resultPath];
  const item = { id: jobId, jobId, createdAt, tier, status, summary, reportPath, acked: false };
  return [{ ...item, work, treeHash, changedDuringRun }];
}

/** A job that reached no verdict replaces only another that reached none. */
function supersedes(job: Job, item: Item): boolean {
  if (job.status === 'running' || job.status === 'cancelled') return false;
  const saysAsMuch = job.status === 'completed' || item.status !== 'completed';
  return job.jobId > item.jobId && saysAsMuch && covers(job.work, item.work);
}

/** The queue once `ended` has had its say. Jobs end in any order, so all of `jobs` are heard. */
export function withEnding(
  items: readonly Item[],
  ended: Job,
  jobs: readonly Job[],
): readonly Item[] {
  const isKept = ({ jobId, acked }: Item): boolean =>
    jobId !== ended.jobId && (!acked || jobs.some((job) => job.jobId === jobId));
  return [...items.filter(isKept), ...itemsFor(ended)].map((item) => {
    const newer = item.acked ? undefined : jobs.findLast((job) => supersedes(job, item));
    return newer ? { ...item, acked: true, supersededBy: newer.jobId } : item;
  });
}
