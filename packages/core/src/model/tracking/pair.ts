import type { RuleKind } from '@sentiness/check-sdk';
import { compareText, groupBy, once, remember } from '@sentiness/kit';
import { type Anchor, readAnchor, WORD_LENGTH } from './anchor.js';
import { Places } from './fixed-in-place.js';
import {
  type Candidate,
  candidatesIn,
  groupsOf,
  type Item,
  isCrowded,
  type KeyOf,
  type Pools,
  pairClosest,
  pairInOrder,
  type Standard,
  unpaired,
} from './matcher.js';
import { pairMeasures } from './measures.js';
import type { Measure } from './outline.js';
import { type Similarity, similarity } from './similarity.js';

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
  readonly kind?: RuleKind | undefined;
  readonly measure?: Measure | undefined;
  readonly isNamed?: boolean | undefined;
};

/** The code that today's findings are in. */
export type Code = {
  readonly has: (file: string) => boolean;
  readonly read: (file: string) => string | undefined;
};

// Above this likeness, no other place could fit clearly better.
const BEYOND_DOUBT = 0.9;

/** Much the same words, fewer of them in much the same place, or a short line after a rename. */
function isEditedLine({ overall, after, before, isAsLong }: Similarity): boolean {
  return after >= 0.7 || (after >= 0.4 && overall >= 0.45) || (isAsLong && before >= 0.5);
}

const ANY: Standard = { accepts: () => true, bonus: 0 };
const NEARBY: Standard = {
  accepts: (alike, next) =>
    alike.isSameLine || (next.isAboutLine ? isEditedLine(alike) : alike.overall >= 0.45),
  bonus: 0.1,
};
const ANYWHERE: Standard = {
  accepts: ({ overall, after, isSameLine }) =>
    overall >= (isSameLine ? 0.5 : 0.68) || (after >= 0.9 && overall >= 0.5),
  bonus: 0,
};

const byFile: KeyOf = ({ file }) => file;
const byFileName: KeyOf = ({ fileName }) => fileName;
const byLine: KeyOf = ({ anchor }) => anchor.line;
const byLineAndMessage: KeyOf = ({ anchor }) => anchor.line + anchor.message;
const bySurroundings: KeyOf = ({ anchor }) => `${anchor.before}.${anchor.after}`;
const byNearest =
  (before: number, after: number): KeyOf =>
  ({ anchor }) =>
    `${anchor.before.slice(0, before * WORD_LENGTH)}.${anchor.after.slice(0, after * WORD_LENGTH)}`;
const byAll =
  (...keys: readonly KeyOf[]): KeyOf =>
  (item) =>
    keys.map((keyOf) => keyOf(item)).join('\0');

/** Ways for findings in a crowd to meet: an edit seldom disturbs them all. */
const MEETING_KEYS: readonly KeyOf[] = [byNearest(0, 4), byNearest(4, 0), byNearest(2, 2), byLine];

function pairEqual(sides: Pools, keyOf: KeyOf): void {
  for (const group of groupsOf(sides, keyOf)) pairInOrder(group);
}

function candidates(sides: Pools, place: KeyOf, standard: Standard): readonly Candidate[] {
  return groupsOf(sides, place).flatMap((group) => {
    const smaller = isCrowded(group) ? MEETING_KEYS.flatMap((keyOf) => groupsOf(group, keyOf)) : [];
    return [group, ...smaller].flatMap((members) => candidatesIn(members, standard));
  });
}

/** After a sweeping rename no file is on both sides, and the same-file steps have nothing to do. */
function inSharedFiles({ olds, news }: Pools): Pools {
  const [oldFiles, newFiles] = [new Set(olds.map(byFile)), new Set(news.map(byFile))];
  return {
    olds: olds.filter(({ file }) => newFiles.has(file)),
    news: news.filter(({ file }) => oldFiles.has(file)),
  };
}

/** The same line in the same file, with the closest surroundings deciding among equals. */
function pairSameLines(sides: Pools): void {
  pairEqual(sides, byAll(byFile, bySurroundings, byLineAndMessage));
  pairEqual(sides, byAll(byFile, bySurroundings));
  pairClosest(candidates(sides, byAll(byFile, byLine), ANY));
  pairEqual(sides, byAll(byFile, byLine));
}

/** Surroundings that occur once on each side are proof enough of a move. */
function pairUniqueSurroundings(sides: Pools): void {
  for (const keyOf of [bySurroundings, byAll(bySurroundings, byFileName)]) {
    for (const group of groupsOf(sides, keyOf)) {
      if (group.olds.length === 1 && group.news.length === 1) pairInOrder(group);
    }
  }
}

