import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeContext, packageFolder, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import check from './index.js';
import { DEFAULT_MUTATE } from './project-config.js';
import { changedTargets, globMatcher, mutatePatterns } from './targets.js';

const CHANGED_LINES = [
  { start: 2, end: 6 },
  { start: 20, end: 20 },
];

async function patternsFor(files, mutate, ignorePatterns = []) {
  const change = { changedLines: async () => CHANGED_LINES };
  const stryker = packageFolder('@stryker-mutator/core', import.meta.url);
  const ctx = makeContext(check, new TestProject().install({ '@stryker-mutator/core': stryker }));
  const targets = await changedTargets(
    change,
    files,
    { mutate, ignorePatterns },
    await globMatcher(ctx),
  );
  return targets.flatMap(mutatePatterns);
}

it("knows Stryker's own default for mutate", () => {
  const stryker = packageFolder('@stryker-mutator/core', import.meta.url);
  const schema = JSON.parse(readFileSync(join(stryker, 'schema/stryker-schema.json'), 'utf8'));
  expect(DEFAULT_MUTATE).toEqual(schema.properties.mutate.default);
});

it('leaves out tests and other folders by default', async () => {
  const files = ['src/a.ts', 'src/a.test.ts', 'src/__tests__/b.ts', 'src/c.md', 'bin/d.ts'];
  expect(await patternsFor(files, DEFAULT_MUTATE)).toEqual(['./src/a.ts:2-6', './src/a.ts:20-20']);
});

it('lets a later pattern overrule an earlier one, and keeps within its range', async () => {
  const mutate = ['./src/**', '!src/*.ts', 'src/a.ts:5:2-9:1', 'src/b.ts:7-19'];
  const files = ['src/a.ts', 'src/b.ts', 'src/c.ts'];
  expect(await patternsFor(files, mutate)).toEqual(['./src/a.ts:5-6']);
});

it('leaves out files that never reach the sandbox', async () => {
  expect(await patternsFor(['src/generated/a.ts'], ['src/**'], ['generated'])).toEqual([]);
});

it('reads globs as Stryker does, where other libraries would not', async () => {
  const files = ['src/(shop)/cart.ts', 'src/shop/till.ts', 'lib/index.ts', 'lib/indexer.ts'];
  const patterns = await patternsFor(files, ['src/(shop)/*.ts:2-2', 'lib/!(index).ts:2-2']);
  expect(patterns).toEqual(['./src/[(]shop[)]/cart.ts:2-2', './lib/indexer.ts:2-2']);
});

it('cannot judge with a Stryker that lacks its own dependencies', async () => {
  const project = new TestProject({
    'node_modules/@stryker-mutator/core/package.json': {},
    'node_modules/minimatch/index.js': '',
  });
  await expect(globMatcher(makeContext(check, project))).rejects.toThrow(/Install/);
});
