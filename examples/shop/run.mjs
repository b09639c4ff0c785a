// Runs the shop's tests on both drivers, and then says what their telemetry shows.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const { resolve } = createRequire(import.meta.url);
const options = { cwd: fileURLToPath(new URL('.', import.meta.url)), stdio: 'inherit' };

// Playwright goes first, as it empties test-results.
const statuses = [
  [resolve('@playwright/test/cli'), 'test'],
  ['--test', '--test-reporter=spec', 'selenium.test.mjs'],
  [resolve('sentiness/hook'), 'analyze', 'test-results/telemetry', '--format=text'],
].map((args) => spawnSync(process.execPath, args, options).status);
process.exitCode = Number(statuses.some((status) => status !== 0));
