import { changeSinceCommit, makeContext, TestProject } from '@sentiness/test-utils';
import { describe, expect, it, vi } from 'vitest';
import guard from '../index.js';

const NO_EVIDENCE = { configFile: 'sentiness.config.json', hasConfigChanged: false, changes: [] };

async function review(files, edit) {
  const project = new TestProject(files).commit();
  edit(project);
  const ctx = makeContext(guard, project, { change: changeSinceCommit(project) });
  const findings = await guard.guardPolicy(ctx, NO_EVIDENCE);
  for (const { severity } of findings) expect(severity).toBe('warning');
  return findings.map(({ ruleId, message }) => `${ruleId}: ${message}`);
}

it('reads nothing when no test, manifest, hook or policy changed', async () => {
  const project = new TestProject({ 'a.js': '1', 'old.test.js': '2' }).commit();
  project.write({ 'a.js': '3', 'new.test.js': '4' }).move('old.test.js', 'moved.test.js');
  const [readFile, readBase] = [vi.fn(), vi.fn()];
  const change = { ...changeSinceCommit(project), readBase };
  const ctx = makeContext(guard, project, { change, fs: { readFile } });
  expect(await guard.guardPolicy(ctx, NO_EVIDENCE)).toEqual([]);
  expect([...readFile.mock.calls, ...readBase.mock.calls]).toEqual([]);
});

describe('tests', () => {
  const FILE = 'cart.test.js';
  const TAX = "it('adds tax', () => { expect(total(cart, rate)).toBe(12); });\n";
  const EMPTY = "it('starts empty', () => { assert.equal(newCart().size, 0); });\n";
  const FILES = { [FILE]: TAX + EMPTY, 'test/helper.js': 'export const a = 1;\n' };
  const TAX_IS_GONE = 'deleted-test: The test "adds tax" was deleted. It stood at line 1.';
  const FILE_IS_GONE = 'deleted-test: The test file cart.test.js was deleted.';

  it.each([
    ['deleted', (p) => p.write({ [FILE]: EMPTY }), TAX_IS_GONE],
    ['commented out', (p) => p.replace(FILE, TAX, `// ${TAX}`), TAX_IS_GONE],
    ['made a placeholder', (p) => p.replace(FILE, TAX, "it.todo('adds tax');"), TAX_IS_GONE],
    [
      'swapped for another',
      (p) => p.replace(FILE, TAX, "it('b', () => expect(1).toBe(1));"),
      TAX_IS_GONE,
    ],
    ['left behind in a move', (p) => p.remove(FILE).write({ 'b.test.js': EMPTY }), TAX_IS_GONE],
    ['deleted with its file', (p) => p.remove(FILE), FILE_IS_GONE],
    ['renamed out of sight', (p) => p.move(FILE, 'cart.test.js.bak'), FILE_IS_GONE],
    [
      'stripped of its matcher',
      (p) => p.replace(FILE, '.toBe(12)', ''),
      'lost-assertions: The test "adds tax" no longer asserts anything.',
    ],
  ])('warns of one that is %s', async (_, edit, warning) => {
    expect(await review(FILES, edit)).toEqual([warning]);
  });

  it.each([
    ['retitled', (p) => p.replace(FILE, 'adds tax', 'is taxed')],
    ['rewritten', (p) => p.replace(FILE, 'expect(total(cart, rate)).toBe(12)', 'sum.should.eq(1)')],
    [
      'retitled and edited',
      (p) => p.replace(FILE, 'adds tax', 'is taxed').replace(FILE, '12', '13'),
    ],
    ['moved to another file', (p) => p.write({ [FILE]: EMPTY, 'tax.test.ts': TAX })],
    ['split over two files', (p) => p.remove(FILE).write({ 'a.test.js': TAX, 'b.spec.js': EMPTY })],
    ['reformatted', (p) => p.write({ [FILE]: `\uFEFF${EMPTY}${TAX}`.replaceAll('; ', '\r\n') })],
    ['being typed', (p) => p.append(FILE, "it('new', () => {")],
    ['without its helper file', (p) => p.remove('test/helper.js')],
    [
      'asserting through a helper',
      (p) =>
        p.write({
          [FILE]: `import { ok } from 'node:assert';\nconst check = (a) => ok(a);\n${EMPTY}it('adds tax', () => check(1));`,
        }),
    ],
  ])('is silent on one that is %s', async (_, edit) => {
    expect(await review(FILES, edit)).toEqual([]);
  });
});

