import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG, startBranch } from '../support/projects.js';
import {
  ADDS,
  judgeTests,
  manifestFor,
  packages,
  type Runner,
  suiteProject,
  writerFor,
} from '../support/suites.js';
import { contentsOf } from '../support/unadopted.js';

const RUNNERS: Runner[] = ['vitest', 'jest', 'mocha', 'node'];
const FAILS_ONCE = `it('wavers', () => {
  if (fs.existsSync('tried.log')) return;
  fs.writeFileSync('tried.log', '');
  throw new Error('too soon');
});`;

describe.each(RUNNERS)('under %s', (runner) => {
  const { source, test } = writerFor(runner);
  const wrong = (name: string) => `it('${name}', () => assert.strictEqual(subject(1, 1), 3));`;

  it('a failing test is one finding, with what it expected and where', async () => {
    const project = startBranch(suiteProject(runner));
    project.write({ 'src/sum.js': source('(a, b) => a - b') });
    expect(await judgeTests(project)).toMatchObject({
      exitCode: 1,
      blamed: ['test/sum.test.js:3 test-failed'],
      said: ['"sum > adds": expected 3, received -1 (at test/sum.test.js:4)'],
    });
  });

  it('a failure stays old in a file that moved, and a second one beside it is new', async () => {
    const old = test('old', '../src/sum.js', wrong('was wrong'));
    const project = startBranch(suiteProject(runner, { 'test/old.test.js': old }));
    project
      .move('test/old.test.js', 'test/moved.test.js')
      .append('test/moved.test.js', `${wrong('is wrong')}\n`);
    expect((await judgeTests(project)).blamed).toEqual(['test/moved.test.js:5 test-failed']);
  });

  it('a hook that fails and a rejection that is lost are findings, and a flake is a warning', async () => {
    const hook = `before(() => { throw new Error('no fixture'); });\n${ADDS}`;
    const lost = `it('forgets', async () => {
  Promise.reject(new Error('lost'));
  await new Promise((resolve) => setTimeout(resolve, 50));
});`;
    const project = startBranch(suiteProject(runner)).write({
      'test/a.test.js': test('a', '../src/sum.js', hook),
      'test/b.test.js': test('b', '../src/sum.js', lost),
      'test/c.test.js': test('c', '../src/sum.js', FAILS_ONCE),
    });
    const { exitCode, said, warned } = await judgeTests(project);
    expect([exitCode, warned]).toEqual([1, ['test/c.test.js:3 test-flaky']]);
    expect(said).toEqual([
      expect.stringMatching(/A hook failed.*: no fixture \(at test\/a.test.js:3\)/),
      expect.stringContaining(': lost (at test/b.test.js:4)'),
      expect.stringContaining('"c > wavers" is flaky'),
    ]);
  });

  it('a file that cannot load is a finding that says why', async () => {
    const project = startBranch(suiteProject(runner)).write({ 'src/sum.js': 'const = ;\n' });
    expect(await judgeTests(project)).toMatchObject({
      exitCode: 1,
      blamed: [expect.stringMatching(/^test\/sum.test.js(:1)? load-failed$/)],
      said: [expect.stringMatching(/^This file cannot load: .*(Unexpected token|Parse failure)/)],
    });
  });

  it('no test where the base had some is no pass', async () => {
    const project = startBranch(suiteProject(runner)).remove('test');
    expect((await judgeTests(project)).exitCode).toBe(3);
  });

  it('coverage comes from the same run', async () => {
    const project = suiteProject(runner, {}, { coverage: {} });
    const measurer = { vitest: ['@vitest/coverage-v8'], mocha: ['c8'] }[runner] ?? [];
    startBranch(project.install(packages(...measurer)));
    const branches = '(a, b) => {\n  if (a < 0) {\n    a = 0;\n    b = 0;\n  }\n  return a + b;\n}';
    const before = contentsOf(project.write({ 'src/sum.js': source(branches) }));
    const { blamed, warned, loaded } = await judgeTests(project);
    expect([...blamed, ...warned]).toEqual([expect.stringMatching(/^src\/sum.js:3 /)]);
    expect(loaded.filter((title) => title === 'sum')).toHaveLength(1);
    expect(contentsOf(project)).toEqual(before);
  });
});

