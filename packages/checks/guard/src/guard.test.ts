import {
  describeContract,
  makeContext,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import guard from './index.js';
import { mayHoldSuppression, mayHoldTestMark } from './shared/cues.js';

const DIRTY = {
  'src/cart.ts': '// @ts-ignore\nexport const total: number = "1";\n',
  'src/cart.test.ts': "it.skip('adds tax', () => {});\n",
};

describeContract('guard', guard, {
  clean: () => ({
    project: new TestProject({
      'src/cart.ts': "export const hint = '// @ts-ignore';\n",
      'NOTES.md': '// @ts-ignore\n',
    }),
  }),
  dirty: () => ({ project: new TestProject(DIRTY) }),
  expected: ['src/cart.ts:1 error type-suppression', 'src/cart.test.ts:1 error skipped-test'],
  broken: () => ({ project: new TestProject(), context: { files: ['vanished.ts'] } }),
});

describe('options', () => {
  const run = (checkConfig, files = DIRTY) =>
    runCheck(guard, new TestProject(files), { checkConfig });

  it('sets the severity of a rule, or turns it off', async () => {
    const result = await run({ rules: { 'type-suppression': 'info', 'skipped-test': 'off' } });
    expect(summarize(result)).toEqual(['src/cart.ts:1 info type-suppression']);
  });

  it.each([{ 'skiped-test': 'off' }, { 'skipped-test': 'warn' }])('refuses %o', async (rules) => {
    const result = await run({ rules });
    expect(result.status).toBe('error');
    expect(result.errorMessage).toContain(Object.keys(rules)[0]);
  });

  it('can allow the suppressions that give a reason', async () => {
    const lines = [
      '// eslint-disable-next-line eqeqeq',
      '// eslint-disable-next-line eqeqeq -- ',
      '// biome-ignore lint/style/useConst: <explanation>',
      '/* v8 ignore next -- @preserve */',
      '// @ts-expect-error:',
      '// eslint-disable-next-line eqeqeq -- null or undefined',
      '// biome-ignore lint/style/useConst: set by the host',
      '/* v8 ignore next -- @preserve Windows only */',
      '// @ts-expect-error 型が古い',
      '// Stryker disable next-line all: only logging',
      '/* eslint eqeqeq: off -- generated */',
    ];
    const { findings } = await run({ allowWithReason: true }, { 'a.ts': lines.join('\n') });
    expect(findings.map(({ location }) => location.startLine).sort()).toEqual([1, 2, 3, 4, 5]);
  });
});

describe('a finding', () => {
  it('carries the reason as a waiver for people, without its punctuation', async () => {
    const project = new TestProject({
      'a.ts':
        '// @ts-ignore: old types\n/* eslint-disable eqeqeq -- made by\n * a tool */\n// @ts-nocheck\n',
    });
    const checkConfig = { allowWithReason: 'people' };
    const { findings } = await runCheck(guard, project, { checkConfig });
    expect(findings.map(({ forPeople }) => forPeople?.waiver)).toEqual([
      'made by a tool',
      'old types',
      undefined,
    ]);
  });

  it('points at the comment despite a BOM, CRLF, wide letters and an odd path', async () => {
    const file = '-src/[id] é.ts';
    const project = new TestProject({
      [file]: '\uFEFFlet a;\r\na = "😀" == 1; // eslint-disable-line eqeqeq\r\n',
    });
    const { findings } = await runCheck(guard, project);
    expect(findings).toMatchObject([
      {
        message: 'eslint-disable-line hides eqeqeq on one line.',
        location: { file, startLine: 2, startColumn: 16, endLine: 2, endColumn: 45 },
        suggestion: {
          description: expect.stringMatching(/fix the code, or stop and tell a person/),
        },
      },
    ]);
  });

  it('is made in every file of a large project', async () => {
    const files = Array.from({ length: 70 }, (_, index) => [`${index}.ts`, '// @ts-nocheck\n']);
    const project = new TestProject(Object.fromEntries(files));
    expect((await guard.run(makeContext(guard, project))).findings).toHaveLength(70);
  });
});

it.each([
  ['a.ts', 'const page = query.skip(10); // only this, then skip it.\nif (/a/.test(b)) profit(1);'],
  ['a.test.ts', "it('reads only, and can skip a line', () => { const only = 1; });"],
  ['a.ts', '// We use eslint and biome, and ignore the rest.'],
])('spares the parser a file with only bare words (%s)', (path, text) => {
  expect(mayHoldSuppression(text)).toBe(false);
  expect(mayHoldTestMark(path, text)).toBe(false);
});
