// Tools run in process groups of their own, so they outlive a job that is killed. The job therefore
// notes each one, and whoever finds the job dead ends them.
import { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord, messageOf } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { isRunning, killLeftovers, killTree, startOf } from '@sentiness/kit/processes';
import { createLogger } from '../../system/host.js';
import type { JobStore } from './job-store.js';

const TOOLS_FOLDER = 'tools';

function noteUntilExit(folder: string, child: ChildProcess): void {
  const start = child.pid && startOf(child.pid);
  if (!start) return;
  const note = join(folder, String(child.pid));
  writeFileSync(note, start);
  child.once('exit', () => rmSync(note, { force: true }));
}

/** Runs `work`, and notes every program that is started meanwhile, by whichever check. */
export async function withToolsNoted<Result>(
  store: JobStore,
  jobId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  // Windows itself ends a process's children with it.
  if (process.platform === 'win32') return work();
  const folder = store.pathOf(jobId, TOOLS_FOLDER);
  mkdirSync(folder, { recursive: true });
  const onChild = (message: unknown): void => {
    const child = isRecord(message) ? message.process : undefined;
    if (!(child instanceof ChildProcess)) return;
    child.once('spawn', () => {
      try {
        noteUntilExit(folder, child);
      } catch (error) {
        createLogger(store.host).warn(`A tool could not be noted: ${messageOf(error)}`);
      }
    });
  };
  subscribe('child_process', onChild);
  try {
    return await work();
  } finally {
    unsubscribe('child_process', onChild);
  }
}

function notedTools(
  store: JobStore,
  jobId: string,
): readonly { pid: number; start: string | undefined }[] {
  const folder = store.pathOf(jobId, TOOLS_FOLDER);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => ({
      pid: Number(name),
      start: readBytesIfPresent(join(folder, name))?.toString(),
    }))
    .filter(({ pid }) => Number.isInteger(pid) && pid > 1);
}

export async function killTools(store: JobStore, jobId: string): Promise<void> {
  const running = notedTools(store, jobId).filter(({ pid, start }) => isRunning(pid, start));
  await Promise.all(running.map(({ pid }) => killTree(pid)));
}

/**
 * A tool may die of its broken pipe and leave children. Nothing proves that its group is still ours,
 * so this is only for a job that was seen alive a moment ago.
 */
export function killOrphans(store: JobStore, jobId: string): void {
  for (const { pid } of notedTools(store, jobId)) {
    if (startOf(pid) === undefined) killLeftovers(pid);
  }
}
