import { runCheck, summarize, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import guard from '../index.js';

const scan = (text, file = 'a.ts') => runCheck(guard, new TestProject({ [file]: text }));
const covered = async (text, file?) =>
  (await scan(text, file)).findings.map(({ discriminator }) => discriminator);

describe('a directive', () => {
  it.each([
    ['// biome-ignore lint/a/b lint/c: why', ['biome line lint/a/b', 'biome line lint/c']],
    ['/**\n * Adds.\n * biome-ignore lint: why\n */', ['biome line lint']],
    ['// biome-ignore-all lint/a/b: why', ['biome file lint/a/b']],
    ['// biome-ignore-start lint: why\n// biome-ignore-end lint: why', ['biome range lint']],
    ['// biome-ignore-start lint: why', ['biome file lint']],
    ['// eslint-disable-next-line', ['eslint line *']],
    ['a; /* eslint-disable-line "a", @b/c -- d, e */', ['eslint line a', 'eslint line @b/c']],
    ['// oxlint-disable-next-line a--why', ['eslint line a']],
    ['// eslint-disable', ['eslint file *']],
    ['/* eslint-disable a,\n b */\n/* eslint-enable a */', ['eslint range a', 'eslint file b']],
    ['/* eslint-disable a */\n/* eslint-enable */', ['eslint range a']],
    ['/* eslint-disable */\n/* eslint-enable a */', ['eslint file *']],
    ['/* eslint a: 2 b: 0, "c": ["off"] */', ['eslint file b', 'eslint file c']],
    ['/* eslint a: "warn" */', ['eslint file a (set to warn)']],
    ['/* eslint a: [2, { max: 99 }] */', ['eslint file a (set to [2,{"max":99}])']],
    ['/// @ts-ignore', ['typescript line *']],
    ['/** Why.\n * @ts-expect-error */', ['typescript line *']],
    ['// @TS-NOCHECK: why', ['typescript file *']],
    ['/* istanbul ignore else */', ['coverage else *']],
    ['/** istanbul ignore file */', ['coverage file *']],
    ['/* c8 ignore next 3 */', ['coverage 3 lines *']],
    ['/* node:coverage ignore next */', ['coverage statement *']],
    ['/* v8 ignore start */\n/* v8 ignore stop */', ['coverage range *']],
    ['/* node:coverage disable */\n/* node:coverage enable */', ['coverage range *']],
    ['// Stryker disable next-line Regex, all: why', ['stryker line *']],
    ['// Stryker disable Regex\n// Stryker restore all', ['stryker range regex']],
    ['/* jscpd:ignore-start */\n/* jscpd:ignore-end */', ['jscpd range *']],
    ['// NOSEM', ['semgrep line *']],
    ['run(a); // safe, nosemgrep: a.b, c why', ['semgrep line a.b', 'semgrep line c']],
  ])('is found in %j', async (text, expected) => {
    expect(await covered(text)).toEqual(expected);
  });

  it.each([
    "const a = '// @ts-ignore', b = `\n// eslint-disable-line\n`, c = /[/* c8 ignore next */]/;",
    '// Never write @ts-ignore, biome-ignore lint: or eslint-disable-line here.',
    '// Do not add nosemgrep or an istanbul ignore next hint.',
    '/**\n * @ts-ignore is banned.\n */',
    '/* @ts-nocheck */',
    '// biome-ignore format: a table',
    '// eslint-disabled',
    '/* eslint eqeqeq: "error" */',
    '/* eslint is our linter */',
    '// eslint eqeqeq: off\n/* eslint-enable */ // eslint-disabled',
  ])('is not seen in %j', async (text) => {
    expect(await covered(text)).toEqual([]);
  });

  it('is only a warning when a test expects a type error', async () => {
    const result = await scan('// @ts-expect-error\na();\n// @ts-ignore\nb();', 'a.test.ts');
    expect(summarize(result)).toEqual([
      'a.test.ts:1 warning expected-type-error',
      'a.test.ts:3 error type-suppression',
    ]);
  });
});

describe('real comments', () => {
  it.each([
    ['a.ts', 'const a = b! / 2; // @ts-ignore\nconst c = <T>d / 3;', [1]],
    ['a.tsx', 'const a = <T,>(b: T) => <p>\n// @ts-ignore\n{/* @ts-ignore */}</p>;', [3]],
    ['a.ts', '@a() class B { constructor(@c() d) {} }\n// @ts-ignore', [2]],
    ['broken.js', 'const = "// @ts-ignore" {{\n// @ts-ignore', [2]],
    ['deep.js', `${'['.repeat(20_000)}\n// @ts-ignore`, [2]],
    [
      'a.vue',
      [
        '<template><p title="<!-- eslint-disable -->">It\'s // @ts-ignore</p>',
        '<!-- eslint-disable-next-line vue/no-v-html --></template>',
        '<script setup lang="ts" generic="T extends A<B>">',
        'const a = b! / 2; // @ts-ignore',
        'const c = "<!-- eslint-disable -->";</script>',
      ].join('\n'),
      [2, 4],
    ],
    [
      'a.svelte',
      '<script>\n// @ts-nocheck\n</script><style>\n/* biome-ignore lint: a */</style>',
      [2, 4],
    ],
    [
      'a.astro',
      '---\n// @ts-ignore\nconst a = 1;\n---\n// @ts-ignore\n<script>// @ts-ignore\n</script>',
      [2, 6],
    ],
    [
      'a.css',
      'a { content: "/* biome-ignore lint: a */"; b: url(/*);\n/* biome-ignore lint: a */ }',
      [2],
    ],
    ['a.jsonc', '{ "a": "// biome-ignore lint: a",\n// biome-ignore lint: a\n"a": 1 }', [2]],
  ])('are told from other text in %s', async (file, text, lines) => {
    const { findings } = await scan(text, file);
    expect(findings.map(({ location }) => location.startLine).sort()).toEqual(lines);
  });
});

describe('an edited suppression', () => {
  const OLD = '// eslint-disable-next-line a, b -- why\nrun("x");\n';
  const names = async (text) => (await scan(text)).findings.map(({ fingerprint }) => fingerprint);
  const added = async (before, after) => {
    const old = await names(before);
    return (await names(after)).filter((name) => !old.includes(name));
  };

  it.each([
    ['reworded', OLD, '// eslint-disable-next-line a, b -- quite another reason\nrun("x");\n'],
    [
      'reformatted and moved',
      OLD,
      "first();\n\n  /* eslint-disable-next-line b,a */\n  run( 'x' )",
    ],
    ['narrowed', OLD, '// eslint-disable-next-line b\nrun("x");\n'],
    ['put at the end of its line', OLD, 'run("x"); // eslint-disable-line a, b\n'],
    ['made to expect its error', '// @ts-ignore\nrun();', '// @ts-expect-error\nrun();'],
  ])('keeps its fingerprint when %s', async (_, before, after) => {
    expect(await added(before, after)).toEqual([]);
  });

  it.each([
    ['one more rule', '// eslint-disable-next-line a, b, c\nrun("x");\n', 1],
    ['every rule', '// eslint-disable-next-line\nrun("x");\n', 1],
    ['the whole file', '/* eslint-disable a, b */\nrun("x");\n', 2],
    ['other code', '// eslint-disable-next-line a, b -- why\nstop();\n', 2],
  ])('gets a new one when it covers %s', async (_, after, count) => {
    expect(await added(OLD, after)).toHaveLength(count);
  });
});
