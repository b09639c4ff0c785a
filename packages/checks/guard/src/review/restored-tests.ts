// Deleted tests are put back, and run on today's code.
import type { Change, CheckContext, DeletedTests, Finding } from '@sentiness/check-sdk';
import { belongsToTests, isSnapshotFile, isTestFile, languageOf } from '../shared/file-kinds.js';
import { type TestCase, testAt } from '../tests/inventory.js';
import { readEdits } from './edits.js';
import { type Failures, lostIn } from './lost-tests.js';
import type { FollowedTests } from './pair-tests.js';

const CALLS_WHAT_IS_GONE =
  /is not (?:a function|a constructor|defined)|does not provide an export|Cannot find (?:module|package)|Failed to (?:load url|resolve import)|Property .* does not exist/;
const DECLARATION =
  /^(?:export\s+)?(?:(?:default|async|abstract)\s+)*(?:const|let|var|function\*?|class|enum)\s+([\w$]+)|^(?:module\.)?exports\.([\w$]+)/gm;

/** The files that lost a test, then all that those may need as the base had it. */
export function filesToRestore(change: Change, tests: FollowedTests): DeletedTests | undefined {
  const losing = tests.files
    .filter((file) => lostIn(file, tests).length > 0)
    .map(({ path }) => path);
  if (losing.length === 0) return undefined;
  const support = change.files
    .filter(({ path, status }) =>
      status === 'deleted' ? belongsToTests(path) : status === 'modified' && isSnapshotFile(path),
    )
    .map(({ path }) => path);
  return { tests: losing, support };
}

/** The top-level names that the change took out of the code under test. */
async function removedNames(ctx: CheckContext, change: Change): Promise<ReadonlySet<string>> {
  const code = change.files.filter(
    ({ path }) => languageOf(path) === 'script' && !isTestFile(path),
  );
  const edits = await readEdits(ctx, change, code);
  const namesIn = (text = ''): string[] =>
    Array.from(text.matchAll(DECLARATION), ([, declared, assigned = '']) => declared ?? assigned);
  const today = new Set(edits.flatMap(({ after }) => namesIn(after)));
  return new Set(edits.flatMap(({ before }) => namesIn(before)).filter((name) => !today.has(name)));
}

/** Gives each failure to its test, unless that fails only because its subject was removed. */
export async function failuresOfTests(
  ctx: CheckContext,
  change: Change,
  { files }: FollowedTests,
  findings: readonly Finding[],
): Promise<Failures> {
  const failures = new Map<TestCase, string>();
  if (findings.length === 0) return failures;
  // A removed constant is merely `undefined` to most runners, so no message gives it away.
  const removed = await removedNames(ctx, change);
  for (const { location, message } of findings) {
    const file = files.find(({ path }) => path === location.file);
    const test = testAt(file?.oldTests ?? [], location.startLine ?? 0);
    if (test === undefined || failures.has(test)) continue;
    const isObsolete =
      CALLS_WHAT_IS_GONE.test(message) || test.words.some((word) => removed.has(word));
    if (!isObsolete) failures.set(test, message);
  }
  return failures;
}
