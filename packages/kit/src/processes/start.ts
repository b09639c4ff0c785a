import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { hasErrorCode } from '../errors.js';
import { isAlive } from './tree.js';

const START_TIME_FIELD = 19;

function fromProcFolder(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The program's name comes first, in brackets, and may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z' || fields[0] === 'X') return undefined;
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    return `${boot} ${fields[START_TIME_FIELD]}`;
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ESRCH')) return undefined;
    throw error;
  }
}

function fromPs(pid: number): string | undefined {
  const options = { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } } as const;
  const { stdout, error } = spawnSync('/bin/ps', ['-o', 'stat=,lstart=', '-p', `${pid}`], options);
  if (error) throw error;
  return /^\s*[^Z\s]\S*\s+(.*\S)/.exec(stdout)?.[1];
}

function fromPowerShell(pid: number): string | undefined {
  const script = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate | ForEach-Object { if ($_) { $_.ToFileTimeUtc() } }`;
  const options = { encoding: 'utf8', windowsHide: true } as const;
  const answer = execFileSync('powershell.exe', ['-NoProfile', '-Command', script], options);
  return answer.trim() || undefined;
}

/**
 * Tells a process from any other that has its pid later, by when it began. A process that has ended
 * has none, even while it lingers as a zombie, which it does for good in a container with no init.
 */
export function startOf(pid: number, platform = process.platform): string | undefined {
  if (!isAlive(pid)) return undefined;
  if (platform === 'linux') return fromProcFolder(pid);
  return platform === 'win32' ? fromPowerShell(pid) : fromPs(pid);
}

/** Whether the process that `startOf` once described is still there. */
export function isRunning(pid: number, start: string | undefined): boolean {
  return start !== undefined && startOf(pid) === start;
}
