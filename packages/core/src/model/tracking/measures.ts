// Findings that are a measure: which are about the same code, and whether it got worse.
import { remember } from '@sentiness/kit';
import {
  type Candidate,
  groupsOf,
  type Item,
  type KeyOf,
  type Pools,
  pairClosest,
  pairInOrder,
  unpaired,
} from './matcher.js';
import type { Measure } from './outline.js';
import { similarity } from './similarity.js';

type Measured = { readonly measure?: Measure | undefined };
type Outline = { readonly name: string; readonly sample: ReadonlySet<string> };

/** The share of their samples that two outlines need in common, with and without a hint such as a name. */
const SHARED_WITH_HINT = 0.2;
const SHARED_ALONE = 0.4;
const SIMILAR_SURROUNDINGS = 0.45;
const SAME_PLACE_BONUS = 0.6;

/** An old finding whose number is not known excuses any. */
export function isWorse(next: Measured, old: Measured | undefined): boolean {
  return (
    (next.measure?.value ?? Number.NEGATIVE_INFINITY) >
    (old?.measure?.value ?? Number.POSITIVE_INFINITY)
  );
}

/** The pairs in which the old finding excuses today's. */
export function withoutWorse<Next extends Measured, Old extends Measured>(
  pairs: ReadonlyMap<Next, Old>,
): ReadonlyMap<Next, Old> {
  return new Map([...pairs].filter(([next, old]) => !isWorse(next, old)));
}

function readOutline({ measure }: Item): Outline {
  const [name = '', sample = ''] = measure?.outline?.split('.') ?? [];
  return { name, sample: new Set(sample.match(/../g)) };
}

function candidateOf(old: Item, next: Item, read: (item: Item) => Outline): readonly Candidate[] {
  const [a, b] = [read(old), read(next)];
  let common = 0;
  for (const phrase of a.sample) if (b.sample.has(phrase)) common += 1;
  const shared = common / Math.max(a.sample.size, b.sample.size, 1);
  const isSamePlace = a.name === b.name && old.file === next.file;
  const hasHint = (): boolean =>
    a.name === ''
      ? old.fileName === next.fileName
      : a.name === b.name || similarity(old.anchor, next.anchor).overall >= SIMILAR_SURROUNDINGS;
  if (!isSamePlace && shared < SHARED_ALONE && (shared < SHARED_WITH_HINT || !hasHint())) return [];
  // The blocks of one function are all as alike, so each takes the nearest number that excuses it.
  const gain = (old.measure?.value ?? 0) - (next.measure?.value ?? 0);
  const fit = gain < 0 ? 0 : 0.01 / (1 + gain);
  return [{ old, next, score: shared + fit + (isSamePlace ? SAME_PLACE_BONUS : 0) }];
}

const byFile: KeyOf = ({ file }) => file;
const byMeasure: KeyOf = ({ measure }) => `${measure?.value} ${measure?.outline}`;

/** Pairs the measures of files and functions. Gives the findings that are left to their surroundings. */
export function pairMeasures(all: Pools, hasFile: (file: string) => boolean): Pools {
  const isOutlined = ({ measure }: Item): boolean => measure?.outline !== undefined;
  const sides = { olds: all.olds.filter(isOutlined), news: all.news.filter(isOutlined) };
  const outlines = new Map<Item, Outline>();
  const read = (item: Item): Outline => remember(outlines, item, () => readOutline(item));
  groupsOf(sides, (item) => byFile(item) + byMeasure(item)).forEach(pairInOrder);
  groupsOf(sides, byMeasure).forEach(pairInOrder);
  for (const { olds, news } of groupsOf(sides, () => '')) {
    pairClosest(news.flatMap((next) => olds.flatMap((old) => candidateOf(old, next, read))));
  }

  // An entry from before measures were recorded has only its file to go by.
  const olds = all.olds.filter((old) => !isOutlined(old));
  const news = sides.news.filter((next) => read(next).name === '');
  groupsOf({ olds, news }, byFile).forEach(pairInOrder);
  const moved = olds.filter(({ file }) => !hasFile(file));
  groupsOf({ olds: moved, news }, ({ fileName }) => fileName).forEach(pairInOrder);

  return unpaired({ olds, news: all.news });
}
