import { posix } from 'node:path';
import { compareText, groupBy } from '../system/collections.js';
import { readAnchor, WORD_LENGTH } from './anchor.js';
import {
  groupsOf,
  type KeyOf,
  pairClosest,
  pairInOrder,
  type Seeker,
  type Sides,
  unpaired,
} from './matcher.js';
import type { Similarity } from './similarity.js';

/** A finding or a baseline entry of one check. */
export type Trackable = {
  readonly ruleId: string;
  readonly fingerprint: string;
  readonly location: {
    readonly file: string;
    readonly startLine?: number | undefined;
    readonly startColumn?: number | undefined;
  };
  /** An entry without one is paired by its fingerprint alone. */
  readonly anchor?: string | undefined;
};

const isAlikeNearby = ({ overall }: Similarity): boolean => overall >= 0.5;
const isAlikeAnywhere = ({ overall, after, isSameLine }: Similarity): boolean =>
  overall >= (isSameLine ? 0.55 : 0.75) || (after >= 0.9 && overall >= 0.5);

const byFile: KeyOf = ({ file }) => file;
const byFileName: KeyOf = ({ file }) => posix.basename(file).replace(/(?<=.)\..*/, '');
const byLine: KeyOf = ({ anchor }) => anchor.line;
const bySurroundings: KeyOf = ({ anchor }) => `${anchor.before}.${anchor.after}`;
const byNearest =
  (before: number, after: number): KeyOf =>
  ({ anchor }) =>
    `${anchor.before.slice(0, before * WORD_LENGTH)}.${anchor.after.slice(0, after * WORD_LENGTH)}`;
const byAll =
  (...keys: readonly KeyOf[]): KeyOf =>
  (seeker) =>
    keys.map((keyOf) => keyOf(seeker)).join('\0');

/** Ways for findings in a crowd to meet: an edit seldom disturbs them all. */
const MEETING_KEYS: readonly KeyOf[] = [byNearest(0, 5), byNearest(5, 1), byNearest(2, 2), byLine];

function pairEqual(sides: Sides, keyOf: KeyOf): void {
  for (const group of groupsOf(sides, keyOf)) pairInOrder(group);
}

function pairAlike(sides: Sides, place: KeyOf, accepts: (alike: Similarity) => boolean): void {
  const groups = [place, ...MEETING_KEYS.map((keyOf) => byAll(place, keyOf))];
  pairClosest(
    groups.flatMap((keyOf) => groupsOf(sides, keyOf)),
    accepts,
  );
}

/** The same line in the same place, with the closest surroundings deciding among equals. */
function pairSameLines(sides: Sides, place: KeyOf): void {
  pairEqual(
    sides,
    byAll(place, bySurroundings, byLine, ({ anchor }) => anchor.message),
  );
  pairEqual(sides, byAll(place, bySurroundings));
  pairAlike(sides, byAll(place, byLine), () => true);
  pairEqual(sides, byAll(place, byLine));
}

/** Pairs findings whose surroundings occur once on each side, and returns where files moved. */
function pairUniqueSurroundings(sides: Sides): ReadonlyMap<string, string> {
  for (const keyOf of [bySurroundings, byAll(bySurroundings, byFileName)]) {
    for (const group of groupsOf(sides, keyOf)) {
      if (group.olds.length === 1 && group.news.length === 1) pairInOrder(group);
    }
  }
  const moved = sides.news.filter(({ partner, file }) => partner && partner.file !== file);
  const origins = new Map<string, string>();
  for (const [file, arrivals] of groupBy(moved, byFile)) {
    const votes = [...groupBy(arrivals, ({ partner }) => partner?.file ?? file)];
    origins.set(file, votes.reduce((a, b) => (b[1].length > a[1].length ? b : a))[0]);
  }
  return origins;
}

/** Strongest evidence first, so that a weak likeness never takes another finding's partner. */
function pairSeekers(all: Sides, isGone: (file: string) => boolean): void {
  pairSameLines(all, byFile);
  pairEqual(all, ({ fingerprint }) => fingerprint);

  const sides = unpaired(all);
  const origins = pairUniqueSurroundings(sides);
  const news = new Set(sides.news);
  const byOrigin: KeyOf = (seeker) => (news.has(seeker) && origins.get(seeker.file)) || seeker.file;
  pairEqual(sides, byAll(byOrigin, bySurroundings));
  pairEqual(sides, byAll(byFileName, bySurroundings));
  pairEqual(sides, bySurroundings);

  const renamed = { olds: sides.olds.filter(({ file }) => isGone(file)), news: sides.news };
  pairAlike(sides, byFile, isAlikeNearby);
  pairAlike(sides, byOrigin, isAlikeNearby);
  pairSameLines(renamed, byOrigin);
  pairAlike(renamed, byFileName, isAlikeNearby);
  pairAlike(sides, () => '', isAlikeAnywhere);
}

export function compareByPlace(a: Trackable, b: Trackable): number {
  return (
    compareText(a.location.file, b.location.file) ||
    (a.location.startLine ?? 0) - (b.location.startLine ?? 0) ||
    (a.location.startColumn ?? 0) - (b.location.startColumn ?? 0) ||
    compareText(a.fingerprint, b.fingerprint)
  );
}

function toSeeker({ ruleId, fingerprint, location, anchor }: Trackable, index: number): Seeker {
  const read = readAnchor(anchor ?? '');
  return { index, kind: ruleId + read.subject, file: location.file, fingerprint, anchor: read };
}

/**
 * Pairs today's findings with old ones, one to one. A finding with no partner is new.
 * `isGone` tells whether an old finding's file no longer exists.
 */
export function pairFindings<Old extends Trackable, Next extends Trackable>(
  olds: readonly Old[],
  news: readonly Next[],
  isGone: (file: string) => boolean,
): ReadonlyMap<Next, Old> {
  // Nearly always, nearly everything is just as it was.
  const pairs = new Map<Next, Old>();
  const byFingerprint = new Map(olds.map((old) => [old.fingerprint, old]));
  for (const next of news) {
    const old = byFingerprint.get(next.fingerprint);
    if (old === undefined || (old.anchor ?? next.anchor) !== next.anchor) continue;
    pairs.set(next, old);
    byFingerprint.delete(next.fingerprint);
  }
  if (pairs.size === news.length || pairs.size === olds.length) return pairs;

  const taken = new Set(pairs.values());
  const freeOlds = olds.filter((old) => !taken.has(old)).sort(compareByPlace);
  const freeNews = news.filter((next) => !pairs.has(next)).sort(compareByPlace);
  const seekers = freeNews.map(toSeeker);
  pairSeekers({ olds: freeOlds.map(toSeeker), news: seekers }, isGone);
  freeNews.forEach((next, index) => {
    const old = freeOlds[seekers[index]?.partner?.index ?? -1];
    if (old !== undefined) pairs.set(next, old);
  });
  return pairs;
}
