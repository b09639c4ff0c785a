import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  describeContract,
  makeContext,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
  temporaryFolder,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import tsc from './index.js';

// The smallest library keeps each run short.
const compilerOptions = {
  strict: true,
  module: 'nodenext',
  lib: ['es5'],
  types: [],
  skipLibCheck: true,
};
const config = (options = {}, rest = {}) => ({
  compilerOptions: { ...compilerOptions, ...options },
  include: ['src'],
  ...rest,
});
const GOOD = 'export const count: number = 1;\n';
const BAD = "export const count: number = 'one';\n";

describe.each([
  ['5', 'typescript'],
  ['7', 'typescript-7'],
])('TypeScript %s', (major, alias) => {
  const projectWith = (files) =>
    new TestProject({ 'package.json': { type: 'module' }, ...files }).install({
      typescript: packageFolder(alias, import.meta.url),
    });

  describeContract(`tsc ${major}`, tsc, {
    clean: () => ({ project: projectWith({ 'tsconfig.json': config(), 'src/a.ts': GOOD }) }),
    dirty: () => ({
      project: projectWith({
        'tsconfig.json': config({
          composite: true,
          noCheck: true,
          emitDeclarationOnly: true,
          generateTrace: 'trace',
        }),
        'src/a.ts': BAD,
      }),
    }),
    expected: ['src/a.ts:1 error TS2322'],
    broken: () => ({
      project: projectWith({ 'tsconfig.json': config({ types: ['absent'] }), 'src/a.ts': BAD }),
    }),
  });

  it('places errors exactly, whatever the path and encoding, and words them without the root', async () => {
    const project = projectWith({
      'tsconfig.json': `\uFEFF// Ours.\r\n${JSON.stringify(config()).replace(/}$/, ',}')}`,
      'src/-é (1,2) [id].ts': "\uFEFF/* 😀 */ export const a: number = '';\r\n",
      'src/b.ts':
        "import * as c from './c.js';\r\nc.absent;\r\nexport const f: (a: string) => void = (a: number) => a;",
      'src/c.ts': GOOD,
    });
    const { findings, incompleteReason } = await runCheck(tsc, project);
    expect(findings).toMatchObject([
      { location: { file: 'src/-é (1,2) [id].ts', startLine: 1, startColumn: 23 } },
      {
        location: { startLine: 2, startColumn: 3 },
        message: expect.stringContaining('import("src/c"'),
      },
      { message: expect.stringMatching(/void'\. Types of parameters/) },
    ]);
    expect(incompleteReason).toBeUndefined();
  });

  it('calls a run incomplete when a syntax error hides the type errors', async () => {
    const result = await runCheck(
      tsc,
      projectWith({
        'tsconfig.json': config(),
        'src/a.ts': BAD,
        'src/b.ts': 'export const b = ;\n',
      }),
    );
    expect(summarize(result)).toEqual(['src/b.ts:1 error TS1109']);
    expect(result.incompleteReason).toContain('src/b.ts:1');
  });

  it('calls a run complete when errors only look like syntax or config errors', async () => {
    const result = await runCheck(
      tsc,
      projectWith({
        'tsconfig.json': JSON.stringify(config({ nonsense: true })),
        'src/a.ts': 'export {};\nbreak;\n',
      }),
    );
    expect(summarize(result)).toEqual(['src/a.ts:2 error TS1105', 'tsconfig.json:1 error TS5023']);
    expect(result.incompleteReason).toBeUndefined();
  });

  it.each([
    ['no config', {}, /no tsconfig\.json.*"projects"/],
    ['no inputs', { 'tsconfig.json': config({}, { include: ['absent'] }) }, /no files to check/],
    [
      'damaged JSON',
      { 'tsconfig.json': '{\n"include": [' },
      /tsconfig\.json is not valid JSON.*line 2/,
    ],
    [
      'a missing parent',
      { 'tsconfig.json': config({}, { extends: './absent.json' }) },
      /absent\.json/,
    ],
    [
      'a missing reference',
      { 'tsconfig.json': { references: [{ path: 'lib' }] } },
      /lib\/tsconfig\.json does not exist/,
    ],
    [
      'a missing parent of a reference',
      {
        'tsconfig.json': { files: [], references: [{ path: 'app.json' }] },
        'app.json': config({}, { extends: './absent.json' }),
      },
      /absent\.json/,
    ],
    [
      'a damaged workspace file',
      { 'pnpm-workspace.yaml': 'packages: [', 'a/package.json': {} },
      /Fix pnpm-workspace\.yaml/,
    ],
  ])('cannot judge with %s', async (_, files, message) => {
    const result = await runCheck(tsc, projectWith({ 'src/a.ts': GOOD, ...files }));
    expect(result.errorMessage).toMatch(message);
  });

  it('checks the leaves of a solution, reports a shared file once, and bears an empty leaf', async () => {
    const project = projectWith({
      'tsconfig.json': {
        files: [],
        references: [
          { path: './tsconfig.app.json' },
          { path: './tsconfig.node.json' },
          { path: 'later' },
        ],
      },
      'tsconfig.app.json': config({ noEmit: true }),
      'tsconfig.node.json': config({}, { include: ['src', 'build.ts'] }),
      'later/tsconfig.json': config(),
      'src/a.ts': BAD,
      'build.ts': BAD,
    });
    expect(summarize(await runCheck(tsc, project))).toEqual([
      'build.ts:1 error TS2322',
      'src/a.ts:1 error TS2322',
    ]);
  });

  it('judges chained references by their sources, not by stale or absent builds', async () => {
    const built = (options, references) => ({
      extends: '../tsconfig.base.json',
      compilerOptions: { composite: true, outDir: 'dist', rootDir: 'src', ...options },
      include: ['src'],
      references: references.map((path) => ({ path })),
    });
    const project = projectWith({
      'tsconfig.json': { files: [], references: [{ path: 'app' }] },
      'tsconfig.base.json': {
        compilerOptions: { ...compilerOptions, paths: { '@till': ['./till/dist/index.d.ts'] } },
      },
      'money/package.json': {
        name: 'money',
        type: 'module',
        exports: { '.': { types: './dist/index.d.ts' }, './*': './dist/*.js' },
        imports: { '#unit': './dist/unit.js' },
      },
      'money/tsconfig.json': built({ noImplicitAny: false }, []),
      'money/src/index.ts':
        "export { unit as price } from '#unit';\nexport const lax = (value) => value;\n",
      'money/src/unit.ts': "export const unit = 'cent';\n",
      'money/dist/index.d.ts': 'export declare const price: number;\n',
      'till/tsconfig.json': built({}, ['../money']),
      'till/src/index.ts': "export { price } from 'money';\n",
      'app/tsconfig.json': built({ types: ['host', 'bundler/client'] }, ['../till']),
      'app/node_modules/@types/host/index.d.ts': 'declare const HOST: string;',
      'app/node_modules/bundler/client.d.ts': 'declare const MODE: string;',
      'app/src/index.ts': [
        "import { price } from '@till';",
        "import { price as same } from '../../till/src/index.js';",
        "import { unit } from 'money/unit';",
        'export const a: number = price;',
        'export const b: number = same;',
        'export const c: number = unit;',
        'export const d: string = HOST + MODE;',
      ].join('\n'),
    });
    project.link('node_modules/money', project.path('money'));
    const before = project.list();
    expect(summarize(await runCheck(tsc, project))).toEqual(
      [4, 5, 6].map((line) => `app/src/index.ts:${line} error TS2322`),
    );
    expect(project.list()).toEqual(before);
  });

  it('checks workspace packages against the sources of those they depend on, and no other folder', async () => {
    const project = projectWith({
      'pnpm-workspace.yaml': "packages:\n  - ./packages/**\n  - '!**/fixtures/**'\n",
      'packages/money/package.json': { name: 'money', main: 'dist/index.js' },
      'packages/money/tsconfig.json': config({ outDir: 'dist', rootDir: 'src' }),
      'packages/money/src/index.ts': GOOD,
      'packages/till/package.json': { dependencies: { money: 'workspace:*' } },
      'packages/till/tsconfig.json': config(),
      'packages/till/src/a.ts':
        "import { count } from 'money';\nimport 'money/dist/index.js';\nexport const a: string = count;\n",
      'packages/till/fixtures/x/package.json': {},
      'packages/till/fixtures/x/tsconfig.json': config(),
      'packages/till/fixtures/x/src/a.ts': BAD,
      'examples/x/package.json': {},
      'examples/x/tsconfig.json': config(),
      'examples/x/src/a.ts': BAD,
    });
    project.link('node_modules/money', project.path('packages/money'));
    expect(summarize(await runCheck(tsc, project))).toEqual([
      'packages/till/src/a.ts:3 error TS2322',
    ]);
    const named = await runCheck(tsc, project, { checkConfig: { projects: ['examples/x'] } });
    expect(summarize(named)).toEqual(['examples/x/src/a.ts:1 error TS2322']);
  });

  it("leaves a package's files to its own config when the root names no inputs", async () => {
    const project = projectWith({
      'package.json': { workspaces: ['web'] },
      'tsconfig.json': { compilerOptions },
      'build.ts': BAD,
      'web/package.json': {},
      'web/tsconfig.json': { extends: '../tsconfig.json', compilerOptions: { lib: ['es2015'] } },
      'web/a.ts': 'export const seen = new Map();\n',
    });
    expect(summarize(await runCheck(tsc, project))).toEqual(['build.ts:1 error TS2322']);
  });

  it.each([
    ['its own command', undefined],
    ['a library', { knownKeys: () => new Map() }],
  ])('as %s, follows an unchanged import to another file', async (_, reuse) => {
    const project = projectWith({
      'tsconfig.json': config({ module: 'preserve' }),
      'src/lib.ts': GOOD,
      'src/lib/index.ts': "export const count = 'one';\n",
      'src/barrel.ts': "export * from './lib';\n",
      'src/user.ts': "import { count } from './barrel';\nexport const n: number = count;\n",
    });
    const state = temporaryFolder();
    const folders = { ...makeContext(tsc, project).folders, state: async () => state };
    const run = async () => summarize(await runCheck(tsc, project, { folders, reuse }));
    await run();
    // Only after an edit does tsc know a file by its declarations.
    project.append('src/barrel.ts', '// All of it.\n');
    expect(await run()).toEqual([]);
    project.remove('src/lib.ts');
    expect(await run()).toEqual(['src/user.ts:2 error TS2322']);
  });

  it('keeps incremental state, and gives the same verdict when it is stale, damaged or out of reach', async () => {
    const project = projectWith({
      'tsconfig.json': config(),
      'src/a.ts': GOOD,
      'src/b.ts': "import { count } from './a.js';\nexport const b: number = count;\n",
    });
    const state = temporaryFolder();
    const run = async (folder) => {
      const { folders } = makeContext(tsc, project);
      return summarize(
        await runCheck(tsc, project, { folders: { ...folders, state: async () => folder } }),
      );
    };
    const broken = ['src/b.ts:2 error TS2322'];
    expect(await run(state)).toEqual([]);
    project.write({ 'src/a.ts': "export const count: string = '';\n" });
    expect(await run(state)).toEqual(broken);

    const kept = join(state, readdirSync(state)[0]);
    expect(readFileSync(kept, 'utf8')).toContain('2322');
    writeFileSync(kept, readFileSync(kept, 'utf8').replace('"code":2322', '"code":2323'));
    expect(await run(state)).toEqual(broken);
    expect(await run(join(kept, 'not-a-folder'))).toEqual(broken);
  });
});
