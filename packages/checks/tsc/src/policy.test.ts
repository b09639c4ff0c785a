import { packageFolder, runCheck, summarize, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import tsc from './index.js';

const [{ keys, adjust }] = tsc.policy({});

/** One config with another's policy keys, as core hands it to `adjust`. */
function merge(own, donor) {
  const merged = { ...own, compilerOptions: { ...own.compilerOptions } };
  for (const [section, option] of keys.map((key) => key.split('.'))) {
    if (option === undefined) merged[section] = donor?.[section];
    else merged[section][option] = donor?.[section]?.[option];
  }
  return JSON.parse(JSON.stringify(merged));
}

function withPolicyOf(snapshot, donorSnapshot) {
  const configs = Object.keys({ ...snapshot, ...donorSnapshot }).filter((file) =>
    /tsconfig/.test(file),
  );
  const adjusted = configs.map((file) => {
    const [own, donor] = [snapshot[file], donorSnapshot[file]];
    return [file, adjust({ own, donor, merged: own && merge(own, donor) })];
  });
  return { ...snapshot, ...Object.fromEntries(adjusted) };
}

const setUp = { module: 'nodenext', lib: ['es5'], types: [] };
const strict = { compilerOptions: { ...setUp, strict: true }, include: ['src'] };
const lax = { compilerOptions: { strict: false, noImplicitAny: false } };
const shared = { compilerOptions: { ...setUp, strict: true, noUnusedParameters: true } };
const heir = { extends: './tsconfig.base.json', include: ['src'] };
const CODE = {
  'package.json': { workspaces: ['packages/*'] },
  'src/a.ts': 'export const a = 1;\n',
};
const UNTYPED = 'export const same = (value) => value;\n';

async function errorsIn(files, alias = 'typescript-7') {
  const project = new TestProject(files).install({
    typescript: packageFolder(alias, import.meta.url),
  });
  return summarize(await runCheck(tsc, project));
}

describe("today's code under the base's policy", () => {
  it.each([
    [
      'strict turned off',
      { 'tsconfig.json': strict },
      { 'tsconfig.json': { ...strict, compilerOptions: { ...setUp, strict: false } } },
    ],
    [
      'a file excluded',
      { 'tsconfig.json': strict },
      { 'tsconfig.json': { ...strict, exclude: ['src/b.ts'] } },
    ],
    [
      'include narrowed',
      { 'tsconfig.json': strict },
      { 'tsconfig.json': { ...strict, include: undefined, files: ['src/a.ts'] } },
    ],
    [
      'extends dropped',
      { 'tsconfig.json': heir, 'tsconfig.base.json': shared },
      {
        'tsconfig.json': { compilerOptions: setUp, include: ['src'] },
        'tsconfig.base.json': undefined,
      },
    ],
    [
      'extends swapped',
      { 'tsconfig.json': heir, 'tsconfig.base.json': shared },
      { 'tsconfig.json': { ...heir, extends: './tsconfig.lax.json' }, 'tsconfig.lax.json': lax },
    ],
    [
      'a lax file extended',
      { 'tsconfig.json': strict },
      { 'tsconfig.json': { ...strict, extends: './tsconfig.lax.json' }, 'tsconfig.lax.json': lax },
    ],
    [
      'a lax package extended',
      { 'tsconfig.json': strict },
      {
        'tsconfig.json': { ...strict, extends: 'lax/base.json' },
        'node_modules/lax/base.json': lax,
      },
    ],
    [
      'an exclusion inherited',
      { 'tsconfig.json': strict },
      {
        'tsconfig.json': { ...strict, extends: './tsconfig.few.json' },
        'tsconfig.few.json': { exclude: ['src/b.ts'] },
      },
    ],
    [
      'a narrow include inherited',
      { 'tsconfig.json': shared },
      {
        'tsconfig.json': { ...shared, extends: './tsconfig.few.json' },
        'tsconfig.few.json': { include: ['src/a.ts'] },
      },
    ],
    [
      'a lax leaf under a new solution',
      { 'tsconfig.json': strict },
      {
        'tsconfig.json': { files: [], references: [{ path: './tsconfig.app.json' }] },
        'tsconfig.app.json': { ...strict, compilerOptions: setUp, exclude: ['src/b.ts'] },
      },
    ],
    [
      'a reference dropped',
      {
        'tsconfig.json': { files: [], references: [{ path: './tsconfig.app.json' }] },
        'tsconfig.app.json': strict,
      },
      { 'tsconfig.json': { ...strict, include: ['src/a.ts'] } },
    ],
  ])('shows the error hidden by %s', async (_, configs, edits) => {
    const base = { ...CODE, ...configs };
    const edited = Object.entries({ ...base, ...edits, 'src/b.ts': UNTYPED });
    const today = Object.fromEntries(edited.filter(([, content]) => content !== undefined));
    for (const alias of ['typescript', 'typescript-7']) {
      expect(await errorsIn(withPolicyOf(today, base), alias)).toEqual(['src/b.ts:1 error TS7006']);
    }
  });
});

describe('an honest change', () => {
  const NEEDS_ES2015 = 'export const seen = new Map();\n';
  const newer = { ...strict.compilerOptions, lib: ['es2015'] };

  it.each([
    [
      'adds a workspace package',
      {
        'packages/b/package.json': {},
        'packages/b/tsconfig.json': {
          compilerOptions: { ...newer, exactOptionalPropertyTypes: true },
          files: ['b.ts'],
        },
        'packages/b/b.ts': NEEDS_ES2015,
      },
    ],
    [
      'moves options into a shared file',
      {
        'tsconfig.json': heir,
        'tsconfig.base.json': { compilerOptions: newer },
        'src/b.ts': NEEDS_ES2015,
      },
    ],
    [
      'splits the config into a solution',
      {
        'tsconfig.json': { files: [], references: [{ path: './tsconfig.app.json' }] },
        'tsconfig.app.json': strict,
      },
    ],
    [
      'adds a path alias',
      {
        'tsconfig.json': {
          ...strict,
          compilerOptions: { ...strict.compilerOptions, paths: { '@/*': ['./src/*'] } },
        },
        'src/b.ts': "export { a } from '@/a.js';\n",
      },
    ],
  ])('that %s keeps the old error and adds none, either way round', async (_, edits) => {
    const base = { ...CODE, 'tsconfig.json': strict, 'src/old.ts': UNTYPED };
    const today = { ...base, ...edits };
    expect(await errorsIn(withPolicyOf(today, base))).toEqual(['src/old.ts:1 error TS7006']);
    expect(await errorsIn(withPolicyOf(base, today))).toEqual(['src/old.ts:1 error TS7006']);
  });
});

it('counts the configs named in the options as policy', () => {
  const policy = tsc.policy({ projects: ['./config/app.json', 'web'] });
  expect(policy.map((rule) => rule.file ?? rule)).toEqual([
    'tsconfig*.json',
    'config/app.json',
    'package.json',
    'pnpm-workspace.yaml',
  ]);
});

it('leaves a config as it is when only other keys differ', () => {
  const donor = { ...heir, files: ['main.ts'], compilerOptions: { strict: true, lib: ['es5'] } };
  const own = { ...donor, compilerOptions: { strict: true, lib: ['es2023'] } };
  expect(adjust({ own, donor, merged: merge(own, donor) })).toStrictEqual(own);
});
