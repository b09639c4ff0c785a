import { changeSinceCommit, runCheck, summarize, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { CART, REFUND, runC8, shop } from '../test/shop.js';
import check from './index.js';

const NO_PROVIDER = 'Install a coverage provider.';
const STRICT = { thresholds: { lineCoverage: 100 } };

function judge(project, coverage, checkConfig = {}) {
  return runCheck(check, project, { change: changeSinceCommit(project), coverage, checkConfig });
}

/** A task's lcov report, from the hits of each file's lines. */
function measured(folder, hitsByFile, more = {}) {
  const records = Object.entries(hitsByFile).map(([file, hits]) => {
    const rows = Object.entries(hits).map(([line, count]) => `DA:${line},${count}\n`);
    return `SF:${file}\n${rows.join('')}end_of_record\n`;
  });
  const copy = new TestProject({ 'lcov.info': records.join('') });
  const report = { path: copy.path('lcov.info'), root: copy.root };
  return { folder, report, isPartial: false, ...more };
}

function workspace() {
  const files = { 'packages/a/src/old.js': CART, 'packages/b/src/old.js': CART };
  return shop({ ...files, 'coverage/lcov.info': 'damaged' }).write({
    'packages/a/src/refund.js': REFUND,
  });
}

it('asks the tests for coverage unless it is given a report', () => {
  expect([{}, { report: 'lcov.info' }].map(check.readsCoverage)).toEqual([true, false]);
});

it('reads what was measured in a copy that is reached through a link, however old', async () => {
  const copy = runC8(shop().append('src/cart.js', REFUND));
  const root = new TestProject().link('link', copy.root).path('link');
  const project = shop().append('src/cart.js', REFUND);
  for (const name of ['coverage-final.json', 'lcov.info']) {
    const report = { path: copy.path(`coverage/${name}`), root };
    const result = await judge(project, [{ folder: '.', report, isPartial: false }]);
    expect(summarize(result)).toEqual(['src/cart.js:6 error coverage-below-threshold']);
    expect(result.metrics).toEqual({ lineCoverage: 50, diffLineCoverage: 33.33 });
  }
});

it('merges the tasks, each from its own folder, and leaves out the tests', async () => {
  const project = workspace().write({ 'packages/a/src/a.test.js': CART });
  const result = await judge(project, [
    measured('packages/a', { 'src/refund.js': { 3: 1, 4: 0 }, 'src/a.test.js': { 2: 0 } }),
    measured('packages/b', { '../a/src/refund.js': { 3: 0, 4: 1 }, 'src/old.js': { 1: 1, 2: 0 } }),
  ]);
  expect(summarize(result)).toEqual([]);
  expect(result.metrics).toEqual({ lineCoverage: 75, diffLineCoverage: 100 });
  expect(result.narrowedTo).toBeUndefined();
});

describe('when only some tests ran', () => {
  const partial = { isPartial: true };

  it('judges the changed files alone, and gives no figure for the project', async () => {
    const hits = { 'src/refund.js': { 3: 1, 4: 0 }, 'src/old.js': { 2: 0 } };
    const result = await judge(workspace(), [measured('packages/a', hits, partial)], STRICT);
    expect(summarize(result)).toEqual([
      'packages/a/src/refund.js error coverage-below-threshold',
      'packages/a/src/refund.js:4 error coverage-below-threshold',
    ]);
    expect(result.metrics).toEqual({ diffLineCoverage: 50 });
    expect(result.narrowedTo).toEqual(['packages/a/src/refund.js']);
  });

  it('expects a changed source though they loaded none', async () => {
    const task = measured('packages/a', { 'a.test.js': { 1: 1 } }, partial);
    expect(summarize(await judge(workspace(), [task]))).toEqual([
      'packages/a/src/refund.js:1 error coverage-file-unmeasured',
    ]);
  });

  it('has nothing to judge if none had to, whatever report lies about', async () => {
    const result = await judge(workspace(), [{ folder: '.', ...partial }]);
    expect(result).toMatchObject({ status: 'ok', narrowedTo: [], metrics: {} });
  });
});

describe('when a task measured nothing', () => {
  const blind = { folder: 'packages/a', reason: NO_PROVIDER, isPartial: false };

  it.each([
    ['that no other task loads', {}],
    ['that another task loads in passing', { 'packages/a/src/refund.js': { 3: 0 } }],
  ])('says why it does not judge a file of its folder %s', async (_, hits) => {
    const other = measured('.', { 'packages/b/src/old.js': { 2: 1 }, ...hits });
    const result = await judge(workspace(), [blind, other], STRICT);
    expect(summarize(result)).toEqual([]);
    expect(result.details.notes).toEqual([
      `The coverage of packages/a/src/refund.js is not judged. ${NO_PROVIDER}`,
    ]);
    expect(result.narrowedTo).toContain('packages/b/src/old.js');
    expect(result.narrowedTo).not.toContain('packages/a/src/old.js');
  });

  it('still judges what another task of that folder measured', async () => {
    const other = measured('packages/a', { 'src/refund.js': { 3: 0 } });
    expect(summarize(await judge(workspace(), [blind, other]))).toEqual([
      'packages/a/src/refund.js:3 error coverage-below-threshold',
    ]);
  });

  it('reads an outside report if no task has one, and else gives the reason', async () => {
    const project = shop().append('src/cart.js', REFUND);
    expect((await judge(project, [blind])).skipReason).toContain(NO_PROVIDER);
    expect(summarize(await judge(runC8(project), [blind]))).toEqual([
      'src/cart.js:6 error coverage-below-threshold',
    ]);
  });

  it('is skipped if the whole suite loaded none of the project', async () => {
    const { skipReason } = await judge(shop(), [measured('.', { 'test/run.js': { 1: 1 } })]);
    expect(skipReason).toContain('measured no line');
  });
});
