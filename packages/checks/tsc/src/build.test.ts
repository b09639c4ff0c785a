import { readdirSync } from 'node:fs';
import {
  callOf,
  makeContext,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
  temporaryFolder,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import tsc from './index.js';

const BASE = {
  strict: true,
  module: 'esnext',
  moduleResolution: 'bundler',
  target: 'es2020',
  lib: ['es5'],
  types: [],
  skipLibCheck: true,
};
const BUILT = { ...BASE, composite: true, rootDir: 'src', outDir: 'dist' };
const COUNT = 'export const count = 1;\n';
const WORDS = "export const count = 'one';\n";
const BAD = "export const bad: number = '';\n";
const UNNAMEABLE = 'export const Box = class { private held = 1; };\n';
const USE = "import { count } from 'lib';\nexport const twice: number = count;\n";
const MISUSE = ['app/src/index.ts:2 error TS2322'];

const configOf = (options = {}, references = []) => ({
  compilerOptions: { ...BUILT, ...options },
  include: ['src'],
  references: references.map((path) => ({ path })),
});
const installed = (alias) => packageFolder(alias, import.meta.url);

function workspace(alias, files = {}) {
  const project = new TestProject({
    'package.json': { workspaces: ['lib', 'app'] },
    'lib/package.json': { name: 'lib', types: 'dist/index.d.ts' },
    'lib/tsconfig.json': configOf(),
    'lib/src/index.ts': WORDS,
    'app/package.json': { name: 'app', dependencies: { lib: '*' } },
    'app/tsconfig.json': configOf({}, ['../lib']),
    'app/src/index.ts': USE,
    ...files,
  }).install({ typescript: installed(alias) });
  project.link('node_modules/lib', project.path('lib'));
  return project;
}

/** As if git ignored `dist`. */
const ignoringDist = (project) => ({
  projectFiles: makeContext(tsc, project).projectFiles.filter((file) => !file.includes('dist/')),
});

async function errorsIn(project, context = {}) {
  const before = project.list();
  const result = await runCheck(tsc, project, { ...ignoringDist(project), ...context });
  expect(project.list()).toEqual(before);
  return summarize(result);
}

describe.each(['typescript', 'typescript-7'])('projects that build on others, with %s', (alias) => {
  const ALIAS = { paths: { '@/*': ['./src/*'] } };
  const UNREFERENCED = { 'app/tsconfig.json': { compilerOptions: BASE, include: ['src'] } };

  it.each([
    [
      'the same alias in two packages',
      {
        'lib/tsconfig.json': configOf(ALIAS),
        'lib/src/types.ts': 'export const word = String(1);\n',
        'lib/src/index.ts': "import { word } from '@/types';\nexport const count = word;\n",
        'app/tsconfig.json': configOf(ALIAS, ['../lib']),
        'app/src/types.ts': 'export type Cart = number;\n',
      },
      MISUSE,
    ],
    [
      'an alias that only the dependency has',
      { 'lib/tsconfig.json': configOf(ALIAS), 'app/src/index.ts': "export * from '@/index';\n" },
      ['app/src/index.ts:1 error TS2307'],
    ],
    [
      'an import from outside rootDir',
      { 'app/src/index.ts': "export * from '../other';\n", 'app/other.ts': COUNT },
      ['app/src/index.ts:1 error TS6059', 'app/src/index.ts:1 error TS6307'],
    ],
    [
      "types inferred under the dependency's own options",
      {
        'lib/tsconfig.json': configOf({ strict: false }),
        'lib/src/index.ts': 'export const count = Math.random() ? 1 : null;\n',
      },
      [],
    ],
    [
      'errors on both sides',
      {
        'lib/tsconfig.json': configOf({ noEmitOnError: true }),
        'lib/src/old.ts': BAD,
      },
      [...MISUSE, 'lib/src/old.ts:1 error TS2322'],
    ],
    [
      'the stale output of a deleted source',
      {
        'lib/dist/gone.d.ts': 'export const count: number;',
        'app/src/index.ts': "export * from 'lib/dist/gone';\n",
      },
      ['app/src/index.ts:1 error TS2307'],
    ],
    [
      'an inferred type of a hoisted package',
      {
        'node_modules/outer/index.d.ts': "export const made: import('inner').Inner;",
        'node_modules/inner/index.d.ts': 'export interface Inner { n: string }',
        'lib/src/index.ts': "import { made } from 'outer';\nexport const count = made;\n",
      },
      MISUSE,
    ],
    [
      'a generated source',
      {
        'lib/src/index.ts': "export * from './dist/client';\n",
        'lib/src/dist/client.ts': WORDS,
      },
      MISUSE,
    ],
    [
      'no reference, and a stale build',
      { ...UNREFERENCED, 'lib/dist/index.d.ts': 'export const count: number;' },
      MISUSE,
    ],
    [
      'no reference, and a dependency whose config does not emit',
      {
        ...UNREFERENCED,
        'lib/tsconfig.json': configOf({ composite: false, noEmit: true }),
      },
      MISUSE,
    ],
    [
      'a dependency that is bundled into another layout',
      {
        ...UNREFERENCED,
        'lib/package.json': { name: 'lib', types: 'dist/all.d.ts', scripts: { build: 'tsup' } },
        'lib/dist/all.d.ts': 'export const count: string;',
      },
      MISUSE,
    ],
  ])('are judged as by tsc -b with %s', async (_, files, expected) => {
    expect(await errorsIn(workspace(alias, files))).toEqual(expected);
  });

  it('may depend on each other, where only one references the other', async () => {
    const project = workspace(alias, {
      'lib/package.json': { name: 'lib', types: 'dist/index.d.ts', devDependencies: { app: '*' } },
      'lib/src/try.ts': "import { twice } from 'app';\nconst text: string = twice;\n",
      'app/package.json': { name: 'app', types: 'dist/index.d.ts', dependencies: { lib: '*' } },
    });
    project.link('node_modules/app', project.path('app'));
    expect(await errorsIn(project)).toEqual([...MISUSE, 'lib/src/try.ts:2 error TS2322']);
  });

  it('write nothing through a link, or to an absolute path', async () => {
    const elsewhere = temporaryFolder();
    const project = workspace(alias);
    project.link('app/out', elsewhere);
    project.write({
      'lib/tsconfig.json': configOf({
        outDir: project.path('lib/dist'),
        tsBuildInfoFile: `${elsewhere}/lib.tsbuildinfo`,
      }),
      'app/tsconfig.json': configOf({ outDir: 'out/app' }, ['../lib']),
    });
    expect(await errorsIn(project)).toEqual(MISUSE);
    expect(readdirSync(elsewhere)).toEqual([]);
  });

  it('never pass with a cycle, or with a file that keeps tsc from checking', async () => {
    const cyclic = workspace(alias, { 'lib/tsconfig.json': configOf({}, ['../app']) });
    const outside = workspace(alias, {
      'app/tsconfig.json': { ...configOf({}, ['../lib']), include: ['.'] },
      'app/other.ts': COUNT,
    });
    for (const [project, ruleId] of [
      [cyclic, 'TS6202'],
      [outside, 'TS6059'],
    ]) {
      const { findings, incompleteReason } = await runCheck(tsc, project);
      expect(findings).toMatchObject([{ ruleId }]);
      expect(incompleteReason).toContain('checks no types');
    }
  });

  it('do not pass over the users of a file that has a declaration error', async () => {
    const project = workspace(alias, { 'lib/src/index.ts': UNNAMEABLE + WORDS });
    const result = await runCheck(tsc, project);
    expect(summarize(result)).toContain('lib/src/index.ts:1 error TS4094');
    if (alias === 'typescript') expect(summarize(result)).toContain(MISUSE[0]);
    else expect(result.incompleteReason).toContain('lib/tsconfig.json');
  });

  it('show a declaration error beside a type error, also alone', async () => {
    const project = workspace(alias, { 'lib/src/index.ts': UNNAMEABLE + BAD });
    expect(summarize(await runCalls(tsc, project, [callOf('tsc', 'lib')]))).toEqual([
      'lib/src/index.ts:1 error TS4094',
      'lib/src/index.ts:2 error TS2322',
    ]);
  });
});

describe.each(['typescript', 'typescript-7'])(
  'output that no config asks for, with %s',
  (alias) => {
    const STALE = { 'lib/dist/index.d.ts': 'export const count: number;' };
    const errorsOf = async (project, ...calls) => {
      const before = project.list();
      const all = calls.map((command) => callOf(command, 'lib'));
      const result = await runCalls(
        tsc,
        project,
        [...all, callOf('tsc', 'app')],
        ignoringDist(project),
      );
      expect(project.list()).toEqual(before);
      return summarize(result);
    };

    it.each([
      ['its own package', 'lib', {}, {}],
      ['its own package, built earlier', 'lib', {}, STALE],
      ['a relative path', '../dist/index', {}, {}],
      ['an alias', '~/index', { paths: { '~/*': ['./dist/*'] } }, {}],
      ['a subpath import', '#built', {}, {}],
    ])('is fresh for a test that imports %s', async (_, specifier, options, files) => {
      const built = './dist/index.d.ts';
      const project = workspace(alias, {
        'lib/package.json': { name: 'lib', exports: built, imports: { '#built': built } },
        'lib/tsconfig.test.json': { compilerOptions: { ...BASE, ...options }, include: ['test'] },
        'lib/test/tsconfig.json': { extends: '../tsconfig.json', include: ['.'] },
        'lib/test/index.ts': USE.replace('lib', specifier),
        'lib/fixtures/tsconfig.json': '{ broken',
        ...files,
      });
      const calls = [callOf('tsc -p tsconfig.test.json', 'lib')];
      expect(summarize(await runCalls(tsc, project, calls, ignoringDist(project)))).toEqual([
        'lib/test/index.ts:2 error TS2322',
      ]);
    });

    it.each([
      ['--declaration --outDir dist', { lib: '*' }, {}],
      ['-d --declarationDir ./dist --rootDir src', { lib: '*' }, STALE],
      ['--declaration --outDir dist', {}, {}],
    ])('is what tsc %s emits, given the dependencies %j', async (flags, dependencies, files) => {
      const project = workspace(alias, {
        'lib/tsconfig.json': { compilerOptions: { ...BASE, rootDir: 'src' }, include: ['src'] },
        'app/package.json': { name: 'app', dependencies },
        'app/tsconfig.json': { compilerOptions: BASE, include: ['src'] },
        ...files,
      });
      expect(await errorsOf(project, 'tsc --outDir cjs', `tsc ${flags}`)).toEqual(MISUSE);
    });
  },
);

it('builds nothing for a test config that imports only sources, or misses another module', async () => {
  const project = workspace('typescript-7', {
    'lib/tsconfig.test.json': { compilerOptions: BASE, include: ['test'] },
    'lib/test/globals.d.ts': 'declare const it: unknown;',
    'lib/test/index.ts': `${USE.replace('lib', '../src/index')}export * from 'absent';\n`,
    'lib/dist/index.d.ts': 'export const count: number;',
  });
  const { process } = makeContext(tsc, project);
  const compiled = [];
  const execFile = (command, args, options) => {
    if (args.includes('--incremental')) compiled.push(args[1]);
    return process.execFile(command, args, options);
  };
  const calls = [callOf('tsc -p tsconfig.test.json', 'lib')];
  expect(summarize(await runCalls(tsc, project, calls, { process: { execFile } }))).toEqual([
    'lib/test/index.ts:2 error TS2322',
    'lib/test/index.ts:3 error TS2307',
  ]);
  expect(compiled).toEqual([project.path('lib/tsconfig.test.json')]);
});

it('compiles only the projects whose inputs changed, and forgets the output of a lost source', async () => {
  const project = workspace('typescript-7', {
    'lib/src/index.ts': COUNT,
    'lib/src/more.ts': COUNT,
    'app/src/more.ts': "export * from 'lib/dist/more';\n",
  });
  const state = temporaryFolder();
  const run = async () => {
    const { folders, process } = makeContext(tsc, project);
    const compiled = [];
    const execFile = (command, args, options) => {
      if (args.includes('--incremental')) compiled.push(/(\w+).tsconfig/.exec(args[1])[1]);
      return process.execFile(command, args, options);
    };
    const context = { folders: { ...folders, state: async () => state }, process: { execFile } };
    return [await errorsIn(project, context), compiled];
  };
  expect(await run()).toEqual([[], ['lib', 'app']]);
  expect(await run()).toEqual([[], []]);
  project.append('app/src/index.ts', '// More.\n');
  expect(await run()).toEqual([[], ['app']]);
  project.write({ 'lib/src/index.ts': WORDS });
  expect(await run()).toEqual([MISUSE, ['lib', 'app']]);
  project.remove('lib/src/more.ts');
  expect((await run())[0]).toEqual([...MISUSE, 'app/src/more.ts:1 error TS2307']);
});

it.each(['typescript', 'typescript-7'])(
  'words an error that %s remembers as a fresh one',
  async (alias) => {
    const project = workspace(alias, {
      'app/src/index.ts': "import * as lib from 'lib';\nlib.absent;\n",
    });
    const state = temporaryFolder();
    for (const text of [COUNT, WORDS]) {
      project.write({ 'app/src/other.ts': text });
      const folders = { ...makeContext(tsc, project).folders, state: async () => state };
      expect((await runCheck(tsc, project, { folders })).findings).toMatchObject([
        { message: expect.stringContaining('import("lib/dist/index")') },
      ]);
    }
  },
);

it('reports a referenced project under -b, but not under -p, with TypeScript 6', async () => {
  const project = workspace('typescript-6', { 'lib/src/old.ts': BAD });
  const errorsOf = async (command) => summarize(await runCalls(tsc, project, [callOf(command)]));
  expect(await errorsOf('tsc -p app')).toEqual(MISUSE);
  expect(await errorsOf('tsc -b app')).toEqual([...MISUSE, 'lib/src/old.ts:1 error TS2322']);
  project.write({ 'lib/tsconfig.json': configOf({ types: ['absent'] }) });
  expect(await errorsOf('tsc -p app')).toEqual(MISUSE);
});

it('checks components with vue-tsc where the package has it, across a reference too', async () => {
  const project = workspace('typescript', {
    'lib/package.json': {
      name: 'lib',
      types: 'dist/index.d.ts',
      devDependencies: { 'vue-tsc': '*' },
    },
    'lib/tsconfig.json': configOf({ lib: ['es2020'] }),
    'lib/src/index.ts': `export { default as Price } from './Price.vue';\n${WORDS}`,
    'lib/src/Price.vue':
      '<script setup lang="ts">\nconst net = 1;\n</script>\n<template>{{ net.trim() }}</template>\n',
  }).install({ vue: installed('vue'), 'vue-tsc': installed('vue-tsc') });
  expect(await errorsIn(project)).toEqual([...MISUSE, 'lib/src/Price.vue:4 error TS2339']);
});
