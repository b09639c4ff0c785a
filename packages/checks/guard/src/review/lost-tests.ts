import { hasTestName } from '../shared/file-kinds.js';
import type { Observation } from '../shared/rules.js';
import { listTests, type TestCase } from '../tests/inventory.js';
import type { Edit } from './edits.js';
import { pairTests } from './pair-tests.js';

type ListedFile = {
  readonly path: string;
  readonly isDeleted: boolean;
  readonly before: readonly TestCase[];
  readonly after: readonly TestCase[];
};

function listFile({ path, before, after }: Edit): ListedFile[] {
  const today = listTests(path, after ?? '');
  // While a file does not parse, nothing can be said of its tests.
  if (today === undefined) return [];
  const old = listTests(path, before ?? '') ?? [];
  return [{ path, isDeleted: after === undefined, before: old, after: today }];
}

function deletions(file: ListedFile, lost: readonly TestCase[]): Observation[] {
  const location = { file: file.path };
  const isWholeFile = file.isDeleted && lost.length === file.before.length;
  // A file with neither tests nor a test's name is a helper.
  if (isWholeFile && (lost.length > 0 || hasTestName(file.path))) {
    const message = `The test file ${file.path} was deleted.`;
    return [{ ruleId: 'deleted-test', message, location }];
  }
  return lost.map(({ title, line }) => ({
    ruleId: 'deleted-test',
    message: `The test "${title}" was deleted. It stood at line ${line}.`,
    location,
    discriminator: title,
  }));
}

function lostAssertions(
  old: TestCase,
  { file, line, title, hasAssertions }: TestCase,
): Observation[] {
  if (hasAssertions || !old.hasAssertions) return [];
  const message = `The test "${title}" no longer asserts anything.`;
  return [{ ruleId: 'lost-assertions', message, location: { file, startLine: line } }];
}

/** The tests that a change deleted or emptied. One that moved or got a new title is neither. */
export function findLostTests(edits: readonly Edit[]): Observation[] {
  const files = edits.flatMap(listFile);
  const pairs = pairTests(
    files.flatMap(({ before }) => before),
    files.flatMap(({ after }) => after),
  );
  const isLost = (test: TestCase): boolean => !pairs.has(test);
  return [
    ...files.flatMap((file) => deletions(file, file.before.filter(isLost))),
    ...[...pairs].flatMap(([old, successor]) => lostAssertions(old, successor)),
  ];
}