describe.each(RUNNERS.slice(0, 2))('the module graph of %s', (runner) => {
  const { source, test } = writerFor(runner);

  it('chooses the tests below the slow tier, unless it does not know a changed file', async () => {
    const project = startBranch(suiteProject(runner)).append('src/sum.js', '// Adds.\n');
    expect(await judgeTests(project)).toMatchObject({
      exitCode: 0,
      loaded: ['sum'],
      notes: ['Tests: ran 1 in 1 of 2 files: those that the change can affect.'],
    });
    expect((await judgeTests(project, '--tier=slow')).loaded).toEqual(['rate', 'sum']);

    // The file that failed is tried again, and then on the base.
    expect(await judgeTests(project.write({ 'rate.txt': '21' }))).toMatchObject({
      blamed: ['test/rate.test.js:3 test-failed'],
      loaded: ['rate', 'rate', 'rate', 'sum'],
      notes: [expect.stringContaining('does not show what depends on rate.txt')],
    });
  });

  it('follows an import that has come to lead elsewhere since the last run', async () => {
    const project = suiteProject(runner, {
      'src/two/index.js': source('2'),
      'test/a.test.js': test('a', '../src/two', "it('is two', () => assert.ok(subject === 2));"),
      'test/b.test.js': test('b', '../src/rate.js', "it('is', () => {});"),
    });
    expect((await judgeTests(startBranch(project).append('src/sum.js', '\n'))).loaded).toEqual([
      'sum',
    ]);
    project.write({
      'src/two.js': source('3'),
      'test/b.test.js': test('b', '../src/two.js', "it('is', () => {});"),
    });
    expect((await judgeTests(project)).blamed).toEqual(['test/a.test.js:3 test-failed']);
  });

  it('is not trusted for a test that computes what it imports', async () => {
    const load = runner === 'vitest' ? '(await import(path)).default' : 'require(path)';
    const body = `const path = '../src/sum.js';\nit('finds', async () => assert.ok(${load}(1, 2) === 3));`;
    const project = suiteProject(runner, { 'test/a.test.js': test('a', 'node:os', body) });
    startBranch(project).write({ 'src/sum.js': source('() => 0') });
    expect((await judgeTests(project)).blamed).toContain('test/a.test.js:4 test-failed');
  });

  it('leaves a script that watches and updates unable to do either', async () => {
    const manifest = manifestFor(runner, `${runner} --watch -u`);
    const project = startBranch(suiteProject(runner, { 'package.json': manifest }));
    const body = "it('looks', () => expect(subject).toMatchSnapshot());";
    project.write({ 'test/a.test.js': test('a', '../src/rate.js', body) });
    const before = contentsOf(project);
    expect((await judgeTests(project)).said).toEqual([expect.stringContaining('has no snapshot')]);
    expect(contentsOf(project)).toEqual(before);
  });
});

describe('a run that cannot judge', () => {
  const { test } = writerFor('jest');

  it.each([
    [
      'ends its own process',
      "it('leaves', () => process.exit(0));",
      'stopped before its tests',
      [],
    ],
    ['never ends', "it('spins', () => { for (;;); });", 'timed out', ['--timeout=3']],
  ])('is exit 3 when a test %s', async (_, body, cause, flags) => {
    const project = startBranch(suiteProject('jest'));
    project.write({ 'test/a.test.js': test('a', 'node:os', body) });
    expect(await judgeTests(project, '--diff', '--checks=tests', ...flags)).toMatchObject({
      exitCode: 3,
      said: [expect.stringContaining(cause)],
    });
  });

  it('is left out by init, with the reason', async () => {
    const needsDatabase = `require('node:test').before(() => {
  throw new Error('connect ECONNREFUSED 127.0.0.1:5432');
});
require('node:test').it('queries', () => {});`;
    const project = suiteProject('node').remove('test').remove(CONFIG);
    project.write({ 'test/db.test.js': needsDatabase }).commit();
    const { json } = await sentiness(project, ['init', '--yes']);
    expect(json.leftOut).toContain('tests');
    expect(JSON.stringify(json.remarks)).toContain('ECONNREFUSED');
  });
});

describe('another runner', () => {
  const RUN = `const fails = require('./src/sum.js')(1, 2) !== 3;
const failure = fails ? '<failure message="is not 3">at src/sum.js:1:1</failure>' : '';
const xml = '<testsuite name="sum"><testcase name="adds" file="test/sum.test.js">' + failure + '</testcase></testsuite>';
if (process.env.REPORT) require('node:fs').writeFileSync(process.env.REPORT, xml);
if (fails) throw new Error('the sum is wrong');`;
  const broken = (script: string, checks = {}) => {
    const files = { 'package.json': manifestFor('node', script), 'run.js': RUN };
    return startBranch(suiteProject('node', files, checks)).replace('src/sum.js', '+', '-');
  };

  it('is read through the JUnit file that it writes', async () => {
    const project = broken('REPORT=junit.log node run.js', { tests: { junit: 'junit.log' } });
    expect(await judgeTests(project)).toMatchObject({
      blamed: ['test/sum.test.js:3 test-failed'],
      said: ['"sum > adds": is not 3 (at src/sum.js:1)'],
    });
  });

  it('cannot pass without the file that the config names', async () => {
    const { exitCode, said } = await judgeTests(broken('node run.js', { tests: { junit: 'a' } }));
    expect([exitCode, said]).toEqual([3, [expect.stringContaining('did not write a')]]);
  });

  it('is else judged by its exit code', async () => {
    const project = broken('node run.js');
    expect(await judgeTests(project)).toMatchObject({
      blamed: ['package.json:4 suite-failed'],
      said: [expect.stringContaining('exited with code 1: Error: the sum is wrong')],
    });
    const flaky = `const fs = require('node:fs');
if (!fs.existsSync('tried.log')) process.exitCode = 1;
fs.writeFileSync('tried.log', '');`;
    expect(await judgeTests(project.write({ 'run.js': flaky }))).toMatchObject({
      exitCode: 0,
      warned: ['package.json:4 test-flaky'],
    });
  });
});
