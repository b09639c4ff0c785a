import { stripVTControlCharacters } from 'node:util';
import { expect, it } from 'vitest';
import {
  check,
  failed,
  finding,
  findings,
  rendered,
  reportOf,
  skipped,
} from '../../../test/support/reports.js';
import { viewOf } from '../cut/view.js';

const loose = finding({
  message: 'Use ===.\nIt does not coerce.',
  frame: { startLine: 1, lines: ['function f(a) {', '\treturn a == 1;', '}'] },
  location: { file: 'src/a.js', startLine: 2, startColumn: 11, endLine: 2, endColumn: 13 },
  suggestion: { kind: 'refactor', description: 'Replace it.', command: 'lint --fix' },
  references: ['https://example.test/eqeqeq'],
});

const report = reportOf(
  [
    check('lint', [loose], { old: 3, fixed: 1, files: { examined: 9, cached: 7 } }),
    check('types'),
    failed('tests', 'It crashed:\nout of memory'),
    skipped('audit'),
  ],
  {
    notes: ['Something to know.'],
    waivers: [
      { kind: 'metric', metric: 'coverage.lines', from: 90, to: 85, reason: 'Removed tests' },
    ],
    evidence: { deferred: [{ id: 'mutants', tier: 'slow' }], omitted: ['cycles'] },
  },
);

it('shows findings with their code, then every check, and the verdict last', async () => {
  expect(await rendered('text', report)).toBe(`error src/a.js:2:11  lint eqeqeq
  · Use ===.
  │ It does not coerce.
    1 │ function f(a) {
  > 2 │   return a == 1;
      │            ^^
    3 │ }
  → fix: lint --fix
  → see https://example.test/eqeqeq

✗ tests could not judge
  │ It crashed:
  │ out of memory

  ✗ lint     1 new error  3 old · 1 fixed · 9 files (7 cached) · 120 ms
  ✓ types    nothing new  120 ms
  ✗ tests    could not judge  120 ms
  – audit    skipped: It is not installed.
  · mutants  left for the slow tier
  · cycles   left out by --checks

waived coverage.lines 90 → 85: Removed tests
note Something to know.
Could not judge: 1 check failed; 1 new error in the rest  (standard tier · against main · 1.5 s)
`);
});

it('adds colour and nothing else when asked to', async () => {
  const [plain, coloured] = [
    await rendered('text', report),
    await rendered('text', report, { hasColor: true }),
  ];
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

it('tells only a person on a terminal how to accept a finding', async () => {
  const command = `baseline accept --fingerprint=${loose.fingerprint.slice(0, 10)}`;
  expect(await rendered('text', report, { isTerminal: true })).toContain(command);
  expect(await rendered('text', report)).not.toContain('accept');
});

it('passes over a finding that cannot be accepted', async () => {
  const build = check('build', [finding({ checkId: 'build', isAlwaysNew: true })]);
  const onTerminal = (...checks) => rendered('text', reportOf(checks), { isTerminal: true });
  expect(await onTerminal(build)).not.toContain('accept');
  expect(await onTerminal(build, check('lint', [loose]))).toContain(
    `--fingerprint=${loose.fingerprint.slice(0, 10)}`,
  );
});

it('leaves out clean checks with --compact', async () => {
  expect(await rendered('text', report, { isCompact: true })).not.toContain('types');
});

const large = reportOf([check('lint', findings(60))]);

it.each([
  [{}, 20],
  [{ maxFindingsPerCheck: 30 }, 30],
  [{ isUncut: true }, 60],
])('with %o lists %i of 60 findings, and counts the others', async (options, shown) => {
  const text = await rendered('text', large, options);
  expect(text.match(/^error /gm)).toHaveLength(shown);
  expect(Number(/… and (\d+) more from lint \(in all: eqeqeq 60\)/.exec(text)?.[1] ?? 0)).toBe(
    60 - shown,
  );
});

it('lists a whole page, and names the next', async () => {
  const page = viewOf(large, { checks: [], rules: [], files: [] }, { page: 2, pageSize: 25 });
  const text = await rendered('text', page);
  expect(text.match(/^error /gm)).toHaveLength(25);
  expect(text).toContain(
    'Page 2 of 3: 25 of 60 findings. The next is --page=3.\nBlocked: 60 new errors',
  );
});
