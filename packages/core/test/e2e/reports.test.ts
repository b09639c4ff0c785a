import { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.js';
import { BIOME, biomeConfig, CONFIG, LIBRARY, NEW_BUG, startBranch } from '../support/projects.js';
import { sarifRun } from '../support/sarif.js';
import { installTarball } from '../support/tarball.js';

it('plans, splits, merges and renders a run of a subfolder, from the packed tarball', async () => {
  const repository = new TestProject({ '.gitignore': 'node_modules\n' });
  const files = {
    'package.json': { name: 'library', private: true },
    'biome.json': biomeConfig(),
    [CONFIG]: { checks: { biome: {}, guard: {} } },
    'src/loans.js': LIBRARY,
  };
  const project = new TestProject(files, repository.path('apps/library'));
  const cli = installTarball(project);
  project.install(BIOME);
  const out = new TestProject();
  const env = { GITHUB_STEP_SUMMARY: out.path('summary.md') };
  const sentiness = (...args) => runCli(project, args, { cli, env });

  repository.commit();
  await sentiness('baseline', 'init');
  expect((await sentiness('baseline', 'show')).json.byFolder).toEqual([{ name: 'src', count: 2 }]);
  startBranch(repository);
  project.write({ 'src/renew.js': NEW_BUG });

  const ids = (await sentiness('plan', '--diff')).json.checks.map(({ id }) => id);
  expect(ids).toEqual(['biome', 'guard']);
  for (const id of ids) {
    await sentiness('check', '--diff', `--checks=${id}`, '--uncut', `--output=${out.path(id)}`);
  }
  const merged = await sentiness('report', ...ids.map((id) => out.path(id)), '--format=github');
  const path = 'apps/library/src/renew.js';
  expect(merged).toMatchObject({ exitCode: 1, stderr: '' });
  expect(merged.stdout).toContain(`::error file=${path},line=2,`);
  expect(out.read('summary.md')).toContain('Blocked: 1 new error');

  const inFormat = async (format) => {
    const result = await sentiness('report', `--format=${format}`);
    expect(result).toMatchObject({ exitCode: 1, stderr: '' });
    return result.stdout;
  };
  expect(sarifRun(await inFormat('sarif')).results).toMatchObject([
    { locations: [{ physicalLocation: { artifactLocation: { uri: path } } }] },
  ]);
  expect(JSON.parse(await inFormat('gitlab'))).toMatchObject([{ location: { path } }]);
  expect(await inFormat('agent')).toContain('src/renew.js:2');
  const page = await inFormat('html');
  for (const part of ['<h1>Blocked</h1>', 'member.strikes', 'color-scheme', 'enableFilters']) {
    expect(page).toContain(part);
  }
});
