import { cpSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { diskAt } from '@sentiness/kit/disk';
import {
  changeSinceCommit,
  describeContract,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { CART, installed, node, REFUND, runC8, shop, TYPES } from '../test/shop.js';
import check from './index.js';

const JSON_REPORT = 'coverage/coverage-final.json';
const LCOV_REPORT = 'coverage/lcov.info';
function runVitest(project, ...flags) {
  project.install({
    vitest: installed('vitest'),
    '@vitest/coverage-v8': installed('@vitest/coverage-v8'),
  });
  const coverage = ['--coverage', '--coverage.reporter=json', '--coverage.reporter=lcovonly'];
  return node(project, join(installed('vitest'), 'vitest.mjs'), 'run', ...coverage, ...flags);
}

function judge(project, checkConfig = {}, context = {}) {
  const change = changeSinceCommit(project);
  const files = project.git('ls-files', '-z').split('\0').filter(Boolean);
  return runCheck(check, project, { change, files, projectFiles: files, checkConfig, ...context });
}

function touchAfterReport(project, ...files) {
  const later = new Date(statSync(project.path(LCOV_REPORT)).mtimeMs + 60_000);
  for (const file of files) utimesSync(project.path(file), later, later);
}

function withChange(project) {
  return { project, context: { change: changeSinceCommit(project) } };
}

describeContract('coverage', check, {
  clean: () => withChange(runC8(shop().replace('src/cart.js', 'sum + price', 'price + sum'))),
  dirty: () => withChange(runC8(shop().append('src/cart.js', REFUND).write({ 'src/b.js': CART }))),
  expected: [
    'src/b.js:1 error coverage-file-unmeasured',
    'src/cart.js:6 error coverage-below-threshold',
  ],
  broken: () => ({ project: shop({ [JSON_REPORT]: '{"/app/src/cart.js": {"statem' }) }),
});

describe('on reports from vitest', () => {
  const cartTest = (expected, more = '') => `import { expect, it } from 'vitest';
import { total } from './cart.js';
${more}
it('adds', () => expect(total([1, 2])).toBe(${expected}));
`;

  it('names the uncovered changed lines alike from JSON and lcov, in any kind of file', async () => {
    const odd = 'src/[id]/-é b.ts';
    const project = shop({ 'src/cart.js': REFUND.replace('refund', 'oldDebt') + CART });
    project.append('src/cart.js', `${REFUND}export const zero = total([]);\n`).write({
      [odd]: `\uFEFF${REFUND.replaceAll('\n', '\r\n')}`,
      'src/cart.test.js': cartTest(3, "import './[id]/-é b.ts';"),
      'src/tax/never-loaded.ts': REFUND,
    });
    expect(runVitest(project)).toBe(0);

    for (const report of [JSON_REPORT, LCOV_REPORT]) {
      const result = await judge(project, { report });
      expect(summarize(result)).toEqual([
        `${odd}:3 error coverage-below-threshold`,
        'src/cart.js:11 error coverage-below-threshold',
        'src/tax/never-loaded.ts:1 error coverage-file-unmeasured',
      ]);
      expect(result.findings.map(({ message }) => message)).toEqual([
        'Tests run 0% of the changed lines, and 80% is required. Not covered: lines 3-4.',
        'Tests run 33.33% of the changed lines, and 80% is required. Not covered: lines 11-12.',
        `This changed file is not in ${report}, so no test is known to load it. Not covered: lines 1, 3-4.`,
      ]);
      expect(result.findings.every(({ isAlwaysNew }) => isAlwaysNew)).toBe(true);
      expect(result.metrics).toEqual({ lineCoverage: 25, diffLineCoverage: 12.5 });
    }
  });

  it('sees code put into a types-only file, and skips once a failing run removed the report', async () => {
    const project = shop({ 'src/cart.test.js': cartTest(3) }).write({ 'src/types.ts': TYPES });
    expect(runVitest(project, '--coverage.include=src/**')).toBe(0);
    expect(project.read(JSON_REPORT)).toContain('types.ts');
    expect(summarize(await judge(project))).toEqual([]);

    touchAfterReport(project.append('src/types.ts', REFUND), 'src/types.ts');
    expect((await judge(project)).skipReason).toContain('is older than src/types.ts');

    expect(runVitest(project.write({ 'src/cart.test.js': cartTest(4) }))).toBe(1);
    expect(await judge(project)).toMatchObject({
      status: 'skipped',
      skipReason: expect.stringContaining(`no coverage report found at ${JSON_REPORT}`),
    });
  });
});

describe('on reports from c8', () => {
  it('holds each file to lineCoverage, as debt that a baseline can keep', async () => {
    const project = shop({ 'src/cart.js': CART + REFUND, 'src/types.ts': TYPES });
    runC8(project, '--all');
    const result = await judge(project, { thresholds: { lineCoverage: 51 } });
    expect(summarize(result)).toEqual(['src/cart.js error coverage-below-threshold']);
    expect(result.findings[0].message).toContain("50% of this file's lines");
    expect(result.findings[0].isAlwaysNew).toBeUndefined();
    expect(result.metrics).toEqual({ lineCoverage: 50 });
    expect(summarize(await judge(project, { thresholds: { lineCoverage: 50 } }))).toEqual([]);
  });

  it('does not blame a new comment in old untested code', async () => {
    const project = shop({ 'src/cart.js': CART + REFUND, 'src/unloaded.js': REFUND });
    project.replace('src/cart.js', 'Fees', 'All fees').replace('src/unloaded.js', 'Fees', 'Tips');
    expect(summarize(await judge(runC8(project)))).toEqual([]);
  });

  it('raises no alarm for files that are not meant to be measured, however new', async () => {
    const unmeasured = {
      'src/index.ts': "export * from './cart.js';\n",
      'src/types.ts': TYPES,
      'src/notes.md': 'Prices are in cents.\n',
      'src/generated/client.js': CART,
      'scripts/release.js': CART,
      'vitest.config.js': 'export default {};\n',
    };
    const tests = { 'src/cart.test.js': CART, 'src/__mocks__/cart.js': CART };
    const project = runC8(shop().write(tests)).write(unmeasured);
    touchAfterReport(project, ...Object.keys(unmeasured));
    expect(summarize(await judge(project, { exclude: ['src/generated'] }))).toEqual([]);
    expect((await judge(project)).skipReason).toContain('older than src/generated/client.js');
  });

  it('skips a report that is older than a changed file, or than any without a base', async () => {
    const project = runC8(shop());
    touchAfterReport(project, 'src/cart.js');
    const config = { report: JSON_REPORT };
    const stale = `${JSON_REPORT} is older than src/cart.js. Rerun your tests with coverage, then check again.`;
    expect(summarize(await judge(project, config))).toEqual([]);
    expect((await judge(project, config, { change: null })).skipReason).toBe(stale);

    touchAfterReport(project.append('src/cart.js', REFUND), 'src/cart.js');
    expect((await judge(project, config)).skipReason).toBe(stale);
  });

  it('does not blame lines that a test may have covered since the report', async () => {
    const project = runC8(shop().append('src/cart.js', REFUND));
    touchAfterReport(project.append('test/run.js', 'refund(1);\n'), 'test/run.js');
    expect((await judge(project)).skipReason).toContain('is older than test/run.js');
  });

  it('judges a fresh copy by the real project, unless their files differ', async () => {
    const project = runC8(shop().append('src/cart.js', REFUND));
    const copy = new TestProject({ 'src/cart.js': (CART + REFUND).replaceAll('\n', '\r\n') });
    const inCopy = { cwd: copy.root, fs: diskAt(copy.root) };
    expect(summarize(await judge(project, {}, inCopy))).toEqual([
      'src/cart.js:6 error coverage-below-threshold',
    ]);

    copy.write({ 'src/cart.js': REFUND + CART });
    expect((await judge(project, {}, inCopy)).skipReason).toContain('has unstaged edits');
  });

  it('reads a report that was made in another folder', async () => {
    const elsewhere = runC8(shop().append('src/cart.js', REFUND));
    const project = shop({ 'cart.js': CART }).append('src/cart.js', REFUND);
    cpSync(elsewhere.path(JSON_REPORT), project.path(JSON_REPORT));
    expect(summarize(await judge(project))).toEqual([
      'src/cart.js:6 error coverage-below-threshold',
    ]);
  });

  it('follows a file that moved unchanged since the report', async () => {
    const project = runC8(shop({ 'src/cart.js': CART + REFUND })).move('src/cart.js', 'src/b.js');
    const result = await judge(project);
    expect(summarize(result)).toEqual([]);
    expect(result.metrics).toEqual({ lineCoverage: 50 });
  });

  it('prefers the newer of the two usual reports', async () => {
    const project = runC8(shop()).write({ [LCOV_REPORT]: 'SF:src/cart.js\nDA:2,0\nend_of_record' });
    touchAfterReport(project, LCOV_REPORT);
    expect((await judge(project)).metrics).toEqual({ lineCoverage: 0 });
  });
});

describe('with bad input', () => {
  const lcov = (file, rows) => `SF:${file}\n${rows}\nend_of_record\n`;

  it.each([
    ['an empty file', '', /empty.*"lcov" coverage reporter/],
    ['a report of nothing', '{}', /measures no line of this project/],
    ["another project's report", lcov('src/other.js', 'DA:1,1'), /measures no line/],
    ['a summary', '{"total": {"lines": {"pct": 100}}}', /unexpected shape.*"json"/],
    ['lcov that is cut short', `${lcov('src/cart.js', 'DA:2,1')}SF:src/b.js\nDA:1`, /cut short/],
    ['damaged lcov', lcov('src/cart.js', 'DA:two'), /damaged line: "DA:two"/],
  ])('refuses %s, until it is outdated', async (_, content, message) => {
    const project = shop({ [LCOV_REPORT]: content });
    expect((await judge(project)).errorMessage).toMatch(message);
    touchAfterReport(project.append('src/cart.js', REFUND), 'src/cart.js');
    expect((await judge(project)).skipReason).toContain('is older than src/cart.js');
  });

  it.each([
    [{ thresholds: { lineCoverage: 101 } }, /percentage from 0 to 100/],
    [{ thresholds: { lines: 80 } }, /"thresholds"/],
    [{ exclude: ['!src/cart.js'] }, /does not start with "!"/],
    [{ report: 'src' }, /src is a folder/],
  ])('refuses the options %j', async (options, message) => {
    expect((await judge(shop(), options)).errorMessage).toMatch(message);
  });

  it('joins the records of one file, in lcov with a BOM and CRLF', async () => {
    const joined = lcov('src/cart.js', 'DA:1,1\nDA:2,0\nDA:3,0') + lcov('src/cart.js', 'DA:2,4');
    const project = shop({ [LCOV_REPORT]: `\uFEFF${joined.replaceAll('\n', '\r\n')}` });
    expect((await judge(project)).metrics).toEqual({ lineCoverage: 66.66 });
  });

  it('cuts a long list of lines short, and says so', async () => {
    const rows = Array.from({ length: 30 }, (_, index) => `DA:${index * 2 + 1},0`).join('\n');
    const project = shop({ [LCOV_REPORT]: lcov('src/cart.js', rows) });
    const { findings } = await judge(project, { thresholds: { lineCoverage: 1 } });
    expect(findings[0].message).toMatch(/37, 39 and more, 30 in all\.$/);
  });
});
