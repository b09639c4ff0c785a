import { truncateSync } from 'node:fs';
import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { adopt, biomeProject, CONFIG, NEW_BUG, startBranch } from '../support/projects.js';
import { check, reportOf, times } from '../support/reports.js';

const RUNS = '.sentiness/runs';
const run = (project, line, options) => sentiness(project, line.split(' '), options);

describe('a stored run', () => {
  it('is the latest by default, keeps its exit code, and knows when the code has changed', async () => {
    const project = await adopt(biomeProject());
    const clean = (await run(project, 'check')).report;
    project.write({ 'src/renew.js': NEW_BUG });
    const blocked = (await run(project, 'check')).report;
    // A run that is still going has a folder, and no report.
    project.write({ [`${RUNS}/29990101T000000000Z-abcdef/tests/trace.zip`]: '' });

    const latest = await run(project, 'report');
    expect(latest.exitCode).toBe(1);
    expect(latest.report).toMatchObject({ ...JSON.parse(JSON.stringify(blocked)), stale: false });

    const earlier = await run(project, `report ${clean.runId}`);
    expect([earlier.exitCode, earlier.report.stale]).toEqual([0, true]);

    project.remove('src/renew.js');
    const { exitCode, stdout } = await run(project, 'report --format=text');
    expect(exitCode).toBe(1);
    expect(stdout).toContain('> 2 │   if (member.strikes == 3)');
    expect(stdout).toContain('note The code has changed since this run.');
  });

  it('is plotted with the earlier ones, but for those that cannot be read', async () => {
    const project = biomeProject();
    const damaged = (await run(project, 'check')).report.runId;
    await run(project, 'check');
    project.write({ [`${RUNS}/${damaged}/report.json`]: '{' });
    const { stdout, stderr } = await run(project, 'check --format=html');
    expect(stdout).toContain('no change over 2 runs');
    expect(stderr).toContain(`The history leaves out a run. The run ${damaged} cannot be read`);
  });

  it('is filtered by a whole path as by one from the project root', async () => {
    const project = startBranch(biomeProject()).write({ 'src/renew.js': NEW_BUG });
    await run(project, 'check --diff');
    const matchingIn = async (path) =>
      (await sentiness(project, ['report', `--file=${project.path(path)}`])).report.view?.matching;
    expect(await matchingIn('src/renew.js')).toBe(1);
    expect(await matchingIn('.')).toBe(1);
    expect(await matchingIn('lib')).toBe(0);
  });

  it('that is missing is a JSON error when the format is only that of --output', async () => {
    const project = biomeProject();
    const toFile = await run(project, 'report --format=sarif --output=out.sarif');
    expect(toFile.json.error.code).toBe('REPORT_NOT_FOUND');
    expect((await run(project, 'report --format sarif')).stdout).toBe('');
  });

  it('remembers that a failed script cannot be accepted', async () => {
    const command = [process.execPath, '-e', 'process.exit(1)'];
    const project = new TestProject({
      'package.json': {},
      [CONFIG]: {
        checks: { build: { enabled: true, use: 'command', run: command, format: 'exit-code' } },
      },
    }).commit();
    expect((await run(project, 'check')).report.checks[0]?.findings[0]?.isAlwaysNew).toBe(true);
    const { exitCode, stdout } = await run(project, 'report', { isTerminal: true });
    expect(exitCode).toBe(1);
    expect(stdout).not.toContain('accept');
  });

  it('of the index goes stale with the index', async () => {
    const project = startBranch(biomeProject());
    await run(project, 'check --staged');
    project.write({ 'src/renew.js': NEW_BUG });
    expect((await run(project, 'report')).report.stale).toBe(false);
    project.git('add', '-A');
    expect((await run(project, 'report')).report.stale).toBe(true);

    project.commit().git('checkout', '-q', 'main');
    project.write({ 'src/renew.js': '// Another start\n' }).commit();
    expect(() => project.git('merge', 'work')).toThrow();
    expect((await run(project, 'report')).report.stale).toBe(true);
  });

  it('holds its evidence, and no value from the environment', async () => {
    const project = startBranch(biomeProject());
    const env = { DEPLOY_NAME: 'only-in-the-environment' };
    const committed = (await run(project, 'check', { env })).report;
    const commit = project.git('rev-parse', 'HEAD');
    expect(committed.evidence).toMatchObject({ commit, baseCommit: commit, dirty: false });
    expect(project.read(`${RUNS}/${committed.runId}/report`)).not.toContain(env.DEPLOY_NAME);
    const { evidence } = (await run(project.write({ 'notes.txt': '' }), 'check')).report;
    expect(evidence).toMatchObject({ commit, dirty: true });
    expect(evidence.treeHash).not.toBe(committed.evidence.treeHash);
  });

  it('pushes out the oldest of fifty', async () => {
    const old = times(50, (n) => `${RUNS}/20200101T0000000${n + 10}Z-abcdef/report.json`);
    const project = biomeProject(Object.fromEntries(old.map((file) => [file, '{}'])));
    await run(project, 'check');
    expect(old.filter((file) => !project.exists(file))).toEqual([old[0]]);
  });

  it('is filtered and paged with no effect on the verdict', async () => {
    const project = startBranch(biomeProject()).write({ 'lib/stop.js': 'debugger;\n'.repeat(60) });
    const { summary } = (await run(project, 'check')).report;
    const listed = async (flags) => {
      const result = await run(project, `report ${flags}`);
      expect([result.exitCode, result.report.summary]).toEqual([1, summary]);
      return result.findings();
    };
    expect(await listed('--checks=biome')).toHaveLength(25);
    expect(await listed('--uncut')).toHaveLength(62);
    expect(await listed('--rule=noDebugger --page=30 --page-size=2')).toEqual([
      'lib/stop.js:59 noDebugger',
      'lib/stop.js:60 noDebugger',
    ]);
    expect(await listed('--file=src')).toHaveLength(2);
    expect(await listed('--file=docs')).toEqual([]);
    expect((await run(project, 'report --format=gitlab')).json).toHaveLength(62);
  });
});

