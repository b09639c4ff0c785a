import {
  callOf,
  makeContext,
  packageFolder,
  runCalls,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import tsc from './index.js';

describe("a script's call", () => {
  it.each([
    ['tsc', ''],
    ['tsc --noEmit --pretty --outDir dist -i --sourceMap false', '--noEmit --outDir dist'],
    ['tsc -P a --PROJECT b -Strict true --composite false', '-p b --Strict --composite false'],
    ['tsc -t es2020 --lib dom,es2020 --watch false', '--target es2020 --lib dom,es2020'],
    ['vue-tsc --build --force', '-b'],
    ['tsgo -b a -v b/tsconfig.x.json --builders 2', '-b a b/tsconfig.x.json'],
  ])('%s keeps "%s"', (command, kept) => {
    const call = callOf(command);
    const { program, args, targets } = tsc.followScript(call);
    expect([program, args.join(' '), targets]).toEqual([call.program, kept, undefined]);
  });

  it.each([
    'tsc -w',
    'tsc -v',
    'tsc --init',
    'tsc --showconfig',
    'tsc --noCheck true',
    'tsc -b --clean',
    'tsc -b -d',
    'tsc @flags.txt',
    'tsc -p a b.ts',
    'tsc-alias',
  ])('%s is no check', (command) => {
    expect(tsc.followScript(callOf(command))).toBeUndefined();
  });

  it('makes policy of the configs that it names', () => {
    const { policy } = tsc.followScript(callOf('tsc -b ../(all)/types.json other', 'web'));
    expect(policy).toMatchObject([{ file: String.raw`./\(all\)/types.json` }]);
  });
});

describe('the tasks', () => {
  const leaf = { include: ['src'] };
  const FILES = {
    'package.json': { workspaces: ['*'] },
    'tsconfig.json': { files: [], references: [{ path: 'a' }, { path: 'b' }] },
    'a/package.json': { name: 'a' },
    'a/tsconfig.json': leaf,
    'b/package.json': { name: 'b' },
    'b/tsconfig.json': leaf,
  };

  it.each([
    ['find a config above', {}, [['tsc', 'a/tools']], ['a/tools tsc -p ../tsconfig.json']],
    [
      'have a config once for each set of flags',
      {},
      [['tsc --noEmit', 'a'], ['tsc -b'], ['tsc -p b --strict']],
      ['. tsc -p a/tsconfig.json', '. tsc -p b/tsconfig.json', '. tsc -p b/tsconfig.json --strict'],
    ],
    [
      'join the packages that build on each other',
      {
        'a/package.json': { name: 'a', exports: { './*': './dist/*.js' } },
        'b/package.json': { dependencies: { other: 'file:../a' } },
      },
      [
        ['tsc', 'a'],
        ['tsc --noEmit', 'b'],
      ],
      ['a tsc -p tsconfig.json -p ../b/tsconfig.json'],
    ],
    [
      'learn of a build that its flags describe',
      {},
      [
        ['tsc --outDir dist', 'a'],
        ['tsc --noEmit', 'a'],
        ['tsc --noEmit --outDir out', 'b'],
      ],
      [
        'a tsc -p tsconfig.json',
        'b tsc -p tsconfig.json --noEmit --may-read -p ../a/tsconfig.json --outDir ../a/dist',
      ],
    ],
    [
      'take in a package that only its build checks',
      { 'b/package.json': { scripts: { build: 'next build' } } },
      [['tsc', 'a']],
      ['a tsc -p tsconfig.json', 'b  -p tsconfig.json'],
    ],
    [
      'go by the dependencies where no script calls a compiler',
      {
        'tsconfig.json': leaf,
        'package.json': { workspaces: ['*'], devDependencies: { 'vue-tsc': '*' } },
        'a/src/App.vue': '',
        'c/package.json': { devDependencies: { 'svelte-check': '*' } },
        'c/tsconfig.json': leaf,
      },
      [],
      ['. vue-tsc -p tsconfig.json', 'a vue-tsc -p tsconfig.json', 'b  -p tsconfig.json'],
    ],
    ['obey "projects" first', {}, [['tsc', 'a']], ['b  -p tsconfig.json'], { projects: ['b'] }],
  ])('%s', async (_, files, calls, expected, checkConfig = {}) => {
    const ctx = makeContext(tsc, new TestProject({ ...FILES, ...files }), { checkConfig });
    const requested = calls.map((call) => tsc.followScript(callOf(...call)));
    const tasks = await tsc.tasks({ ...ctx, requested });
    expect(tasks.map(({ folder, program, args }) => [folder, program, ...args].join(' '))).toEqual(
      expected,
    );
  });
});

describe('a followed script', () => {
  const run = (command, files = {}) => {
    const project = new TestProject({
      'tsconfig.json': { compilerOptions: { strict: false, lib: ['es5'] }, include: ['src'] },
      'src/a.ts': 'export const same = (one) => one;\n',
      ...files,
    }).install({ typescript: packageFolder('typescript-7', import.meta.url) });
    return runCalls(tsc, project, [callOf(command)]);
  };

  it.each([
    ['tsc', {}, []],
    ['tsc --strict', {}, ['src/a.ts:1 error TS7006']],
    ['tsc --ignoreConfig --lib es5 src/*.ts', {}, ['src/a.ts:1 error TS7006']],
    ['tsc -p none.json', { 'none.json': { include: ['absent'] } }, ['none.json error TS18003']],
  ])('is answered as %s answers', async (command, files, expected) => {
    expect(summarize(await run(command, files))).toEqual(expected);
  });

  it('cannot be judged with a flag that tsc refuses', async () => {
    expect((await run('tsc --nonsense')).errorMessage).toContain('TS5023');
  });

  it('is not called ok when -p on a solution checks nothing', async () => {
    const result = await run('tsc -p all.json', {
      'all.json': { files: [], references: [{ path: '.' }] },
    });
    expect(result).toMatchObject({ status: 'skipped', skipReason: expect.stringContaining('-b') });
  });
});