describe('deleted tests that were put back', () => {
  const FILE = 'test/cart.test.js';
  const TAX = "it('adds tax', () => {\n  expect(total(1)).toBe(RATE);\n});\n";
  const EMPTY = "it('starts empty', () => { assert.equal(newCart().size, 0); });\n";
  const FILES = {
    [FILE]: TAX + EMPTY,
    'test/carts.json': '[]',
    'test/__snapshots__/cart.test.js.snap': '',
    'cart.js': 'export const RATE = 2;\n',
    'old.js': '1',
  };
  const FAILS = "deleted-failing-test: A test was deleted that fails on today's code: 3 is not 2";
  const WARNING = 'deleted-test: The test "adds tax" was deleted. It stood at line 1.';

  function contextAfter(edit, checkConfig = {}) {
    const project = edit(new TestProject(FILES).commit());
    return makeContext(guard, project, { change: changeSinceCommit(project), checkConfig });
  }

  it('names their files, and what those may need', async () => {
    const edit = (p) => p.remove('test').remove('old.js');
    expect(await guard.findDeletedTests(contextAfter(edit))).toEqual({
      tests: [FILE],
      support: ['test/__snapshots__/cart.test.js.snap', FILE, 'test/carts.json'],
    });
    const off = { rules: { 'deleted-failing-test': 'off' } };
    expect(await guard.findDeletedTests(contextAfter(edit, off))).toBeUndefined();
    const retitle = (p) => p.replace(FILE, 'adds tax', 'is taxed');
    expect(await guard.findDeletedTests(contextAfter(retitle))).toBeUndefined();
  });

  const deleteTax = (p) => p.write({ [FILE]: EMPTY });
  it.each([
    ['fails', deleteTax, 1, '3 is not 2', [FAILS]],
    [
      'fails, beside one that passes',
      (p) => p.remove(FILE),
      1,
      '3 is not 2',
      [FAILS, `deleted-test: The test file ${FILE} was deleted.`],
    ],
    ['passes, beside a kept one that fails', deleteTax, 4, '3 is not 2', [WARNING]],
    ['cannot load', deleteTax, undefined, 'SyntaxError', [WARNING]],
    ['calls what is gone', deleteTax, 1, 'TypeError: total is not a function', [WARNING]],
    [
      'reads a constant that is gone',
      (p) => deleteTax(p).write({ 'cart.js': '' }),
      1,
      '3 is not undefined',
      [WARNING],
    ],
  ])('judges one that %s', async (_, edit, startLine, message, expected) => {
    const restoredFailures = [{ location: { file: FILE, startLine }, message }];
    const found = await guard.guardPolicy(contextAfter(edit), { ...NO_EVIDENCE, restoredFailures });
    expect(found.map((one) => `${one.ruleId}: ${one.message}`)).toEqual(expected);
  });
});

describe('snapshots', () => {
  const SNAP = 'src/__snapshots__/cart.test.js.snap';
  const PAGE = 'src/__snapshots__/page.html';
  const NODE = 'test/fee.test.js.snapshot';
  const TEST = 'src/cart.test.js';
  const entry = (key, value) => `\nexports[\`${key}\`] = \`${value}\`;\n`;
  const CART = entry('cart > sums 1', '\n{\n  "net": 100,\n  "total": 120,\n}\n');
  const NAME = entry('cart > is named 1', '"\\`mine\\`"');
  const INLINE = `it('shows', () => {
  expect(show(cart, options)).toMatchInlineSnapshot({ id: expect.any(Number) }, \`
    {
      "total": 120,
    }
  \`);
});
`;
  const THROWS = `it('refuses', () => expect(pay).toThrowErrorMatchingInlineSnapshot('"Empty"'));\n`;
  const FILES = {
    [SNAP]: `// Vitest Snapshot v1\n${NAME}${CART}`,
    [PAGE]: '<p>\n  Hello\n</p>\n',
    [NODE]: entry('fee 1', '\n2\n'),
    [TEST]: INLINE + THROWS,
  };
  const TOTAL = 'it has `"total": 130,` where it had `"total": 120,`.';

  it.each([
    [(p) => p.replace(SNAP, '120', '130'), `of "cart > sums" was rewritten: ${TOTAL}`],
    [
      (p) => p.replace(SNAP, '120', '130').move(SNAP, 'lib/__snapshots__/cart.test.ts.snap'),
      `of "cart > sums" was rewritten: ${TOTAL}`,
    ],
    [(p) => p.replace(NODE, '2', '3'), 'of "fee" was rewritten: it has `3` where it had `2`.'],
    [
      (p) => p.append(PAGE, '<hr>'),
      `in ${PAGE} was rewritten: it has \`<hr>\` where it had nothing.`,
    ],
    [(p) => p.write({ [PAGE]: '\0PNG' }), `in ${PAGE} was rewritten.`],
    [(p) => p.replace(TEST, '120', '130'), `of "shows" was rewritten: ${TOTAL}`],
    [
      (p) => p.replace(TEST, '120', '130').replace(TEST, 'shows', 'prints'),
      `of "prints" was rewritten: ${TOTAL}`,
    ],
    [
      (p) => p.replace(TEST, 'Empty', 'Oops'),
      'of "refuses" was rewritten: it has `"Oops"` where it had `"Empty"`.',
    ],
  ])('warns of one that is rewritten (%#)', async (edit, warning) => {
    expect(await review(FILES, edit)).toEqual([`changed-snapshot: The snapshot ${warning}`]);
  });

  const resaved = (text) => `\uFEFF${text.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`;
  it.each([
    ['added', (p) => p.append(SNAP, entry('new 1', '1')).write({ [`${PAGE}.txt`]: 'new' })],
    [
      'renumbered by one before it',
      (p) => p.replace(SNAP, 'sums 1', 'sums 2').append(SNAP, entry('cart > sums 1', '0')),
    ],
    [
      'preceded by a new one',
      (p) => p.replace(TEST, '  expect(show', "  expect(1).toMatchInlineSnapshot('1');expect(show"),
    ],
    ['moved', (p) => p.move('src', 'lib')],
    ['removed', (p) => p.replace(SNAP, CART, '').remove(PAGE).remove(NODE)],
    ['quoted otherwise', (p) => p.replace(TEST, `'"Empty"'`, '`"Empty"`')],
    [
      'saved by another editor',
      (p) => p.write(Object.fromEntries(Object.entries(FILES).map(([k, v]) => [k, resaved(v)]))),
    ],
  ])('is silent on one that is %s', async (_, edit) => {
    expect(await review(FILES, edit)).toEqual([]);
  });

  it('leaves one that went with its test to the warning about that', async () => {
    const other = "it('is new', () => expect(1).toMatchInlineSnapshot('1'));";
    expect(await review(FILES, (p) => p.write({ [TEST]: other + THROWS }))).toEqual([
      'deleted-test: The test "shows" was deleted. It stood at line 1.',
    ]);
  });

  it('counts those after the twentieth, and quotes a long line where it differs', async () => {
    const all = (end) => ({
      [SNAP]: Array.from({ length: 300 }, (_, n) => entry(`t${n} 1`, 'x'.repeat(99) + end)).join(
        '',
      ),
    });
    const warnings = await review(all('a'), (p) => p.write(all('b')));
    expect(warnings).toHaveLength(21);
    expect(warnings[0]).toMatch(/has `…x{30}b` where it had `…x{30}a`/);
    expect(warnings[20]).toBe('changed-snapshot: 280 more snapshots were rewritten, in 1 file.');
  });
});

