import { groupBy } from '../system/collections.js';
import type { Anchor } from './anchor.js';
import { type Similarity, similarity } from './similarity.js';

/** A finding that still looks for its partner. */
export type Seeker = {
  readonly index: number;
  /** The rule and the discriminator. Only findings of one kind are paired. */
  readonly kind: string;
  readonly file: string;
  readonly fingerprint: string;
  readonly anchor: Anchor;
  partner?: Seeker;
};

export type Sides = { readonly olds: readonly Seeker[]; readonly news: readonly Seeker[] };
export type KeyOf = (seeker: Seeker) => string;

type Candidate = { readonly old: Seeker; readonly next: Seeker; readonly score: number };

// In a crowd, each finding meets only those at about its own rank, which keeps the work linear.
const NEIGHBOURS = 12;

function link(old: Seeker, next: Seeker): void {
  old.partner = next;
  next.partner = old;
}

export function unpaired({ olds, news }: Sides): Sides {
  const isFree = ({ partner }: Seeker): boolean => partner === undefined;
  return { olds: olds.filter(isFree), news: news.filter(isFree) };
}

/** The groups of unpaired findings of one kind that share a key and have members on both sides. */
export function groupsOf(sides: Sides, keyOf: KeyOf): readonly Sides[] {
  const { olds, news } = unpaired(sides);
  if (olds.length === 0 || news.length === 0) return [];
  const fullKey: KeyOf = (seeker) => `${seeker.kind}\0${keyOf(seeker)}`;
  const oldGroups = groupBy(olds, fullKey);
  return [...groupBy(news, fullKey)].flatMap(([key, group]) => {
    const partners = oldGroups.get(key);
    return partners ? [{ olds: partners, news: group }] : [];
  });
}

export function pairInOrder(sides: Sides): void {
  const { olds, news } = unpaired(sides);
  news.forEach((next, rank) => {
    const old = olds[rank];
    if (old) link(old, next);
  });
}

function candidatesIn({ olds, news }: Sides, accepts: (alike: Similarity) => boolean): Candidate[] {
  const reach = NEIGHBOURS + Math.ceil(olds.length / news.length);
  return news.flatMap((next, rank) => {
    const centre = Math.floor((rank * olds.length) / news.length);
    return olds.slice(Math.max(0, centre - reach), centre + reach + 1).flatMap((old) => {
      const alike = similarity(old.anchor, next.anchor);
      if (!accepts(alike)) return [];
      const score = alike.overall + (alike.isSameLine ? 0.1 : 0) + (alike.isSameMessage ? 0.05 : 0);
      return [{ old, next, score }];
    });
  });
}

/** Pairs the most alike first, among the members of each group that `accepts` lets through. */
export function pairClosest(
  groups: readonly Sides[],
  accepts: (alike: Similarity) => boolean,
): void {
  const candidates = groups.flatMap((group) => candidatesIn(group, accepts));
  for (const { old, next } of candidates.sort((a, b) => b.score - a.score)) {
    if (old.partner === undefined && next.partner === undefined) link(old, next);
  }
}
