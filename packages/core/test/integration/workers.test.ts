import { chmodSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startOf } from '@sentiness/kit/processes';
import { type Files, packageFolder, TestProject } from '@sentiness/test-utils';
import { describe, expect, it, vi } from 'vitest';
import { runCli, sentiness } from '../support/cli.js';
import { CONFIG, ESLINT, NEW_BUG, PRETTIER, startBranch } from '../support/projects.js';
import { isolateWorkers, typedProject, workersOf } from '../support/typed.js';

const WAIT = { timeout: 60_000 };
const FOUND = ['src/b.js:2 eqeqeq'];
const onUnix = it.skipIf(process.platform === 'win32');

function lintedProject(files: Files = {}): TestProject {
  return new TestProject({
    '.gitignore': 'node_modules\n',
    [CONFIG]: { checks: { eslint: {} } },
    'eslint.config.mjs': "export default [{ rules: { eqeqeq: 'error' } }];\n",
    'src/a.js': '',
    ...files,
  })
    .install(ESLINT)
    .commit();
}

async function afterEdit(project: TestProject, flags: readonly string[] = [], env = {}) {
  project.write({ 'src/b.js': `${NEW_BUG}// ${performance.now()}\n` });
  return (await sentiness(project, ['check', ...flags], { env })).findings();
}

const pidsOf = async (project: TestProject) => (await workersOf(project)).map(({ pid }) => pid);
const hasEnded = (pid: number) => vi.waitFor(() => expect(startOf(pid)).toBeUndefined(), WAIT);

/** A project whose worker is running. */
async function warmProject(files: Files = {}) {
  const project = lintedProject(files);
  const home = isolateWorkers();
  await afterEdit(project);
  const [pid = 0] = await pidsOf(project);
  expect(pid).toBeGreaterThan(0);
  const folder = join(home, readdirSync(home).find((name) => name.includes('workers')) ?? '');
  return { project, pid, folder };
}

it("are listed and stopped, and hold none of their caller's pipes", async () => {
  const checks = { eslint: {}, tsc: {}, prettier: {} };
  const project = typedProject({ [CONFIG]: { checks }, 'src/a.ts': '' })
    .install(PRETTIER)
    .commit();
  isolateWorkers();
  // It resolves only once the pipes are closed.
  await runCli(project, ['check']);
  const workers = await workersOf(project);
  expect(workers).toMatchObject(
    ['eslint', 'prettier', 'tsc'].map((check) => ({ check, folder: project.root })),
  );
  const text = (await sentiness(project, ['workers', '--format=text'])).stdout;
  expect(text).toMatch(/^tsc in .*: [1-9]\d+ MB, process \d+$.*^3 workers, \d+ of \d+ MB/ms);
  expect((await sentiness(project, ['workers', 'stop'])).json).toHaveLength(3);
  for (const { pid } of workers) await hasEnded(pid);
  expect(await workersOf(project)).toEqual([]);
});

it.each([
  ['in CI', [], { CI: 'true' }, {}],
  ['under --no-cache', ['--no-cache'], {}, {}],
  ['when a variable says so', [], { SENTINESS_WORKERS: '0' }, {}],
  ['when the config says so', [], {}, { workers: false }],
  ['beyond the budget', [], { SENTINESS_WORKERS_MB: '1' }, {}],
])('none stays %s', async (_, flags, env, settings) => {
  const project = lintedProject({ [CONFIG]: { checks: { eslint: {} }, ...settings } });
  isolateWorkers();
  expect(await afterEdit(project, flags, env)).toEqual(FOUND);
  expect(await workersOf(project)).toEqual([]);
});

