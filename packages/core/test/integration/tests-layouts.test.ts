import type { Files } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG, startBranch } from '../support/projects.js';
import { ADDS, judgeTests, manifestFor, suiteProject, writerFor } from '../support/suites.js';
import { contentsOf } from '../support/unadopted.js';

const { source, test } = writerFor('vitest');
const WRONG_SUM = source('(a, b) => a - b');
const BUILD = `node -e "import('./src/sum.js').then(() => fs.cpSync('src', 'dist', { recursive: true }))"`;
const config = (settings: object) => `export default ${JSON.stringify(settings)};\n`;

describe('a workspace', () => {
  /** `app` imports `lib`, and `site` stands alone. */
  function workspace(lib: object, files: Files = {}) {
    const member = (name: string, more = {}) => ({
      ...manifestFor('vitest', 'vitest'),
      name,
      ...more,
    });
    const project = suiteProject('vitest', {
      'package.json': { workspaces: ['p/*'], scripts: { test: 'npm test --workspaces' } },
      'p/lib/package.json': { name: 'lib', type: 'module', ...lib },
      'p/lib/src/sum.js': source('(a, b) => a + b'),
      'p/app/package.json': member('app', { dependencies: { lib: '*' } }),
      'p/app/app.test.js': test('app', 'lib', ADDS),
      'p/site/package.json': member('site'),
      'p/site/sum.js': source('(a, b) => a + b'),
      'p/site/site.test.js': test('site', './sum.js', ADDS),
      ...files,
    });
    return startBranch(project.remove('test').link('node_modules/lib', project.path('p/lib')));
  }
  const FROM_SOURCE = { exports: './src/sum.js' };
  const BUILT = { exports: './dist/sum.js', scripts: { build: BUILD } };

  it('runs the tests of the packages that a change reaches, and no others', async () => {
    const project = workspace(FROM_SOURCE).write({ 'p/lib/src/sum.js': WRONG_SUM });
    expect(await judgeTests(project)).toMatchObject({
      blamed: ['p/app/app.test.js:3 test-failed'],
      loaded: ['app', 'app', 'app'],
    });
    project.git('checkout', '.');
    expect((await judgeTests(project.write({ 'p/lib/data.csv': '' }))).loaded).toEqual(['app']);
    expect((await judgeTests(project.write({ 'yarn.lock': '' }))).loaded).toEqual(['app', 'site']);
  });

  it('is set up without a suite that cannot start, and told how to bring it back', async () => {
    const project = workspace(FROM_SOURCE, { 'p/site/vitest.config.js': "import 'absent';\n" });
    const args = ['init', '--yes', '--no-hooks', '--format=text'];
    const env = { TEST_LOG: project.path('init.log') };
    const { stdout } = await sentiness(project.remove(CONFIG).commit(), args, { env });
    expect(stdout).toMatch(/Left out tests in p\/site.*take "!p\/site#\*" out of its "scripts"/s);
    expect(JSON.parse(project.read(CONFIG)).checks.tests.scripts).toEqual(['!p/site#*']);
    project.commit().git('branch', '--force', 'main');
    project.write({ 'p/lib/src/sum.js': WRONG_SUM });
    expect((await judgeTests(project)).blamed).toEqual(['p/app/app.test.js:3 test-failed']);
  });

  it('follows an import that no manifest declares', async () => {
    const project = workspace(FROM_SOURCE, {
      'p/site/sum.js': "export { default } from '../lib/src/sum.js';\n",
    });
    project.write({ 'p/lib/src/sum.js': WRONG_SUM });
    expect((await judgeTests(project)).blamed).toContain('p/site/site.test.js:3 test-failed');
  });

  it('tests a new build of a dependency, and leaves its stale one alone', async () => {
    const project = workspace(BUILT, { 'p/lib/dist/sum.js': source('(a, b) => a + b') });
    const before = contentsOf(project.write({ 'p/lib/src/sum.js': WRONG_SUM }));
    expect((await judgeTests(project)).blamed).toEqual(['p/app/app.test.js:3 test-failed']);
    expect(contentsOf(project)).toEqual(before);
  });

  it('blames a build that the tests need, when it fails', async () => {
    const project = workspace(BUILT).write({ 'p/lib/src/sum.js': "throw new Error('no sum');" });
    const { exitCode, blamed, said } = await judgeTests(project);
    expect(blamed).toEqual(['p/app/package.json:4 suite-failed']);
    expect([exitCode, said.join()]).toEqual([1, expect.stringContaining('no sum')]);
  });
});

