// The workers of this user. Each keeps a record of itself, and lives for as long as that does.
import { lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { isAlive, isRunning } from '@sentiness/kit/processes';
import * as z from 'zod/mini';
import { SentinessError } from '../../system/errors.js';
import type { Environment } from '../../system/host.js';

const MAX_BUDGET_MB = 4096;
const RECORD_NAME = /^\w+\.(\d+)$/;

const recordSchema = z.object({
  address: z.string(),
  key: z.string(),
  check: z.string(),
  folder: z.string(),
  pid: z.int().check(z.positive()),
  start: z.optional(z.string()),
  megabytes: z.number(),
  usedAt: z.number(),
});

export type Worker = z.infer<typeof recordSchema> & { readonly file: string };

/** The folder of records and sockets. Whoever can enter it can give a worker code to run. */
export function workersHome(): string {
  const uid = process.getuid?.();
  const home = join(tmpdir(), `sentiness-workers-${uid ?? 'own'}`);
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const stats = lstatSync(home);
  // Windows has no modes, and a temporary folder for each user.
  if (uid === undefined || (stats.isDirectory() && stats.uid === uid && stats.mode % 0o100 === 0))
    return home;
  const message = `${home} is not yours alone, so no worker is used. Remove it, or set TMPDIR.`;
  throw new SentinessError('WORKERS_UNSAFE', message);
}

function readRecord(file: string): Worker | undefined {
  try {
    return { ...recordSchema.parse(JSON.parse(String(readBytesIfPresent(file)))), file };
  } catch {
    // Its worker is writing it just now, or has just removed it.
    return undefined;
  }
}

/** The worker ends once it has answered whoever is asking. */
export function dismiss({ file, address }: Worker): void {
  rmSync(file, { force: true });
  if (process.platform !== 'win32') rmSync(address, { force: true });
}

export function kill(worker: Worker): void {
  dismiss(worker);
  if (isRunning(worker.pid, worker.start)) process.kill(worker.pid, 'SIGKILL');
}

/** The most recently used first. What dead ones left behind is removed. */
export function listWorkers(home: string, slot = ''): readonly Worker[] {
  const workers = readdirSync(home).flatMap((name) => {
    const pid = Number(name.startsWith(slot) && RECORD_NAME.exec(name)?.[1]);
    const worker = pid ? readRecord(join(home, name)) : undefined;
    if (!pid || isAlive(pid)) return worker ?? [];
    if (worker) dismiss(worker);
    else rmSync(join(home, name), { force: true });
    return [];
  });
  return workers.sort((a, b) => b.usedAt - a.usedAt);
}

export function budgetMb(env: Environment): number {
  const usual = Math.min(MAX_BUDGET_MB, Math.round(totalmem() / 4 / 2 ** 20));
  const given = env.SENTINESS_WORKERS_MB || String(usual);
  if (/^\d+$/.test(given)) return Number(given);
  const message = `SENTINESS_WORKERS_MB is "${given}". Set it to a whole number of megabytes.`;
  throw new SentinessError('USAGE', message);
}

/** Dismisses those used longest ago, until the rest fit. */
export function trimWorkers(home: string, megabytes: number): void {
  let left = megabytes;
  for (const worker of listWorkers(home)) {
    if (worker.megabytes > left) dismiss(worker);
    else left -= worker.megabytes;
  }
}
