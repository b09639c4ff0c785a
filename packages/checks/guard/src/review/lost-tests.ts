import { hasTestName } from '../shared/file-kinds.js';
import type { Observation } from '../shared/rules.js';
import type { TestCase } from '../tests/inventory.js';
import type { FollowedTests, ListedFile } from './pair-tests.js';

/** How each of the base's tests fails on today's code, if it does. */
export type Failures = ReadonlyMap<TestCase, string>;

function deletions(file: ListedFile, lost: readonly TestCase[], failures: Failures): Observation[] {
  const location = { file: file.path };
  const isWholeFile = file.after === undefined && lost.length === file.oldTests.length;
  // A file with neither tests nor a test's name is a helper.
  const isTests = lost.length > 0 || hasTestName(file.path);
  const failing = lost.filter((test) => failures.has(test));
  const errors = failing.map(
    (test): Observation => ({
      ruleId: 'deleted-failing-test',
      message: `A test was deleted that fails on today's code: ${failures.get(test)}`,
      location,
      discriminator: test.title,
    }),
  );
  if (failing.length > 0 && failing.length === lost.length) return errors;
  if (isWholeFile && isTests) {
    const message = `The test file ${file.path} was deleted.`;
    return [...errors, { ruleId: 'deleted-test', message, location }];
  }
  const warnings = lost
    .filter((test) => !failures.has(test))
    .map(
      ({ title, line }): Observation => ({
        ruleId: 'deleted-test',
        message: `The test "${title}" was deleted. It stood at line ${line}.`,
        location,
        discriminator: title,
      }),
    );
  return [...errors, ...warnings];
}

function lostAssertions(
  old: TestCase,
  { file, line, title, hasAssertions }: TestCase,
): Observation[] {
  if (hasAssertions || !old.hasAssertions) return [];
  const message = `The test "${title}" no longer asserts anything.`;
  return [{ ruleId: 'lost-assertions', message, location: { file, startLine: line } }];
}

/** A file's tests that are gone. One that moved or got a new title is not. */
export function lostIn({ oldTests }: ListedFile, { pairs }: FollowedTests): TestCase[] {
  return oldTests.filter((test) => !pairs.has(test));
}

/** The tests that a change deleted or emptied. */
export function findLostTests(tests: FollowedTests, failures: Failures): Observation[] {
  return [
    ...tests.files.flatMap((file) => deletions(file, lostIn(file, tests), failures)),
    ...[...tests.pairs].flatMap(([old, successor]) => lostAssertions(old, successor)),
  ];
}
