import { expect, it } from 'vitest';
import { sourceFilter } from './source-files.js';

const MEASURED = ['packages/a/src/deep/a.ts', 'packages/a/src/app.config.ts', 'main.js', 'py/a.py'];
const isSource = sourceFilter(new Map(MEASURED.map((path) => [path, new Map([[1, 1]])])));

it.each([
  'packages/a/src/app.config.ts',
  'packages/a/src/other/latest.tsx',
  'packages/new/one/src/Page.vue',
  'helper.js',
  'py/b.py',
])('expects %s in the report', (path) => {
  expect(isSource(path)).toBe(true);
});

it.each([
  'packages/a/scripts/build.ts',
  'packages/a/src/a.spec.tsx',
  'packages/a/src/globals.d.ts',
  'packages/a/src/test-utils.ts',
  'packages/a/src/data.json',
  'packages/_test-utils/src/project.ts',
  'examples/demo/src/a.ts',
  'vitest.config.base.ts',
  '.eslintrc.cjs',
])('does not expect %s', (path) => {
  expect(isSource(path)).toBe(false);
});
