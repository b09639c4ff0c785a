// Keeps an opencode server up, as its terminal interface does, until a prompt has led to nothing more.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';

const QUIET_SECONDS = 10;

const server = spawn('opencode', ['serve', '--hostname=127.0.0.1'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill('SIGKILL'));
process.on('SIGTERM', () => process.exit(1));
let url;
for await (const line of createInterface({ input: server.stdout })) {
  url = /http:\S+/.exec(line)?.[0];
  if (url) break;
}

async function ask(path, body) {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  return (await fetch(url + path, body && post)).json();
}

const { id } = await ask('/session', {});
await ask(`/session/${id}/message`, { parts: [{ type: 'text', text: process.argv[2] }] });
for (let quiet = 0; quiet < QUIET_SECONDS; await delay(1000))
  quiet = id in (await ask('/session/status')) ? 0 : quiet + 1;
process.exit(0);
