import { spawnSync } from 'node:child_process';
import type { TestProject } from '@sentiness/test-utils';
import { vi } from 'vitest';
import { biomeProject, CONFIG } from './projects.js';

// It starts a child, as test runners do, and both end with the project's folder at the latest.
const TOOL = `import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';

const [self, isChild] = process.argv.slice(1);
if (!isChild) {
  const child = spawn(process.execPath, [self, 'child'], { stdio: 'ignore' });
  mkdirSync('signals', { recursive: true });
  writeFileSync('signals/' + process.pid, JSON.stringify([process.pid, child.pid]));
  renameSync('signals/' + process.pid, 'signals/pids');
}
setInterval(() => {
  if (existsSync('signals/release') || !existsSync(self)) process.exit(0);
  if (!isChild && existsSync('signals/speak')) process.stdout.write('.');
}, 20);
`;

/** A Biome project with a second check, `held`, whose tool runs until it is released. */
export function projectWithHeldTool(config: object = {}): TestProject {
  const held = { use: 'command', run: [process.execPath, 'held.mjs'], format: 'exit-code' };
  return biomeProject({
    '.gitignore': 'node_modules\nsignals\n',
    'held.mjs': TOOL,
    [CONFIG]: { checks: { biome: {}, held }, ...config },
  }).commit();
}

export function until<Value>(condition: () => Value | Promise<Value>) {
  return vi.waitUntil(condition, { timeout: 120_000, interval: 25 });
}

/** Waits until the tool runs, and gives its pid and its child's. */
export async function heldPids(project: TestProject): Promise<number[]> {
  await until(() => project.exists('signals/pids'));
  return JSON.parse(project.read('signals/pids'));
}

export function release(project: TestProject): void {
  project.write({ 'signals/release': '' });
}

/** Asks `ps`, so that it owes nothing to the code under test. A zombie has ended. */
export function hasEnded(pid: number): boolean {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  return /^\s*(Z|$)/.test(stdout);
}
