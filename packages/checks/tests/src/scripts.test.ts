import { callOf } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { distinctTasks, followScript } from './scripts.js';

/** The task of the last of these commands, in a script of that name. */
function follow(name: string, script: string, isNamed = false) {
  const via = [{ folder: '.', name }];
  const calls = script.split(' && ').map((command) => ({ ...callOf(command), via }));
  return followScript(calls.at(-1), { via, before: calls.slice(0, -1), isNamed });
}

describe('the flags of a script', () => {
  it.each([
    ['vitest watch --coverage -u --reporter dot --project unit src', '--project unit src'],
    ['vitest --run --bail 1 --no-isolate --typecheck', '--no-isolate --typecheck'],
    ['jest --reporters default jest-junit --runInBand --watchAll=false', '--runInBand'],
    ['jest --bail 2 --onlyChanged --testTimeout 9000 -- src', '--testTimeout 9000 src'],
    ['_mocha -R dot -b -r ts-node/register spec', '-r ts-node/register spec'],
    ['node --watch --import tsx --test --test-reporter tap', '--import tsx --test'],
    ['ava --update-snapshots --serial', '--serial'],
  ])('%s keeps %s', (script, kept) => {
    expect(follow('test', script).args.join(' ')).toBe(kept);
  });

  it.each([
    ['jest --config=ci/jest.json', ['./ci/jest.json']],
    ['vitest -c unit.config.ts', ['./unit.config.ts']],
    ['jest --config {}', []],
  ])('%s has the policy %j', (script, policy) => {
    expect(follow('test', script).policy).toEqual(policy);
  });
});

describe('a call is taken for tests', () => {
  it.each([
    ['test', 'node run-tests.js', true],
    ['test:unit', 'bun test', true],
    ['test:node', 'tsx --test', true],
    ['test:size', 'node size.js', false],
    ['test', 'eslint .', false],
    ['test', 'vitest bench', false],
    ['test', 'vitest && node upload.js', false],
    ['test:e2e', 'jest', false],
    ['test:integration', 'vitest', false],
    ['test', 'docker compose up -d && jest', false],
    ['build', 'jest', false],
  ])('in %s, `%s`: %s', (name, script, isTaken) => {
    expect(follow(name, script) !== undefined).toBe(isTaken);
  });

  it('in a slow script that the config asks for by name', () => {
    expect(follow('test:e2e', 'jest', true)).toMatchObject({ program: 'jest' });
  });
});

it.each([
  ['tsc && node --test', ['tsc']],
  ['tsc --noEmit && eslint . && node --test', undefined],
  ['tsc && vitest', undefined],
  ['prisma generate && jest', ['prisma']],
])('`%s` is prepared by %j', (script, programs) => {
  expect(follow('test', script).before?.map(({ program }) => program)).toEqual(programs);
});

it('makes one task of the scripts that run the same tests, and none of a step before them', () => {
  const prepared = follow('test', 'node setup.js && jest');
  const tasks = [follow('test:cov', 'jest --coverage'), follow('test', 'node setup.js'), prepared];
  expect(distinctTasks(tasks)).toEqual([prepared]);
});
