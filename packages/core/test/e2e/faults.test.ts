import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { cleanEnv, TestProject, temporaryFolder } from '@sentiness/test-utils';
import { describe, expect, it, vi } from 'vitest';
import { withProject } from '../../src/project/project.js';
import { BUILT_CLI, runCli, sentiness, startCli } from '../support/cli.js';
import { hasEnded, until } from '../support/held-tool.js';
import { biomeProject, CONFIG, NEW_BUG, startBranch } from '../support/projects.js';

const PATIENCE = { timeout: 120_000, interval: 50 };

/** A project whose Biome is this script. */
const withBiomeThat = (script: string) =>
  biomeProject()
    .remove('node_modules')
    .write({
      'node_modules/@biomejs/biome/package.json': { version: '2.6.11', bin: { biome: 'bin.cjs' } },
      'node_modules/@biomejs/biome/bin.cjs': script,
    });

// It and its child, which leaves the process group, both ignore SIGTERM.
const HANG = `const { appendFileSync } = require('node:fs');
process.on('SIGTERM', () => {});
if (!process.env.IS_CHILD) {
  require('node:child_process').spawn(process.execPath, [__filename], { detached: true, stdio: 'inherit', env: { IS_CHILD: '1' } });
}
appendFileSync(__dirname + '/pids', process.pid + '\\n');
setInterval(() => {}, 1000);`;

async function pidsOf(project: TestProject): Promise<number[]> {
  const pids = () =>
    project.read('node_modules/@biomejs/biome/pids').trim().split('\n').map(Number);
  await vi.waitFor(() => expect(pids()).toHaveLength(2), PATIENCE);
  return pids();
}

async function expectEnded(pids: number[]): Promise<void> {
  for (const pid of pids)
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), PATIENCE);
}

it.each([
  ['is killed', "process.kill(process.pid, 'SIGKILL')", /killed|exited/],
  ['prints nothing', '', /nothing|empty/],
  ['prints noise', "process.stdout.write('<html>'.repeat(50_000))", /<html>/],
  [
    'never stops printing',
    'const more = () => process.stdout.write(Buffer.alloc(2 ** 24), more); more()',
    /more than 256 MB/,
  ],
  ['hangs', 'setInterval(() => {}, 1000)', /timed out/],
])('cannot judge when the tool %s', async (name, script, cause) => {
  const flags = name === 'hangs' ? ['--timeout=0.5'] : [];
  const { exitCode, report } = await sentiness(withBiomeThat(script), ['check', ...flags]);
  expect([exitCode, report.checks[0].errorMessage]).toEqual([3, expect.stringMatching(cause)]);
});

it('cannot judge without the tool, unless the check is optional', async () => {
  const project = biomeProject().remove('node_modules');
  expect((await sentiness(project, ['check'])).report.agentInstructions.mustFix).toEqual([
    expect.stringContaining('biome is not installed'),
  ]);
  const { exitCode, report } = await sentiness(
    project.write({ [CONFIG]: { checks: { biome: { required: false } } } }),
    ['check'],
  );
  expect([exitCode, report.summary.verdict, report.summary.checksSkipped]).toEqual([
    0,
    'skipped',
    1,
  ]);
});

describe.skipIf(process.platform === 'win32')('on a signal', () => {
  it('ends the whole process tree', async () => {
    const project = withBiomeThat(HANG);
    const { child, result } = startCli(project, ['check']);
    const pids = await pidsOf(project);
    child.kill('SIGINT');
    const { exitCode, json } = await result;
    expect([exitCode, json.error.code]).toEqual([3, 'CANCELLED']);
    await expectEnded(pids);
  });

  it('ends it also when it is killed outright', async () => {
    const project = withBiomeThat(HANG);
    const { child } = startCli(project, ['check']);
    const pids = await pidsOf(project);
    child.kill('SIGKILL');
    await until(() => pids.every(hasEnded));
  });

  it('leaves a laid-out snapshot for no longer than the next run', async () => {
    const env = { TMPDIR: temporaryFolder() };
    const dying = startBranch(withBiomeThat("process.kill(process.ppid, 'SIGKILL')"));
    dying.write({ 'a.js': NEW_BUG }).git('add', 'a.js');
    await runCli(dying.remove('a.js'), ['check', '--staged'], { env });
    expect(readdirSync(env.TMPDIR)).toHaveLength(1);
    await runCli(startBranch(biomeProject()).append('src/loans.js', NEW_BUG), ['check', '--diff'], {
      env,
    });
    expect(readdirSync(env.TMPDIR).filter((name) => name.startsWith('sentiness-'))).toEqual([]);
  });
});

