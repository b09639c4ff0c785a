import type { Project } from '../../project/project.js';
import { SentinessError } from '../../system/errors.js';
import { settleAll } from './end-job.js';
import { JobStore } from './job-store.js';
import { pendingPathOf, readQueue, writeQueue } from './queue.js';
import type { Item } from './schema.js';
import { staleTest } from './staleness.js';

/** A job's bad news, as users see it. */
export type PendingItem = Omit<Item, 'work' | 'changedDuringRun'> & {
  /** Whether the code changed during or after the run. */
  readonly stale: boolean;
};

async function openQueue(project: Project): Promise<{ store: JobStore; path: string }> {
  const store = new JobStore(project, project.host);
  const path = await pendingPathOf(project);
  await settleAll(store, path);
  return { store, path };
}

/** The items that nobody has acknowledged, oldest first. `all` adds the rest. */
export async function readPending(
  project: Project,
  { all = false }: { readonly all?: boolean | undefined } = {},
): Promise<readonly PendingItem[]> {
  const { store, path } = await openQueue(project);
  const isStale = staleTest(project, path);
  const items = readQueue(store, path).filter(({ acked }) => all || !acked);
  return Promise.all(
    items.map(async (item) => {
      const { work: _work, changedDuringRun: _changed, ...shown } = item;
      return { ...shown, stale: await isStale(item) };
    }),
  );
}

export async function acknowledge(project: Project, id: string): Promise<void> {
  const { store, path } = await openQueue(project);
  if (!readQueue(store, path).some((item) => item.id === id)) {
    const message = `There is no pending item "${id}". \`sentiness pending\` lists them.`;
    throw new SentinessError('PENDING_NOT_FOUND', message);
  }
  await store.locked(() => {
    const items = readQueue(store, path);
    const acked = items.map((item) => (item.id === id ? { ...item, acked: true } : item));
    return writeQueue(store, path, acked);
  });
}
