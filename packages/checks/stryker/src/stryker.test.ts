import {
  changeSinceCommit,
  describeContract,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { ADD, addTest, CONFIG, DOUBLE, installed, shop } from '../test/shop.js';
import check from './index.js';

function runOnDiff(project, checkConfig = {}) {
  const change = changeSinceCommit(project);
  return runCheck(check, project, { change, diffOnly: true, checkConfig });
}

describeContract('stryker', check, {
  clean: () => ({ project: shop() }),
  dirty: () => ({ project: shop({ 'src/math.test.js': addTest('toBeDefined()') }) }),
  expected: ['src/math.js:1 warning stryker-survived'],
  broken: () => ({ project: shop({ 'src/math.test.js': addTest('toBe(4)') }) }),
});

describe('on the whole project', () => {
  it('shows the replacement and the score, and leaves nothing, whatever the config asks', async () => {
    const config = {
      ...CONFIG,
      inPlace: true,
      incremental: true,
      reporters: ['html'],
      fileLogLevel: 'info',
      tempDirName: '.stryker-tmp',
      thresholds: { break: 100 },
    };
    const vitestConfig = {
      coverage: { enabled: true },
      reporters: ['junit'],
      outputFile: 'junit.xml',
    };
    const project = shop({
      'stryker.conf.cjs': `module.exports = ${JSON.stringify(config)};`,
      'src/math.js': `\uFEFF/* é😀 */ ${ADD}// Stryker disable all\n${DOUBLE}`.replaceAll(
        '\n',
        '\r\n',
      ),
      'src/math.test.js': addTest('toBeDefined()'),
      'vitest.config.js': `export default { test: ${JSON.stringify(vitestConfig)} };`,
      'coverage/lcov.info': '',
      'src/later.test.js': "import { it } from 'vitest';\nit.skip('later', () => {});\n",
    }).remove('stryker.config.json');
    project.install({ '@vitest/coverage-v8': installed('@vitest/coverage-v8') });
    const files = project.list();
    const result = await runCheck(check, project, { checkConfig: { severity: 'error' } });

    expect(summarize(result)).toEqual(['src/math.js:1 error stryker-survived']);
    expect(result.findings[0]).toMatchObject({
      message: 'No test fails when `a + b` is replaced by `a - b` (ArithmeticOperator).',
      location: { startColumn: 46, endColumn: 51 },
    });
    expect(result.metrics).toEqual({
      mutationScore: 50,
      mutantsDetected: 1,
      mutantsSurvived: 1,
      mutantsUnscored: 2,
    });
    expect(result.narrowedTo).toBeUndefined();
    expect(project.list()).toEqual(files);
    expect(project.exists('.stryker-tmp')).toBe(false);
  });

  it('says when no test runs the code, and cuts a long quote short', async () => {
    const greet = `export function greet() {\n${'  greet.count;\n'.repeat(20)}}\n`;
    const { findings } = await runCheck(check, shop({ 'src/math.js': ADD + greet }));
    expect(findings.map(({ message }) => message)).toEqual([
      `No test fails when \`{ ${'greet.count; '.repeat(7)}…\` is replaced by \`{}\` (BlockStatement). No test runs this code.`,
    ]);
  });

  it.each([
    ['no file matches', {}, { mutate: ['lib/**'] }, /did not find the files to mutate/],
    ['all is disabled', { 'src/math.js': `// Stryker disable all\n${ADD}` }, {}, /no mutant/],
    ['no test runs', { 'src/math.test.js': '' }, { allowEmpty: true }, /No tests were executed/],
  ])('is an error when %s', async (_, files, config, message) => {
    expect((await runCheck(check, shop(files, config))).errorMessage).toMatch(message);
  });

  it('is incomplete when a test file does not load', async () => {
    const result = await runCheck(check, shop({ 'src/b.test.js': "import './gone.js';\n" }));
    expect(result.incompleteReason).toMatch(/A test file does not load.*gone\.js/s);
    expect(result.metrics).toBeUndefined();
  });

  it('is incomplete when a test file loads everywhere but in the sandbox', async () => {
    const files = {
      'data/prices.js': '',
      'data/ignored.test.js': "import { it } from 'vitest';\nit('runs', () => {});\n",
      'src/b.test.js': `import '../data/prices.js';\n${addTest('toBe(3)')}`,
    };
    const result = await runCheck(check, shop(files, { ignorePatterns: ['data'] }));
    expect(result.incompleteReason).toContain('Stryker did not run src/b.test.js.');
  });
});

describe('in a package that depends on the folders above it', () => {
  it('points to tempDirName, which puts the sandbox where they are found', async () => {
    const workspace = new TestProject({ 'node_modules/hoisted/index.js': '' });
    const project = new TestProject({}, workspace.path('shop'));
    shop({ 'src/math.test.js': `import 'hoisted';\n${addTest('toBe(3)')}` }, {}, project);
    expect((await runCheck(check, project)).errorMessage).toContain('set "tempDirName"');

    project.write({ 'stryker.config.json': { ...CONFIG, tempDirName: '.stryker-tmp' } });
    expect((await runCheck(check, project)).metrics).toMatchObject({ mutationScore: 100 });
  });
});

describe('with --diff', () => {
  it('mutates only changed lines, also of odd paths that no test imports', async () => {
    const odd = 'src/(shop)/[id]/-é b.js';
    const project = shop({ [odd]: ADD, 'src/old.js': DOUBLE }).commit();
    project.append(odd, DOUBLE).write({ 'scripts/release.js': DOUBLE });
    const result = await runOnDiff(project.append('src/math.test.js', '// More.\n'));
    expect(summarize(result)).toEqual(Array(2).fill(`${odd}:2 warning stryker-survived`));
    expect(result.findings.map(({ message }) => message).sort()).toEqual([
      'No test fails when `a * 2` is replaced by `a / 2` (ArithmeticOperator).',
      'No test fails when `{ return a * 2; }` is replaced by `{}` (BlockStatement).',
    ]);
    expect(result.narrowedTo).toEqual([odd]);
    expect(result.incompleteReason).toBeUndefined();
  });

  it('passes changed lines that hold nothing to mutate, and gives no score', async () => {
    const result = await runOnDiff(shop().commit().append('src/math.js', '// Sums.\n'));
    expect(result).toMatchObject({ status: 'ok', narrowedTo: ['src/math.js'] });
    expect(result.incompleteReason).toBeUndefined();
    expect(result.metrics).toEqual({ mutantsDetected: 0, mutantsSurvived: 0, mutantsUnscored: 0 });
  });

  it('does not start Stryker when nothing that it mutates has changed', async () => {
    const config = `\uFEFF// Only the library.\r\n{ "mutate": ["lib/**"], }`;
    const project = shop({ 'stryker.config.json': config }).remove('node_modules').commit();
    const result = await runOnDiff(project.append('src/math.js', DOUBLE));
    expect(result).toMatchObject({ status: 'ok', narrowedTo: [] });
  });
});

describe('with a bad config', () => {
  it.each([
    [{}, /no Stryker config.*stryker init/],
    [{ 'stryker.conf.json': '{\n  "mutate": [' }, /stryker\.conf\.json is not valid JSON.*line 2/],
    [{ 'stryker.conf.json': { mutate: 'src' } }, /stryker\.conf\.json.*mutate/],
    [{ 'stryker.conf.mjs': 'throw new Error("No token");' }, /did not load.*No token/s],
    [{ 'stryker.conf.mjs': 'export const mutate = [];' }, /default export of stryker\.conf\.mjs/],
  ])('says what is wrong with %j', async (files, message) => {
    expect((await runCheck(check, new TestProject(files))).errorMessage).toMatch(message);
  });
});