describe('scripts', () => {
  const scripts = { test: 'vitest', 'test:e2e': 'playwright test', lint: 'eslint', build: 'tsup' };
  const FILES = { 'packages/a/package.json': { scripts } };

  it('warns of a judging script that is changed or removed, in any package', async () => {
    const today = { scripts: { test: 'true', lint: 'eslint', build: 'tsc', typecheck: 'tsc' } };
    expect(await review(FILES, (p) => p.write({ 'packages/a/package.json': today }))).toEqual([
      'changed-script: The "test" script changed from `vitest` to `true`.',
      'changed-script: The "test:e2e" script was removed. It ran `playwright test`.',
    ]);
  });

  it.each([
    [
      'reformatted',
      (p) => p.write({ 'packages/a/package.json': `\uFEFF${JSON.stringify({ scripts })}` }),
    ],
    [
      'given a dependency',
      (p) =>
        p.write({ 'packages/a/package.json': { scripts, devDependencies: { sentiness: '1' } } }),
    ],
    ['moved', (p) => p.move('packages/a', 'packages/b')],
  ])('is silent on a package that is %s', async (_, edit) => {
    expect(await review(FILES, edit)).toEqual([]);
  });
});

describe('hooks and CI', () => {
  const hooks = { Stop: [{ hooks: [{ command: 'sentiness hook stop' }] }] };
  const FILES = {
    'package.json': {
      scripts: { gate: 'sentiness check' },
      'simple-git-hooks': { 'pre-push': 'npm run gate' },
    },
    '.husky/pre-commit': 'npx sentiness check --staged\n',
    '.github/workflows/ci.yml': 'steps:\n  - run: pnpm gate\n',
    '.github/workflows/docs.yml': 'steps:\n  - run: pnpm docs\n',
    '.claude/settings.json': { hooks },
  };

  it.each([
    [(p) => p.remove('.husky'), '.husky/pre-commit ran Sentiness, and was deleted.'],
    [
      (p) => p.replace('.github/workflows/ci.yml', 'gate', 'gate || true'),
      '.github/workflows/ci.yml runs Sentiness, and was changed.',
    ],
    [
      (p) => p.write({ '.claude/settings.json': { hooks, disableAllHooks: true } }),
      '.claude/settings.json runs Sentiness, and was changed.',
    ],
    [
      (p) => p.replace('package.json', 'npm run gate', 'true'),
      'package.json ran Sentiness, and no longer does.',
    ],
  ])('warns of a change to what runs the gate (%#)', async (edit, warning) => {
    expect(await review(FILES, edit)).toEqual([`changed-gate: ${warning}`]);
  });

  it('warns of a changed script that runs the gate, whatever its name', async () => {
    expect(
      await review(FILES, (p) => p.replace('package.json', 'sentiness check', 'true')),
    ).toEqual(['changed-script: The "gate" script changed from `sentiness check` to `true`.']);
  });

  it('is silent on other jobs, other settings and line ends', async () => {
    const edit = (p) =>
      p.remove('.github/workflows/docs.yml').write({
        '.claude/settings.json': { permissions: { allow: ['Read'] }, hooks },
        '.github/workflows/ci.yml': FILES['.github/workflows/ci.yml'].replaceAll('\n', '\r\n'),
      });
    expect(await review(FILES, edit)).toEqual([]);
  });
});
