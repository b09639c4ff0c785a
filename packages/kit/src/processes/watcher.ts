import { spawn } from 'node:child_process';

// Its input ends when we do, however we end. It then does what `killTree` would have done.
const SCRIPT = `read -r _
family=$(ps -A -o pid= -o ppid= | awk -v root="$1" '
  { parent[$1] = $2 }
  END { for (id in parent) for (up = id; up in parent && up + 0 > 1; up = parent[up]) if (up == root) print id }')
send() { for id in $2; do kill -s "$1" -- "-$id" "$id"; done; }
send TERM "$1 $family"
sleep 1
send KILL "$1 $family"`;

/**
 * Ends a detached process and all that it started if we are killed, as no code of ours then runs.
 * A shell does it, which starts in a millisecond. Returns the function that calls it off.
 */
export function killWithUs(pid: number): () => void {
  const watcher = spawn('/bin/sh', ['-c', SCRIPT, 'sentiness-watcher', String(pid)], {
    cwd: '/',
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // An image with no shell loses only this safeguard, which is no reason to give no verdict.
  watcher.on('error', () => undefined);
  return () => void watcher.kill('SIGKILL');
}