describe("tests of a package's own build", () => {
  const built = (script: string) =>
    suiteProject('vitest', {
      'package.json': { ...manifestFor('vitest', script, { build: BUILD }), main: 'dist/sum.js' },
      'dist/sum.js': source('(a, b) => a + b'),
      'test/dist.test.js': test('dist', '../dist/sum.js', ADDS),
    });

  it.each([
    ['vitest', false],
    ['npm run build && vitest', true],
  ])('get a new one under `%s`', async (script, runsAll) => {
    const project = startBranch(built(script)).write({ 'src/sum.js': WRONG_SUM });
    const { blamed, loaded } = await judgeTests(project);
    expect(blamed).toEqual(['test/dist.test.js:3 test-failed', 'test/sum.test.js:3 test-failed']);
    expect(loaded.includes('rate')).toBe(runsAll);
  });
});

it.each([
  ['its sources', 'node --test test/sum*.js', {}],
  [
    'a build',
    'node --test dist/test/sum*.js',
    {
      pretest: `node -e "for (const name of ['src', 'test']) fs.cpSync(name, 'dist/' + name, { recursive: true })"`,
    },
  ],
])("expands a script's glob over %s, as its shell would", async (_, script, more) => {
  const project = suiteProject('node', { 'package.json': manifestFor('node', script, more) });
  startBranch(project).write({ 'src/sum.js': writerFor('node').source('(a, b) => a - b') });
  const { exitCode, loaded } = await judgeTests(project);
  expect([exitCode, [...new Set(loaded)]]).toEqual([1, ['sum']]);
});

it('does not blame an old failure when a look-alike takes its place', async () => {
  const one = (title: string, sum: number) =>
    `it('${title}', () => {\n  const result = subject(1, 2);\n  assert.strictEqual(result, ${sum});\n});`;
  const other =
    "it('is a function of two numbers', () => { if (subject.length < 2) throw new RangeError('too few'); });";
  const file = (...tests: string[]) => ({
    'test/sum.test.js': writerFor('node').test('sum', '../src/sum.js', tests.join('\n')),
  });
  const project = startBranch(suiteProject('node', file(one('adds', 4))));
  project.write(file(one('sums', 3), other, one('adds', 4)));
  expect(await judgeTests(project)).toMatchObject({ exitCode: 0, blamed: [] });
});

describe('the guard', () => {
  const broken = () => startBranch(suiteProject('vitest')).write({ 'src/sum.js': WRONG_SUM });

  it.each([
    ['config', { 'vitest.config.js': config({ test: { exclude: ['**/sum.*', 'node_modules'] } }) }],
    ['script', { 'package.json': manifestFor('vitest', 'vitest -t reads') }],
  ])('runs a failing test that the change left out in the %s', async (_, files) => {
    const { blamed } = await judgeTests(broken().write(files));
    expect(blamed).toEqual(['test/sum.test.js:3 hidden-finding']);
  });

  it('runs a deleted test on the new code', async () => {
    const { blamed } = await judgeTests(broken().remove('test/sum.test.js'));
    expect(blamed).toEqual(['test/sum.test.js deleted-failing-test']);
  });

  it('lets a config change that the tests need pass', async () => {
    const project = startBranch(suiteProject('vitest'))
      .write({ 'vitest.config.js': config({ resolve: { alias: { '~': '/src' } } }) })
      .replace('test/sum.test.js', '../src', '~');
    expect(await judgeTests(project)).toMatchObject({ exitCode: 0, blamed: [] });
  });
});