describe('a worker', () => {
  it('serves edit after edit, until the policy changes', async () => {
    const { project, pid } = await warmProject();
    expect(await afterEdit(project)).toEqual(FOUND);
    expect(await pidsOf(project)).toEqual([pid]);
    project.replace('eslint.config.mjs', 'eqeqeq', "'no-var'");
    expect(await afterEdit(project)).toEqual([]);
    await hasEnded(pid);
    expect(await pidsOf(project)).toHaveLength(1);
  });

  it('is replaced once it has died', async () => {
    const { project, pid } = await warmProject();
    process.kill(pid, 'SIGKILL');
    expect(await afterEdit(project)).toEqual(FOUND);
    const [next, ...others] = await pidsOf(project);
    expect({ isNew: next !== undefined && next !== pid, others }).toEqual({
      isNew: true,
      others: [],
    });
  });

  onUnix('costs only time while it hangs', async () => {
    const { project, pid } = await warmProject();
    process.kill(pid, 'SIGSTOP');
    const found = await afterEdit(project);
    await sentiness(project, ['workers', 'stop']);
    expect(found).toEqual(FOUND);
    await hasEnded(pid);
  });

  it('costs only time if it dies at work', async () => {
    const dies =
      "{ get eqeqeq() { if (process.title.includes('worker')) process.exit(1); return 'error'; } }";
    const project = lintedProject({
      'eslint.config.mjs': `export default [{ rules: ${dies} }];\n`,
    });
    expect(await afterEdit(project)).toEqual(FOUND);
  });

  onUnix('is replaced if it cannot be reached', async () => {
    const { project, pid, folder } = await warmProject();
    for (const name of readdirSync(folder))
      if (statSync(join(folder, name)).isSocket()) rmSync(join(folder, name));
    expect(await afterEdit(project)).toEqual(FOUND);
    await hasEnded(pid);
  });

  onUnix('is not asked in a folder that others can enter', async () => {
    const { project, folder } = await warmProject();
    expect(statSync(folder).mode & 0o777).toBe(0o700);
    chmodSync(folder, 0o755);
    const result = await sentiness(project.write({ 'src/b.js': NEW_BUG }), ['check']);
    expect(result.findings()).toEqual(FOUND);
    expect(result.stderr).toContain('is not yours alone');
  });

  it('ends when its folder has gone', async () => {
    const { project, pid } = await warmProject();
    project.remove('.');
    await hasEnded(pid);
  });

  it('makes room for the one that was used last', async () => {
    const { project, pid } = await warmProject();
    const [{ memoryMb = 0 } = {}] = await workersOf(project);
    const other = lintedProject();
    await afterEdit(other, [], { SENTINESS_WORKERS_MB: String(Math.round(memoryMb * 1.5)) });
    expect(await workersOf(project)).toMatchObject([{ folder: other.root }]);
    await hasEnded(pid);
  });

  it('keeps apart the runs that ask it at once', async () => {
    const { project } = await warmProject();
    project.write({ 'src/c.js': NEW_BUG }).git('add', 'src/c.js');
    project.write({ 'src/c.js': '// Fine.\n', 'src/b.js': `${NEW_BUG}\n` });
    const runs = await Promise.all(
      [[], ['--staged'], [], ['--staged']].map((flags) => sentiness(project, ['check', ...flags])),
    );
    const staged = ['src/c.js:2 eqeqeq'];
    expect(runs.map((run) => run.findings())).toEqual([FOUND, staged, FOUND, staged]);
  });
});

it('the base is examined by the same workers', async () => {
  const act = (type: string) => `export declare function act(): ${type};\n`;
  const user = "import { act } from './a';\nact();\nexport const done: void = act();\n";
  const project = startBranch(typedProject({ 'src/a.ts': act('void'), 'src/b.ts': user }));
  project.write({ 'src/a.ts': act('Promise<void>'), 'src/new.ts': 'export {};\n' });
  const result = await sentiness(project, ['check', '--diff', '--timing'], {
    env: { SENTINESS_DEBUG: '1' },
  });
  expect(result.findings()).toEqual(['src/b.ts:2 no-floating-promises', 'src/b.ts:3 TS2322']);
  expect(result.stderr).toMatch(/eslint: examine .* of the base/);
  expect(result.stderr).not.toMatch(/without a worker|as a library/);
  project.write({ 'src/a.ts': act('unknown') });
  expect((await sentiness(project, ['check', '--diff'])).findings()).toEqual(['src/b.ts:3 TS2322']);
});

it("an agent's start hook starts them", async () => {
  const project = typedProject({ 'src/a.ts': '' }).commit();
  isolateWorkers();
  const input = JSON.stringify({ session_id: 'one', cwd: project.root });
  expect(await sentiness(project, ['hook', 'claude-code', 'start'], { input })).toMatchObject({
    exitCode: 0,
  });
  await vi.waitFor(async () => expect(await workersOf(project)).toHaveLength(2), WAIT);
  expect((await sentiness(project, ['workers', 'start'])).json).toHaveLength(2);
});

const IN_CHECK = new URL('../../../checks/prettier/package.json', import.meta.url).href;

it.each(['prettier', 'prettier-2'])('%s follows what a plugin has read', async (name) => {
  const plugin = `const text = require('node:fs').readFileSync(__dirname + '/wanted', 'utf8');
module.exports = {
  languages: [{ name: 'note', parsers: ['note'], extensions: ['.note'] }],
  parsers: { note: { parse: () => ({}), astFormat: 'note', locStart: () => 0, locEnd: () => 0 } },
  printers: { note: { print: () => text } },
};`;
  const project = new TestProject({
    '.gitignore': 'node_modules\n',
    [CONFIG]: { checks: { prettier: { tasks: [{ targets: ['src'] }] } } },
    '.prettierrc': { plugins: ['./plugin/index.cjs'] },
    'plugin/index.cjs': plugin,
    'plugin/wanted': 'one',
    'src/a.note': 'one',
  }).install({ prettier: packageFolder(name, IN_CHECK) });
  isolateWorkers();
  const errors = async (files: Files) =>
    (await sentiness(project.write(files), ['check'])).findings();
  project.commit();
  expect(await errors({})).toEqual([]);
  const pids = await pidsOf(project);
  expect(await errors({ 'src/b.js': 'let  a;\n' })).toEqual(['src/b.js:1 format']);
  expect(await pidsOf(project)).toEqual([pids[0]]);
  expect(await errors({ 'src/b.js': '', 'plugin/wanted': 'two' })).toEqual(['src/a.note:1 format']);
});
