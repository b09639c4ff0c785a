import { expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { adopt, biomeProject, NEW_BUG } from '../support/projects.js';

it('says where the debt is, and what was accepted and why', async () => {
  const project = await adopt(biomeProject({ 'tools/debug.js': 'debugger;\n' }));
  project.write({ 'src/renew.js': NEW_BUG });
  const { fingerprint } = (await sentiness(project, ['check'])).report.checks[0].findings[0];
  const reason = 'Strikes arrive\nas strings';
  await sentiness(project, [
    'baseline',
    'accept',
    `--fingerprint=${fingerprint}`,
    `--reason=${reason}`,
  ]);

  expect((await sentiness(project, ['baseline', 'show'])).json).toMatchObject({
    entries: 4,
    byCheck: [{ name: 'biome', count: 4 }],
    byFolder: [
      { name: 'src', count: 3 },
      { name: 'tools', count: 1 },
    ],
    accepted: [{ fingerprint, reason, location: { file: 'src/renew.js' } }],
  });
  const { stdout } = await sentiness(project, ['baseline', 'show'], { isTerminal: true });
  expect(stdout).toBe(`.sentiness/baseline.json holds 4 entries.

By check
  4 ████████████████████ biome

By rule
  3 ███████████████      biome:lint/suspicious/noDoubleEquals
  1 █████                biome:lint/suspicious/noDebugger

By folder
  3 ███████████████      src
  1 █████                tools

Accepted
  · src/renew.js:2 [biome lint/suspicious/noDoubleEquals]: Strikes arrive as strings
`);
});

it('says how to make a baseline when there is none', async () => {
  const { exitCode, json } = await sentiness(biomeProject(), ['baseline', 'show']);
  expect([exitCode, json.error.code]).toEqual([3, 'BASELINE_MISSING']);
  expect(json.error.message).toContain('sentiness baseline init');
});
