import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { messageOf } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { readStored } from '@sentiness/kit/stored';
import type { Project } from '../../project/project.js';
import { type ProjectRoot, toGitPath } from '../../project/snapshot/root.js';
import { writtenConfig } from '../../services/config/load.js';
import { createLogger } from '../../system/host.js';
import { type JobStore, writeStored } from './job-store.js';
import { type Item, type Job, QueueSchema, SCHEMA_VERSION } from './schema.js';
import { covers } from './work.js';

/**
 * Makes git ignore a file, and the drafts of its atomic writes. The clone's own exclude list is
 * used, since an edit to `.gitignore` would itself be a change.
 */
async function hideFromGit(project: ProjectRoot, path: string): Promise<void> {
  const { repository } = project;
  const list = await repository?.git.answer(['rev-parse', '--git-path', 'info/exclude']);
  if (repository === undefined || list === undefined) return;
  const file = resolve(repository.root, list);
  const pattern = `/${toGitPath(project, path)}`
    .replace(/[\\*?[ ]/g, '\\$&')
    .replace(/[\r\n]/g, '?');
  const lines = readBytesIfPresent(file)?.toString().split(/\r?\n/);
  if (lines?.includes(pattern)) return;
  mkdirSync(dirname(file), { recursive: true });
  // The last rule keeps a later folder of that name in sight.
  const rules = [pattern, `${pattern}.[0-9]*[0-9]`, `!${pattern}/`];
  appendFileSync(file, `\n# Sentiness's pending feedback\n${rules.join('\n')}\n`);
}

const QUEUE_FORMAT = {
  schema: QueueSchema,
  version: SCHEMA_VERSION,
  code: 'PENDING_INVALID',
  remedy: 'Fix it or move it away, or name another file in the config\'s "pending.path".',
};

/** Always the working tree's, and known even where no check can be detected. */
export async function pendingPathOf(project: Project): Promise<string> {
  return (await writtenConfig(project)).pendingPath;
}

export function readQueue({ project }: JobStore, path: string): readonly Item[] {
  return readStored(QUEUE_FORMAT, join(project.root, path))?.items ?? [];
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
