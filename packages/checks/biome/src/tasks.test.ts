import {
  callOf,
  makeContext,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import biomeCheck from './index.js';

const VERSIONS = { '1.9': 'biome-1', '2.0': 'biome-2.0', '2.6': '@biomejs/biome' };
const config = (noDebugger, more = {}) => ({
  linter: { rules: { suspicious: { noDebugger } } },
  ...more,
});
const CODE = 'debugger;\nf( "a" );\n';
const DEBUGGER = 'lint/suspicious/noDebugger';

describe.each(Object.entries(VERSIONS))('Biome %s', (version, alias) => {
  const projectWith = (files) =>
    new TestProject(files).install({ '@biomejs/biome': packageFolder(alias, import.meta.url) });

  it.each([
    ['lint --write --unsafe --reporter summary --changed src', [`1 warning ${DEBUGGER}`]],
    ['lint --error-on-warnings src', [`1 error ${DEBUGGER}`]],
    ['lint --error-on-warnings --diagnostic-level error src', []],
    ['lint --skip suspicious/noDebugger src', []],
    ['lint --config-path ../strict src', [`1 error ${DEBUGGER}`]],
    ['format --write src', ['2 error format']],
    ['ci src', [`1 warning ${DEBUGGER}`, '2 error format']],
    ['check --formatter-enabled=false src', [`1 warning ${DEBUGGER}`]],
    [
      'check --linter-enabled=false --semicolons as-needed src',
      ['1 error format', '2 error format'],
    ],
  ])('follows `biome %s` in a package', async (words, expected) => {
    const project = projectWith({
      'web/biome.json': config('warn'),
      'strict/biome.json': config('error'),
      'web/src/a.js': CODE,
      'web/b.js': CODE,
    });
    const result = await runCalls(biomeCheck, project, [callOf(`biome ${words}`, 'web')]);
    expect(result.errorMessage).toBeUndefined();
    expect(summarize(result)).toEqual(expected.map((line) => `web/src/a.js:${line}`));
    expect(project.read('web/src/a.js')).toBe(CODE);
  });

  it('formats by extended and nested configs, and obeys the ignore file', async () => {
    const nested =
      version === '1.9'
        ? {}
        : {
            'old/biome.json': {
              root: false,
              javascript: { formatter: { semicolons: 'asNeeded' } },
            },
          };
    const project = projectWith({
      'biome.json': {
        extends: ['./tools/base.json'],
        vcs: { enabled: true, clientKind: 'git', useIgnoreFile: true },
      },
      'tools/base.json': { javascript: { formatter: { quoteStyle: 'single' } } },
      '.gitignore': 'built.js\n',
      'a.js': 'f(\'a\');\nf("b");\n',
      'old/b.js': 'f()\nf( );\n',
      'built.js': CODE,
      ...nested,
    });
    const result = await runCalls(biomeCheck, project, [callOf('biome format')], {
      files: ['a.js', 'built.js', 'old/b.js'],
    });
    const unnested = version === '1.9' ? ['old/b.js:1 error format'] : [];
    expect(summarize(result)).toEqual([
      'a.js:2 error format',
      ...unnested,
      'old/b.js:2 error format',
    ]);
    expect(result.findings.find(({ location }) => location.file === 'a.js')).toMatchObject({
      message: "Biome would write `f('b');`.",
      suggestion: { command: 'npx biome format --write ./a.js' },
    });
  });

  // Biome 2.0 itself refuses to run above a second root config.
  it.skipIf(version === '2.0')(
    'has a task for each root config where no script calls it',
    async () => {
      const project = projectWith({
        'a.js': CODE,
        'web/package.json': {},
        'web/biome.json': config('error'),
        'web/a.js': CODE,
      });
      const inPackage = `web/a.js:1 error ${DEBUGGER}`;
      expect(summarize(await runCheck(biomeCheck, project))).toEqual([inPackage]);
      project.write({ 'biome.json': config('warn') });
      expect(summarize(await runCheck(biomeCheck, project))).toEqual([
        `a.js:1 warning ${DEBUGGER}`,
        inPackage,
      ]);
    },
  );
});

const projectWith = (files) =>
  new TestProject(files).install({
    '@biomejs/biome': packageFolder('@biomejs/biome', import.meta.url),
  });
const contextOf = (files, words, folder = '.') =>
  makeContext(biomeCheck, projectWith(files), {
    task: biomeCheck.followScript(callOf(`biome ${words}`, folder)),
  });

it.each([
  'biome migrate',
  'biome check --watch',
  'biome lint --suppress',
  'biome lint --help',
  'eslint',
])('does not stand in for `%s`', (command) => {
  expect(biomeCheck.followScript(callOf(command))).toBeUndefined();
});

it("takes a script's BIOME_CONFIG_PATH for policy", () => {
  const call = { ...callOf('biome check --apply'), env: { BIOME_CONFIG_PATH: 'ci.json' } };
  expect(biomeCheck.followScript(call)).toMatchObject({
    args: ['check', '--config-path=ci.json'],
    policy: ['./ci.json'],
    writes: true,
  });
});

it('lets the option `format` overrule a script', async () => {
  const project = projectWith({ 'biome.json': config('off'), 'a.js': CODE });
  const judge = async (command, format) =>
    summarize(await runCalls(biomeCheck, project, [callOf(command)], { checkConfig: { format } }));
  expect(await judge('biome lint a.js', true)).toEqual(['a.js:2 error format']);
  expect(await judge('biome check a.js', false)).toEqual([]);
});

it("has the scope of the task's own configs and flags", async () => {
  const files = {
    'a/biome.json': config('error'),
    'b/biome.json': { linter: { rules: { suspicious: { noImportCycles: 'error' } } } },
  };
  const scopeOf = (words, folder) => biomeCheck.scope(contextOf(files, words, folder));
  expect(await scopeOf('lint --only=suspicious/noDebugger', 'a')).toBe('file');
  expect(await scopeOf('format', 'b')).toBe('file');
  expect(await scopeOf('lint', 'b')).toBe('cross-file');
  expect(await scopeOf('lint --config-path=../b/', 'a')).toBe('cross-file');
  expect(await scopeOf('lint --only=project', 'a')).toBe('cross-file');
});

describe('a task that passes any code', () => {
  const OFF = { linter: { enabled: false } };
  const NONE = { linter: { rules: { recommended: false } } };
  const whyIdle = (root, words, files = {}) =>
    biomeCheck.setup.whyIdle(contextOf({ 'biome.json': root, 'off.json': OFF, ...files }, words));

  it.each([
    [OFF, 'lint', 'The linter is off'],
    [{ extends: ['./off.json'] }, 'check --formatter-enabled=false', 'The linter is off'],
    [NONE, 'lint', 'turns on no rule'],
    [{ linter: { rules: { preset: 'none', style: { useConst: 'off' } } } }, 'lint', 'no rule'],
    [{ formatter: { enabled: false } }, 'format', 'Formatting is off'],
  ])('is %j under `%s`', async (root, words, why) => {
    expect(await whyIdle(root, words)).toContain(why);
  });

  it.each([
    [{}, 'lint'],
    [OFF, 'check'],
    [NONE, 'lint --only=style'],
    [{ extends: ['./off.json'], linter: { enabled: true } }, 'lint'],
    [{ ...OFF, overrides: [{ linter: { enabled: true } }] }, 'lint'],
    [{ ...NONE, plugins: ['./mine.grit'] }, 'lint'],
    [NONE, 'lint', { 'a/biome.json': config('warn', { root: false }) }],
  ])('is not %j under `%s`', async (root, words, files) => {
    expect(await whyIdle(root, words, files)).toBeUndefined();
  });

  it('is reported with its config', async () => {
    const result = await runCheck(biomeCheck, projectWith({ 'biome.json': OFF, 'a.js': CODE }));
    expect(summarize(result)).toEqual(['biome.json error no-rules']);
  });
});
