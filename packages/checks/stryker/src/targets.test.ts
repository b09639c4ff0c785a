import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { DEFAULT_MUTATE } from './project-config.js';
import { changedTargets, mutatePatterns } from './targets.js';

const CHANGED_LINES = [
  { start: 2, end: 6 },
  { start: 20, end: 20 },
];

async function patternsFor(files, mutate, ignorePatterns = []) {
  const change = { changedLines: async () => CHANGED_LINES };
  const targets = await changedTargets(change, files, { mutate, ignorePatterns });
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
