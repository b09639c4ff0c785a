import { isDeepStrictEqual } from 'node:util';
import {
  type Baseline,
  type BaselineEntry,
  type BaselineMetric,
  entryKey,
} from '../../model/baseline.js';
import { decline } from '../../model/metrics.js';
import { isWorse } from '../../model/tracking/measures.js';
import { toGitPath } from '../../project/snapshot/root.js';
import type { Checkout } from '../../project/snapshot/snapshot.js';
import { parseBaseline } from './read.js';

export type MergeSides = {
  readonly ours: Baseline;
  readonly theirs: Baseline;
  readonly ancestor: Baseline | undefined;
};

const CONFLICT =
  /^<{7}.*\r?\n([\s\S]*?)(?:^\|{7}.*\r?\n[\s\S]*?)?^={7}\r?\n([\s\S]*?)^>{7}.*(?:\r?\n|$)/gm;

/** The sides as git's index has them, or else as the conflict markers show them. */
export async function conflictSides(
  checkout: Checkout,
  path: string,
  text: string,
): Promise<MergeSides> {
  const stage = (number: number): Promise<string | undefined> | undefined =>
    checkout.repository?.git.answer([
      'cat-file',
      'blob',
      `:${number}:${toGitPath(checkout, path)}`,
    ]);
  const [ancestor, ours, theirs] = await Promise.all([stage(1), stage(2), stage(3)]);
  // Splicing hunks may leave two entries without a comma between them.
  const marked = (side: string): string =>
    text.replace(CONFLICT, side).replace(/\}(?=\r?\n +[{"])/g, '},');
  const mine = ours ?? marked('$1');
  const other = theirs ?? marked('$2');
  return {
    ours: parseBaseline(mine.trim() === '' ? other : mine, path),
    theirs: parseBaseline(other.trim() === '' ? mine : other, path),
    ancestor: ancestor === undefined ? undefined : parseBaseline(ancestor, path),
  };
}

/** The side that changed wins. When both did, `prefer` decides. */
function mergeValues<Value>(
  [ours, theirs, ancestor]: readonly (ReadonlyMap<string, Value> | undefined)[],
  prefer: (a: Value, b: Value) => Value,
): Map<string, Value> {
  const merged = new Map<string, Value>();
  for (const key of new Set([...(ours?.keys() ?? []), ...(theirs?.keys() ?? [])])) {
    const [a, b, earlier] = [ours?.get(key), theirs?.get(key), ancestor?.get(key)];
    const changed = [a, b].filter((value) => !isDeepStrictEqual(value, earlier));
    const value = changed.length === 1 ? changed[0] : a && b ? prefer(a, b) : (a ?? b);
    if (value !== undefined) merged.set(key, value);
  }
  return merged;
}

/** Keeps what either side added, and drops what either side removed. */
export function mergeBaselines({ ours, theirs, ancestor }: MergeSides): Baseline {
  const sides = [ours, theirs, ancestor];
  const entries = mergeValues<BaselineEntry>(
    sides.map((side) => side && new Map(side.suppressed.map((entry) => [entryKey(entry), entry]))),
    (a, b) => ((a.accepted === b.accepted ? isWorse(a, b) : b.accepted) ? b : a),
  );
  const metrics = mergeValues<BaselineMetric>(
    sides.map((side) => side && new Map(Object.entries(side.metrics))),
    (a, b) => (decline(a, b) < 0 ? b : a),
  );
  return { ...ours, metrics: Object.fromEntries(metrics), suppressed: [...entries.values()] };
}
