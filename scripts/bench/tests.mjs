// The tests check's figures, after an edit that one of 200 test files depends on.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { CLI, compare, holdTo, makeWorkshop, Project } from './project.mjs';

const FILES = 200;
const SHARED_MODULES = 10;
const [EDITED, ITS_TEST] = ['src/price123.ts', 'test/price123.test.ts'];
const LOG = 'ran.log';

const sharedModule = (n) =>
  `export const round = (amount: number): number => Math.round(amount * 100) / 100;
export const FEE = ${n};
`;

const source = (n) => `import { FEE, round } from './shared${n % SHARED_MODULES}.js';

export const price = (count: number): number => round(count * ${n} + FEE);
`;

// Each file logs that it ran, so that the proof does not rest on our own report.
const test = (n) => `import { appendFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { price } from '../src/price${n}.js';

appendFileSync('${LOG}', 'test/price${n}.test.ts\\n');

it.each([0, 1, 2, 10, 100])('prices %i items', (count) => {
  expect(price(count)).toBe(count * ${n} + ${n % SHARED_MODULES});
});
`;

const each = (count, pathOf, textOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [pathOf(n), textOf(n)]));

const project = new Project(makeWorkshop(['vitest@4.1.12']), 'tests')
  .write({
    '.gitignore': `node_modules\n${LOG}\n`,
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'vitest run' } }),
    ...each(SHARED_MODULES, (n) => `src/shared${n}.ts`, sharedModule),
    ...each(FILES, (n) => `src/price${n}.ts`, source),
    ...each(FILES, (n) => `test/price${n}.test.ts`, test),
  })
  .adopt();

/** Runs Node, and adds the test files that ran to its result. */
function logged(args, exitCode) {
  const result = project.write({ [LOG]: '' }).node(args, exitCode);
  const lines = readFileSync(project.path(LOG), 'utf8').split('\n').filter(Boolean);
  return { ...result, ran: [...new Set(lines)] };
}

function check(exitCode) {
  const result = logged([CLI, 'check', '--diff', '--checks=tests'], exitCode);
  assert.deepEqual(result.ran, [ITS_TEST]);
  return { ...result, report: JSON.parse(result.stdout) };
}

function afterEdit() {
  appendFileSync(project.path(EDITED), `export const AT_${Date.now()} = 1;\n`);
  const { report, milliseconds } = check(0);
  assert.equal(report.summary.verdict, 'passed');
  return milliseconds;
}

const vitest =
  (files, ...args) =>
  () => {
    const { ran, milliseconds } = logged(['node_modules/vitest/vitest.mjs', ...args]);
    assert.equal(ran.length, files);
    return milliseconds;
  };

const alone = vitest(1, 'run', ITS_TEST);
holdTo(2, 'One edit, tests / vitest run on its one test file', afterEdit, alone);
holdTo(0.1, `One edit, tests / vitest run on all ${FILES}`, afterEdit, vitest(FILES, 'run'), 3);
compare('vitest related / vitest run on that file', vitest(1, 'related', '--run', EDITED), alone);

project.write({ [EDITED]: source(123).replace('+ FEE', '- FEE') });
const blamed = check(1).report.checks.flatMap(({ findings }) => findings);
assert.deepEqual([...new Set(blamed.map(({ location }) => location.file))], [ITS_TEST]);
