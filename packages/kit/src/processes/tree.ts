import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { groupBy } from '../collections.js';
import { hasErrorCode } from '../errors.js';

const GRACE_MS = 1500;
const POLL_MS = 25;

/** A negative id names a process group. Returns whether there was anything to signal. */
function send(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch (error) {
    if (hasErrorCode(error, 'ESRCH', 'EPERM')) return hasErrorCode(error, 'EPERM');
    throw error;
  }
}

export function isAlive(pid: number): boolean {
  return send(pid, 0);
}

/** Children that left the group, as browsers and dev servers do, are found by their parent. */
function descendantsOf(pid: number): readonly number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' });
  const rows = [...(stdout ?? '').matchAll(/(\d+) +(\d+)/g)];
  const children = groupBy(rows, (row) => Number(row[2]));
  const family = [pid];
  for (const parent of family) {
    family.push(...(children.get(parent) ?? []).map((row) => Number(row[1])));
  }
  return family;
}

/** Ends a detached process and all that it started: politely, then by force. */
export async function killTree(pid: number): Promise<void> {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true });
    return;
  }
  const targets = descendantsOf(pid).flatMap((id) => [-id, id]);
  for (const id of targets) send(id, 'SIGTERM');
  for (let waited = 0; waited < GRACE_MS && targets.some(isAlive); waited += POLL_MS) {
    await delay(POLL_MS);
  }
  for (const id of targets) send(id, 'SIGKILL');
}

/** Ends what a finished process left running in its group. */
export function killLeftovers(pid: number): void {
  if (process.platform !== 'win32') send(-pid, 'SIGKILL');
}