describe('the parts of a matrix', () => {
  async function splitRun() {
    const checks = { biome: {}, guard: {} };
    const project = startBranch(biomeProject({ [CONFIG]: { checks } }));
    project.write({ 'src/renew.js': NEW_BUG });
    const parts = new TestProject();
    for (const id of Object.keys(checks)) {
      await sentiness(project, [
        'check',
        '--diff',
        `--checks=${id}`,
        '--uncut',
        `--output=${parts.path(id)}`,
      ]);
      project.remove(RUNS);
    }
    return { project, parts };
  }

  it('end in the verdict of one whole run, which is stored', async () => {
    const { project, parts } = await splitRun();
    project.write({ 'a.json': parts.read('biome'), 'b.json': parts.read('guard') });
    const merged = await run(project, 'report a.json b.json');
    project.remove('a.json').remove('b.json');
    expect(merged).toMatchObject({
      exitCode: 1,
      report: { stale: false, evidence: { omitted: [] } },
    });
    expect((await run(project, 'report')).report).toEqual(merged.report);
    expect(merged.report.summary).toEqual((await run(project, 'check --diff')).report.summary);
  });

  it('never pass when one is lost, or judged other code', async () => {
    const { project, parts } = await splitRun();
    const alone = await sentiness(project, ['report', parts.path('guard')]);
    expect([alone.exitCode, alone.json.error.code]).toEqual([3, 'CHECK_MISSING']);
    expect(alone.stderr).toContain('No report holds biome.');
    const partial = await sentiness(project, ['report', parts.path('guard'), '--partial']);
    expect([partial.exitCode, partial.report.evidence.omitted]).toEqual([0, ['biome']]);

    const other = await run(project.remove('src/renew.js'), 'check --diff --checks=biome');
    const mixed = await sentiness(project, ['report', parts.path('guard'), other.report.runId]);
    expect([mixed.exitCode, mixed.json.error.code]).toEqual([3, 'REPORTS_DIFFER']);
  });
});

