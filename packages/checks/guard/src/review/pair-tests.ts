import { groupBy } from '@sentiness/kit';
import { listTests, type TestCase } from '../tests/inventory.js';
import type { Edit } from './edits.js';

type Key<Item> = (item: Item) => string;

/** The share of its words that a test must keep when both its title and its code change. */
const MIN_SIMILARITY = 0.6;

/** Strongest evidence first. */
const KEYS: readonly Key<TestCase>[] = [
  ({ file, title, words }) => [file, title, words].join('\n'),
  ({ title, words }) => [title, words].join('\n'),
  ({ file, title }) => [file, title].join('\n'),
  ({ words }) => words.join(),
  ({ title }) => title,
];

function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / Math.max(a.size, b.size, 1);
}

/** Pairs items one to one: by the first key, then what is left by the second, and so on. */
export function pairByKeys<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keys: readonly Key<Item>[],
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  const free = new Set(after);
  for (const keyOf of keys) {
    const byKey = groupBy(free, keyOf);
    for (const old of before.filter((item) => !pairs.has(item))) {
      const successor = byKey.get(keyOf(old))?.shift();
      if (successor === undefined) continue;
      pairs.set(old, successor);
      free.delete(successor);
    }
  }
  return pairs;
}

/** Finds what became of each old test, one to one. One that is gone has no entry. */
function pairTests(
  before: readonly TestCase[],
  after: readonly TestCase[],
): ReadonlyMap<TestCase, TestCase> {
  const pairs = pairByKeys(before, after, KEYS);
  const free = new Map(after.map((test) => [test, new Set(test.words)]));
  for (const successor of pairs.values()) free.delete(successor);
  for (const old of before.filter((test) => !pairs.has(test))) {
    const words = new Set(old.words);
    const [successor] =
      [...free].find(([, others]) => similarity(words, others) >= MIN_SIMILARITY) ?? [];
    if (successor === undefined) continue;
    pairs.set(old, successor);
    free.delete(successor);
  }
  return pairs;
}

/** A changed test file, with its tests on the base and today. */
export type ListedFile = Edit & {
  readonly oldTests: readonly TestCase[];
  readonly tests: readonly TestCase[];
};

export type FollowedTests = {
  readonly files: readonly ListedFile[];
  readonly pairs: ReadonlyMap<TestCase, TestCase>;
};

/** Lists the tests on both sides of these edits, and pairs them. */
export function followTests(edits: readonly Edit[]): FollowedTests {
  const files = edits.flatMap((edit) => {
    const tests = listTests(edit.path, edit.after ?? '');
    // While a file does not parse, nothing can be said of its tests.
    return tests ? { ...edit, oldTests: listTests(edit.path, edit.before ?? '') ?? [], tests } : [];
  });
  const pairs = pairTests(
    files.flatMap(({ oldTests }) => oldTests),
    files.flatMap(({ tests }) => tests),
  );
  return { files, pairs };
}