/** Keys today's findings by the file that most of their paired neighbours came from. */
function byOrigin({ news }: Pools): KeyOf {
  const origins = new Map<Item, string>();
  for (const [file, inFile] of groupBy(news, byFile)) {
    const sources = inFile.flatMap(({ partner }) =>
      partner && partner.file !== file ? [partner] : [],
    );
    const [origin = ''] =
      [...groupBy(sources, byFile)].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
    for (const next of inFile) origins.set(next, origin);
  }
  return (item) => origins.get(item) ?? item.file;
}

/** Strongest evidence first, so that a weak likeness never takes another finding's partner. */
function pairItems(all: Pools, code: Code): void {
  pairSameLines(inSharedFiles(all));
  pairEqual(all, ({ fingerprint }) => fingerprint);

  const sides = unpaired(all);
  pairUniqueSurroundings(sides);
  pairEqual(sides, byAll(byOrigin(sides), bySurroundings));
  pairEqual(sides, byAll(byFileName, bySurroundings));
  pairEqual(sides, bySurroundings);
  pairEqual({ ...sides, news: sides.news.filter((next) => next.isAboutLine) }, byLineAndMessage);

  const renamed = { olds: sides.olds.filter(({ file }) => !code.has(file)), news: sides.news };
  pairClosest([
    ...candidates(sides, byFile, NEARBY),
    ...candidates(sides, byOrigin(sides), NEARBY),
    ...candidates(renamed, byFileName, NEARBY),
    ...candidates(sides, () => '', ANYWHERE),
  ]);
  // Those pairs may have revealed more moves.
  pairClosest(candidates(sides, byOrigin(sides), NEARBY));
}

/** Parts the loose pairs whose old finding was in fact fixed where it stood. */
function unpairFixed(items: readonly Item[], news: readonly Trackable[], code: Code): void {
  const places = new Map<string, Places>();
  const flagged = once(
    () => new Set(news.map((next) => byAll(byFile, bySurroundings)(toItem(next, 0)))),
  );
  for (const next of items) {
    const old = next.partner;
    const likeness = old ? similarity(old.anchor, next.anchor).overall : 1;
    if (old === undefined || likeness >= BEYOND_DOUBT) continue;
    if (next.isAboutLine && byLineAndMessage(old) === byLineAndMessage(next)) continue;
    // The start of a long function may live on in a helper that was taken out of it.
    if (next.measure?.outline && byLine(old) === byLine(next)) continue;
    const file = code.has(old.file) ? old.file : next.file;
    const isFlagged = (anchor: Anchor): boolean =>
      flagged().has(byAll(byFile, bySurroundings)({ ...old, file, anchor }));
    const inFile = remember(places, file, () => new Places(code.read(file) ?? ''));
    const isFixed = next.isAboutLine
      ? inFile.showsLineFixed(old.anchor, likeness, isFlagged)
      : inFile.showsFixed(old.anchor, likeness, isFlagged);
    if (isFixed) next.partner = undefined;
  }
}

export function isAboutLine({ kind, location }: Pick<Trackable, 'kind' | 'location'>): boolean {
  return kind === 'unformatted' && location.startLine !== undefined;
}

export function compareByPlace(a: Trackable, b: Trackable): number {
  return (
    compareText(a.location.file, b.location.file) ||
    (a.location.startLine ?? 0) - (b.location.startLine ?? 0) ||
    (a.location.startColumn ?? 0) - (b.location.startColumn ?? 0) ||
    compareText(a.fingerprint, b.fingerprint)
  );
}

function toItem(finding: Trackable, index: number): Item {
  const { ruleId, fingerprint, location, anchor, measure } = finding;
  const { file } = location;
  const read = readAnchor(anchor ?? '');
  const [fileName = ''] = /^.[^.]*/.exec(file.slice(file.lastIndexOf('/') + 1)) ?? [];
  return {
    index,
    kind: ruleId + read.subject,
    file,
    fileName,
    fingerprint,
    anchor: read,
    isAboutLine: isAboutLine(finding),
    measure,
    partner: undefined,
  };
}

/** Pairs today's findings with old ones, one to one. One with no partner is new, as is one that `isWorse`. */
export function pairFindings<Old extends Trackable, Next extends Trackable>(
  olds: readonly Old[],
  news: readonly Next[],
  code: Code,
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
  const items = freeNews.map(toItem);
  const rest = pairMeasures({ olds: freeOlds.map(toItem), news: items }, code.has);
  pairItems(rest, code);
  const byPlaceAlone = rest.news.filter(({ index }) => !freeNews[index]?.isNamed);
  unpairFixed(byPlaceAlone, news, code);
  freeNews.forEach((next, index) => {
    const old = freeOlds[items[index]?.partner?.index ?? -1];
    if (old !== undefined) pairs.set(next, old);
  });
  return pairs;
}
