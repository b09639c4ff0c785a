import { expect, it } from 'vitest';
import {
  check,
  failed,
  finding,
  findings,
  rendered,
  reportOf,
  times,
} from '../../../test/support/reports.js';
import { findingsOf } from '../../model/verdict.js';
import { viewOf } from './view.js';

const NO_FILTERS = { checks: [], rules: [], files: [] };

const at = (file, checkId, ruleId) => finding({ location: { file }, checkId, ruleId });
const report = reportOf([
  check('lint', [at('src/a.js', 'lint', 'style/noVar'), at('src/[id].js', 'lint', 'noEval')]),
  check('types', [at('src/deep/b.ts', 'types', 'TS1'), at('srcs/c.ts', 'types', 'TS2')]),
  failed('broken'),
]);

it.each([
  [{ checks: ['types'] }, ['src/deep/b.ts', 'srcs/c.ts']],
  [{ rules: ['noVar', 'types:TS2'] }, ['src/a.js', 'srcs/c.ts']],
  [{ rules: ['Var'] }, []],
  [{ files: ['./src/'] }, ['src/a.js', 'src/[id].js', 'src/deep/b.ts']],
  [{ files: ['src\\deep'] }, ['src/deep/b.ts']],
  [{ files: ['src/[id].js'] }, ['src/[id].js']],
  [{ files: ['*.ts'] }, ['src/deep/b.ts', 'srcs/c.ts']],
  [{ files: ['src/**/*.ts'] }, ['src/deep/b.ts']],
  [{ files: ['.'], rules: ['TS1'] }, ['src/deep/b.ts']],
  [{ files: ['src'], checks: ['types'], rules: ['TS2'] }, []],
])('filters by %j, and keeps the verdict and the failed check', (filters, files) => {
  const view = viewOf(report, { ...NO_FILTERS, ...filters }, undefined);
  expect(findingsOf(view.checks).map(({ location }) => location.file)).toEqual(files);
  expect(view.summary).toEqual(report.summary);
  expect(view.view).toEqual({ matching: files.length, page: 1, pages: 1 });
  expect(view.agentInstructions.mustFix[0]).toBe('broken could not judge: It crashed.');
});

it('lists each finding on exactly one page, even those too long for the budget', async () => {
  const whole = reportOf([
    check('a', findings(30, { severity: 'warning' })),
    check('b', findings(31, { message: '語'.repeat(1200) })),
  ]);
  const pages = await Promise.all(
    times(3, (n) => rendered('json', viewOf(whole, NO_FILTERS, { page: n + 1, pageSize: 25 }))),
  );
  const listed = pages.flatMap((page) => findingsOf(JSON.parse(page).checks));
  expect(listed).toEqual(findingsOf(whole.checks));
  expect(() => viewOf(whole, NO_FILTERS, { page: 4, pageSize: 25 })).toThrow(
    'There is no page 4: the findings fill 3 pages.',
  );
});

it('refuses a check that the run does not have', () => {
  expect(() => viewOf(report, { ...NO_FILTERS, checks: ['type'] }, undefined)).toThrow(
    '--checks names "type", which is not in this run. Did you mean "types"?',
  );
});
