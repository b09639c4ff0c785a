import { groupBy } from '@sentiness/kit';
import type { Anchor } from './anchor.js';
import type { Measure } from './outline.js';
import { type Similarity, similarity } from './similarity.js';

/** A finding that still looks for its partner. */
export type Item = {
  readonly index: number;
  /** The rule and the discriminator. Only findings of one kind are paired. */
  readonly kind: string;
  readonly file: string;
  /** Without its folder and its extensions. */
  readonly fileName: string;
  readonly fingerprint: string;
  readonly anchor: Anchor;
  /** True if its own line is all that is wrong, wherever that stands. */
  readonly isAboutLine: boolean;
  readonly measure?: Measure | undefined;
  partner: Item | undefined;
};

export type Pools = { readonly olds: readonly Item[]; readonly news: readonly Item[] };
export type KeyOf = (item: Item) => string;

export type Candidate = { readonly old: Item; readonly next: Item; readonly score: number };

// In a crowd, each finding meets only those at about its own rank, which keeps the work linear.
const NEIGHBOURS = 12;

function link(old: Item, next: Item): void {
  old.partner = next;
  next.partner = old;
}

export function unpaired({ olds, news }: Pools): Pools {
  const isFree = ({ partner }: Item): boolean => partner === undefined;
  return { olds: olds.filter(isFree), news: news.filter(isFree) };
}

/** The groups of unpaired findings of one kind that share a key and have members on both sides. */
export function groupsOf(sides: Pools, keyOf: KeyOf): readonly Pools[] {
  const { olds, news } = unpaired(sides);
  if (olds.length === 0 || news.length === 0) return [];
  const fullKey: KeyOf = (item) => `${item.kind}\0${keyOf(item)}`;
  const oldGroups = groupBy(olds, fullKey);
  return [...groupBy(news, fullKey)].flatMap(([key, group]) => {
    const partners = oldGroups.get(key);
    return partners ? [{ olds: partners, news: group }] : [];
  });
}

export function pairInOrder(sides: Pools): void {
  const { olds, news } = unpaired(sides);
  news.forEach((next, rank) => {
    const old = olds[rank];
    if (old) link(old, next);
  });
}

export function isCrowded({ olds }: Pools): boolean {
  return olds.length > NEIGHBOURS;
}

/** How alike two findings must be to pair, and what their being near each other is worth. */
export type Standard = {
  readonly accepts: (alike: Similarity, next: Item) => boolean;
  readonly bonus: number;
};

export function candidatesIn(
  { olds, news }: Pools,
  { accepts, bonus }: Standard,
): readonly Candidate[] {
  const reach = NEIGHBOURS + Math.ceil(olds.length / news.length);
  return news.flatMap((next, rank) => {
    const centre = Math.floor((rank * olds.length) / news.length);
    return olds.slice(Math.max(0, centre - reach), centre + reach + 1).flatMap((old) => {
      const alike = similarity(old.anchor, next.anchor);
      if (!accepts(alike, next)) return [];
      const hints = (alike.isSameLine ? 0.1 : 0) + (alike.isSameMessage ? 0.05 : 0);
      return [{ old, next, score: alike.overall + hints + bonus }];
    });
  });
}

/** Pairs the most alike first. */
export function pairClosest(candidates: readonly Candidate[]): void {
  for (const { old, next } of candidates.toSorted((a, b) => b.score - a.score)) {
    if (old.partner === undefined && next.partner === undefined) link(old, next);
  }
}
