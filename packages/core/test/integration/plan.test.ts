import { expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { biomeProject, CONFIG, NEW_BUG, startBranch } from '../support/projects.js';

/** A check that leaves a file behind if it ever runs. */
const marker = (tier) => ({
  use: 'command',
  tier,
  format: 'exit-code',
  run: [process.execPath, '-e', "require('node:fs').writeFileSync('ran', '')"],
});

const projectWith = (checks) => startBranch(biomeProject({ [CONFIG]: { checks } }));
const actions = ({ json }) => json.checks.map(({ id, action }) => `${action} ${id}`);

it('says what would run, runs nothing and writes nothing, and check then does just that', async () => {
  const project = projectWith({
    biome: {},
    build: marker('standard'),
    tests: marker('slow'),
    eslint: { required: false },
  });
  project.write({ 'src/renew.js': NEW_BUG });
  const before = project.list();
  const plan = await sentiness(project, ['plan', '--diff']);
  expect(project.list()).toEqual(before);
  expect(project.exists('.sentiness')).toBe(false);
  expect(plan).toMatchObject({ exitCode: 0, stderr: '' });
  expect(plan.json).toMatchObject({
    runnable: true,
    tier: 'standard',
    mode: 'diff',
    base: { ref: 'main', commit: project.git('rev-parse', 'main') },
    changedFiles: [{ path: 'src/renew.js', status: 'added' }],
  });
  expect(actions(plan)).toEqual(['run biome', 'run build', 'defer tests', 'skip eslint']);

  const { report } = await sentiness(project, ['check', '--diff']);
  expect(report.evidence).toMatchObject({
    selected: ['biome', 'build', 'eslint'],
    deferred: [{ id: 'tests', tier: 'slow' }],
    tools: [{ version: plan.json.checks[0].toolVersion }, { checkId: 'build', exitCodes: [0] }],
  });
  expect(project.exists('ran')).toBe(true);
});

it('fails on a required check that is unavailable, even in a later tier', async () => {
  const project = projectWith({ biome: {}, eslint: { tier: 'slow' } });
  const plan = await sentiness(project, ['plan', '--tier=fast'], { isTerminal: true });
  expect(plan.exitCode).toBe(3);
  expect(plan.stdout).toMatch(/fail +eslint +eslint is not installed/);
  expect(plan.stdout).toContain('A run could not judge without eslint.');

  const part = await sentiness(project, ['plan', '--checks=biome']);
  expect([part.exitCode, ...actions(part)]).toEqual([0, 'run biome', 'omit eslint']);
});

it('lists a guard that the change has taken out of the config', async () => {
  const project = projectWith({ biome: {}, guard: {} }).write({
    [CONFIG]: { checks: { biome: {} } },
  });
  expect(actions(await sentiness(project, ['plan']))).toEqual(['run biome', 'run guard']);
});

it('shortens a long list of files for a person, and needs no repository', async () => {
  const project = biomeProject();
  const text = async () => (await sentiness(project, ['plan', '--format=text'])).stdout;
  expect(await text()).toMatch(/^There is no base\.\n.*would run 1 check, against the baseline/s);
  startBranch(project);
  for (let n = 0; n < 23; n += 1) project.write({ [`src/${n}.js`]: '' });
  expect(await text()).toMatch(/^23 files changed since main .*\n {2}… and 3 more\n/s);
});
