import type { TestCase } from '../tests/inventory.js';

type Key = (test: TestCase) => string;

/** The share of its words that a test must keep when both its title and its code change. */
const MIN_SIMILARITY = 0.6;

/** Strongest evidence first. */
const KEYS: readonly Key[] = [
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

/** Finds what became of each old test, one to one. One that is gone has no entry. */
export function pairTests(
  before: readonly TestCase[],
  after: readonly TestCase[],
): ReadonlyMap<TestCase, TestCase> {
  const pairs = new Map<TestCase, TestCase>();
  const free = new Map(after.map((test) => [test, new Set(test.words)]));
  const unpaired = (): TestCase[] => before.filter((test) => !pairs.has(test));
  const pair = (old: TestCase, successor: TestCase | undefined): void => {
    if (successor === undefined) return;
    pairs.set(old, successor);
    free.delete(successor);
  };

  for (const keyOf of KEYS) {
    const byKey = new Map<string, TestCase[]>();
    for (const test of free.keys()) {
      const key = keyOf(test);
      byKey.set(key, [...(byKey.get(key) ?? []), test]);
    }
    for (const old of unpaired()) pair(old, byKey.get(keyOf(old))?.shift());
  }
  for (const old of unpaired()) {
    const words = new Set(old.words);
    pair(old, [...free].find(([, others]) => similarity(words, others) >= MIN_SIMILARITY)?.[0]);
  }
  return pairs;
}
