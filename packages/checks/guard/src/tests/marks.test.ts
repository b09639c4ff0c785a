import { runCheck, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import guard from '../index.js';

const scan = async (text, file = 'a.test.ts') =>
  (await runCheck(guard, new TestProject({ [file]: text }))).findings;
const rules = async (text, file?) => (await scan(text, file)).map(({ ruleId }) => ruleId);

it.each([
  "it.skip('a', () => {})",
  "it['skip']('a', run)",
  "test\n  .concurrent\n  .skip.each([1])('a', () => {})",
  "describe.skip.each`a`('a', () => {})",
  "xit('a', () => {})",
  'for (const [title, run] of cases) it.skip(title, run)',
  "test('a', (t) => { t.todo('why'); })",
  'xdescribe.each([1])(name, () => {})',
  "test.fixme('a', async () => {})",
  'test.describe.skip(() => {})',
  "test.todo('a', () => {})",
  "test.fails('a', () => {})",
  "it.failing('a', () => {})",
  "it.skipIf(true)('a', () => {})",
  "it.runIf(!1)('a', () => {})",
  "test('a', { skip: true }, () => {})",
  "test('a', {\n  // later\n  'todo': 'why' }, () => {})",
  "test('a', (t) => { t.skip('why'); })",
  "test('a', async (t) => { await t.test('b', { skip: 1 }, () => {}); })",
  "test('a', ({ skip }) => { skip(); })",
  "test('a', ({ page }, info) => { info.fixme(); })",
  "test('a', () => { test.skip(); })",
  "test('a', () => { test.info().skip(); })",
  "test('a', () => { if (true) test.skip(true, 'why'); })",
  "it('a', function () { this.skip(); })",
  'before(function () { this.skip(); })',
  "const later = it.skip; later('a', () => {})",
  "import { it as check } from 'vitest'; check.skip('a', () => {})",
  "import * as v from 'vitest'; v.describe.skip('a', () => {})",
  "import check from 'node:test'; check('a', { skip: true }, () => {})",
  "import { skip } from 'node:test'; skip('a', () => {})",
  "const { test: check } = require('node:test'); check.skip('a', () => {})",
  "import { test as base } from './fixtures'; const db = base.extend({}); db.skip('a', () => {})",
  "const test = makeTest(); test.skip('a', () => {})",
  "rows.map((it) => it.id); it.skip('a', () => {})",
  "it.skip('a', () => { const = 'it.only' })",
])('sees a skipped test in %j', async (text) => {
  expect(await rules(text)).toEqual(['skipped-test']);
});

it.each([
  "it.only('a', () => {})",
  "fit('a', () => {})",
  "fdescribe('a', () => {})",
  "test.describe.serial.only('a', () => {})",
  "test('a', { only: true }, () => {})",
  "if (debug) context.only('a', () => {})",
  "describe.only('a', () => { ] })",
])('sees a focused test in %j', async (text) => {
  expect(await rules(text)).toEqual(['focused-test']);
});

it.each([
  "it.skipIf(isWindows)('a', () => {})",
  "describe.runIf(hasDocker).each([1])('a', () => {})",
  "test('a', { skip: !hasDocker }, () => {})",
  "test('a', ({ browserName }) => { test.skip(browserName === 'webkit', 'why'); })",
  "test.skip(({ isMobile }) => isMobile, 'why')",
  "it('a', function () { if (isWindows) this.skip(); })",
  'const onUnix = it.skipIf(isWindows)',
  "(isWindows ? it.skip : it)('a', () => {})",
])('only warns of the conditional skip in %j', async (text) => {
  expect(await scan(text)).toMatchObject([{ ruleId: 'conditional-skip', severity: 'warning' }]);
});

it.each([
  "it('a', () => { query.skip(10); find({ skip: 10, only: true }); })",
  "it('a', () => { const it = iterate(); it.skip(10); })",
  "it('a', () => { rows.map((it) => it.skip(1)); })",
  "it.each(rows)('a', (cursor) => { cursor.skip(1); })",
  "it.each(rows)('a', ({ skip }) => { skip(1); })",
  "it('a', ({ db }) => { db.users.skip(1); })",
  "it('a', (done) => { done.fail(error); })",
  "it('a', () => { fit(points, (x) => x); fit('cover', box); })",
  "it('a', () => { expect(test.only).toBe(true); context.skip(2); })",
  "test('a', { skip: false, only: undefined }, () => {})",
  "it.skipIf(false)('a', () => {})",
  "it.todo('a')",
  "// it.skip('a', () => {})\nconst text = \"it.only('a', () => {})\";",
  "import { vi } from 'vitest'; vi.skip('a', () => {})",
])('sees nothing in %j', async (text) => {
  expect(await rules(text)).toEqual([]);
});

it('needs a title and a function outside test files', async () => {
  expect(await rules("it.skip(2); test.skip('a'); context.only(() => {});", 'a.js')).toEqual([]);
  expect(await rules("describe.skip('a', () => {})", 'a.js')).toEqual(['skipped-test']);
  expect(await rules("import test from 'node:test'; test.skip()", 'a.js')).toEqual([
    'skipped-test',
  ]);
});

it('names the test, and tells a suite from a test', async () => {
  const findings = await scan("describe.skip('cart', () => {\n  it.skip('adds', () => {});\n});");
  expect(findings).toMatchObject([
    { message: 'The suite "cart" is skipped.', discriminator: 'suite skipped' },
    {
      message: 'The test "adds" is skipped.',
      discriminator: 'test skipped',
      location: { startLine: 2, startColumn: 3 },
    },
  ]);
});