describe('a file that is deleted during the run', () => {
  const AGAIN = /^src\/loans.js was deleted during the run, so run it again/;

  it('is named when the tool fails over it', async () => {
    const project = withBiomeThat("require('node:fs').rmSync('src/loans.js'); process.exit(2)");
    const { exitCode, report } = await sentiness(project, ['check']);
    expect([exitCode, report.checks[0]]).toMatchObject([
      3,
      { errorCode: 'FILE_VANISHED', errorMessage: expect.stringMatching(AGAIN) },
    ]);
  });

  it('is not blamed for what was found in it', async () => {
    const project = biomeProject({
      [CONFIG]: { checks: { late: { module: './late.mjs' } } },
      'late.mjs': `export default { id: 'late', category: 'lint', defaultTier: 'fast', detect: async () => ({ available: true }),
        async run(ctx) {
          await ctx.fs.rm('src/loans.js');
          const finding = { ruleId: 'loose', severity: 'error', message: 'Loose.', location: { file: 'src/loans.js' }, fingerprint: 'a'.repeat(64) };
          return { status: 'violations', findings: [finding], durationMs: 0 };
        } };`,
    });
    const { exitCode, report } = await sentiness(project, ['check']);
    expect([exitCode, report.checks[0]]).toMatchObject([
      3,
      { findings: [], errorMessage: expect.stringMatching(AGAIN) },
    ]);
  });

  it('is named when Sentiness itself misses it', async () => {
    const project = biomeProject();
    const host = { cwd: project.root, env: cleanEnv() };
    const reading = withProject(host, async () =>
      project.remove('src/loans.js').read('src/loans.js'),
    );
    await expect(reading).rejects.toThrow(AGAIN);
  });
});

describe('a stdout that cannot be written', () => {
  const passing = () => biomeProject({ 'src/loans.js': '' });

  it.skipIf(!existsSync('/dev/full'))('is no pass when it is full', () => {
    const full = openSync('/dev/full', 'w');
    const options = { cwd: passing().root, env: cleanEnv(), stdio: ['ignore', full, 'pipe'] };
    const { status, stderr } = spawnSync(process.execPath, [BUILT_CLI, 'check'], options);
    closeSync(full);
    expect([status, String(stderr)]).toEqual([
      3,
      expect.stringMatching(/^sentiness: .*ENOSPC.*\n$/),
    ]);
  });

  it('leaves the verdict alone when its reader has gone', async () => {
    const { child, result } = startCli(passing(), ['check']);
    child.stdout?.destroy();
    expect(await result).toMatchObject({
      exitCode: 0,
      stderr: expect.stringMatching(/^sentiness: .*has gone.\n$/),
    });
  });
});

it('gets a large report through a slow pipe whole', async () => {
  const config = { checks: { biome: {} }, reporting: { maxFindingsPerCheck: 5000 } };
  const { child, result } = startCli(
    biomeProject({ [CONFIG]: config, 'a.js': 'debugger;\n'.repeat(2000) }),
    ['check'],
  );
  child.stdout?.on('data', async () => {
    child.stdout?.pause();
    await nextTurn();
    child.stdout?.resume();
  });
  expect((await result).findings()).toHaveLength(2002);
});

it("keeps a script's own output and exit out of the verdict", async () => {
  const project = new TestProject({ 'package.json': { type: 'module' } });
  project.write({ 'sentiness.config.js': "process.stdout.write('hello'); export default {};" });
  expect((await runCli(project, ['check'])).report.summary.verdict).toBe('skipped');
  project.write({ 'sentiness.config.js': 'process.exit(0);' });
  expect((await runCli(project, ['check'])).exitCode).toBe(3);
});
