import { SentinessError } from '../errors.js';
import type { Workspace } from '../workspace.js';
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

async function openQueue(workspace: Workspace): Promise<{ store: JobStore; path: string }> {
  const store = new JobStore(workspace, workspace.host);
  const path = await pendingPathOf(workspace);
  await settleAll(store, path);
  return { store, path };
}

/** The items that nobody has acknowledged, oldest first. `all` adds the rest. */
export async function readPending(
  workspace: Workspace,
  { all = false }: { readonly all?: boolean | undefined } = {},
): Promise<readonly PendingItem[]> {
  const { store, path } = await openQueue(workspace);
  const isStale = staleTest(workspace, path);
  const items = readQueue(store, path).filter(({ acked }) => all || !acked);
  return Promise.all(
    items.map(async (item) => {
      const { work: _work, changedDuringRun: _changed, ...shown } = item;
      return { ...shown, stale: await isStale(item) };
    }),
  );
}

export async function acknowledge(workspace: Workspace, id: string): Promise<void> {
  const { store, path } = await openQueue(workspace);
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