describe('input', () => {
  const valid = reportOf([check('lint')]);

  it('reads a file with a BOM and CRLF like a clean one', async () => {
    const project = new TestProject({ 'package.json': {}, 'a.json': valid });
    const clean = await run(project, 'report a.json');
    project.write({ 'a.json': `\uFEFF${project.read('a.json').replaceAll('\n', '\r\n')}` });
    expect(await run(project, 'report a.json')).toEqual(clean);
    expect(clean.exitCode).toBe(0);
  });

  it.each([
    ['report', 'REPORT_NOT_FOUND', 'Run `sentiness check` first.'],
    ['report none.json', 'REPORT_NOT_FOUND', 'There is no none.json.'],
    ['report .', 'REPORT_INVALID', 'it is not a file'],
    ['report half.json', 'REPORT_INVALID', 'it is not JSON'],
    ['report huge.json', 'REPORT_INVALID', 'larger than the limit of 256 MB'],
    ['report package.json', 'REPORT_INVALID', 'package.json cannot be read (schemaVersion'],
    ['report odd-id.json', 'REPORT_INVALID', '(runId'],
    ['report failure.json', 'REPORT_INVALID', 'its run ended with: No base.'],
    ['report newer.json', 'REPORT_TOO_NEW', 'Upgrade Sentiness.'],
    ['report --page=1.5', 'USAGE', '--page must be a whole number'],
  ])('refuses `%s`', async (line, code, words) => {
    const project = new TestProject({
      '.gitignore': 'huge.json',
      'package.json': {},
      'half.json': JSON.stringify(valid).slice(0, 99),
      'huge.json': '',
      'odd-id.json': { ...valid, runId: '../other' },
      'failure.json': { error: { code: 'BASE_NOT_FOUND', message: 'No base.' } },
      'newer.json': { schemaVersion: '2.0' },
    });
    if (line.includes('huge')) truncateSync(project.path('huge.json'), 257 * 2 ** 20);
    const { exitCode, json } = await run(project, line);
    expect([exitCode, json.error.code]).toEqual([3, code]);
    expect(json.error.message).toContain(words);
  });

  it('names the latest run when the one asked for is gone', async () => {
    const project = new TestProject({
      'package.json': {},
      [`${RUNS}/${valid.runId}/report.json`]: valid,
    });
    const { stderr } = await run(project, 'report 20200101T000000000Z-abcdef');
    expect(stderr).toContain(
      `is not stored here. Leave out the id to get the latest, ${valid.runId}.`,
    );
  });
});

describe('output', () => {
  it('appends the job summary, and keeps the verdict when it cannot', async () => {
    const project = biomeProject({ 'summary.md': 'An earlier step' });
    const withSummary = (file) =>
      run(project, 'check --format=github', { env: { GITHUB_STEP_SUMMARY: project.path(file) } });
    expect((await withSummary('summary.md')).stdout).toMatch(/^::error file=src\/loans.js,line=2,/);
    expect(project.read('summary.md')).toMatch(/^An earlier step\n## ❌ Sentiness · Blocked/);
    expect(await withSummary('src')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('The job summary could not be written'),
    });
  });

  it('keeps a document, and an uncut report, off the screen', async () => {
    const project = biomeProject({ 'src/stop.js': 'debugger;\n'.repeat(60) });
    const page = await run(project, 'check --format=html --output=out/page.html', {
      isTerminal: true,
    });
    expect(page.stdout).toMatch(/^error src/);
    expect(project.read('out/page.html')).toMatch(/^<!doctype html>/);
    const uncut = await run(project.remove('out'), 'check --uncut --output=all.json');
    expect(uncut.report.checks[0].truncated.total).toBe(62);
    expect(JSON.parse(project.read('all.json')).checks[0].findings).toHaveLength(62);
  });
});
