// Unformatted code is found and tracked in pieces, mostly of one line. A reader gets stretches of
// them, and the baseline may hold one entry for all those of a file.
import { computeFingerprint } from '@sentiness/check-sdk';
import { groupBy, plural, sum } from '@sentiness/kit';
import type { BaselineEntry } from './baseline.js';
import { type TrackedFinding, track } from './finding.js';
import { type Code, compareByPlace, pairFindings } from './tracking/pair.js';

/** Of one check, which makes about 600 KB of baseline. */
const MAX_PIECES_IN_BASELINE = 2000;

type Findings = readonly TrackedFinding[];
type Group = readonly [TrackedFinding, ...TrackedFinding[]];

function isPiece({ kind }: TrackedFinding): boolean {
  return kind === 'unformatted';
}

function homeOf({ id, location }: TrackedFinding): string {
  return `${id}\0${location.file}`;
}

function stretchesOf(pieces: Findings): readonly Group[] {
  const stretches: [TrackedFinding, ...TrackedFinding[]][] = [];
  let end = -1;
  for (const piece of pieces.toSorted(compareByPlace)) {
    const { startLine = Number.POSITIVE_INFINITY, endLine = -1 } = piece.location;
    const open = stretches.at(-1);
    const touches = open !== undefined && startLine <= end + 1 && homeOf(open[0]) === homeOf(piece);
    if (touches) open.push(piece);
    else stretches.push([piece]);
    end = touches ? Math.max(end, endLine) : endLine;
  }
  return stretches;
}

/** The same findings, with the pieces that touch joined under the name of the first. */
export function joinPieces(findings: Findings): Findings {
  const stretches = stretchesOf(findings.filter(isPiece)).map((pieces): TrackedFinding => {
    const [first] = pieces;
    if (pieces.length === 1) return { ...first, pieces };
    const endLine = pieces.reduce((end, { location }) => Math.max(end, location.endLine ?? 0), 0);
    const more = plural(endLine - (first.location.startLine ?? 0), 'line');
    const message = `${first.message} The unformatted code goes on for ${more}.`;
    return { ...first, message, location: { ...first.location, endLine }, pieces };
  });
  return [...findings.filter((one) => !isPiece(one)), ...stretches];
}

/** A finding, and if it is a piece, those of `findings` that continue it. */
export function stretchFrom(first: TrackedFinding, findings: Findings): Findings {
  const rest = findings.filter((one) => isPiece(one) && compareByPlace(first, one) < 0);
  return (isPiece(first) && stretchesOf([first, ...rest])[0]) || [first];
}

/** The finding that says only that this piece's file is not formatted. */
function wholeFileOf(piece: TrackedFinding, code: Code): Findings {
  const { id, checkId, ruleId, severity, location } = piece;
  const { file } = location;
  const name = { checkId, ruleId, relativeFilePath: file, lineContent: '' };
  const whole = {
    id,
    checkId,
    ruleId,
    severity,
    message: '',
    location: { file },
    discriminator: '',
  };
  const read = (): string => code.read(file) ?? '';
  return track([{ ...whole, fingerprint: computeFingerprint(name) }], read, {});
}

function piecesByFile(findings: Findings): readonly Findings[] {
  return [...groupBy(findings.filter(isPiece), homeOf).values()];
}

function wholeFilesOf(files: readonly Findings[], code: Code): Findings {
  return files.flatMap(([first]) => (first ? wholeFileOf(first, code) : []));
}

/** Pairs findings with baseline entries. An entry for a whole file gets a finding made for it. */
export function pairWithEntries(
  entries: readonly BaselineEntry[],
  findings: Findings,
  code: Code,
): ReadonlyMap<TrackedFinding, BaselineEntry> {
  const rules = new Set<string>(findings.filter(isPiece).map(({ ruleId }) => ruleId));
  const unlined = entries.filter(
    ({ ruleId, location }) => rules.has(ruleId) && !location.startLine,
  );
  if (unlined.length === 0) return pairFindings(entries, findings, code);
  const wholes = pairFindings(unlined, wholeFilesOf(piecesByFile(findings), code), code);
  const taken = new Set(wholes.values());
  const others = entries.filter((entry) => !taken.has(entry));
  return new Map([...wholes, ...pairFindings(others, findings, code)]);
}

/** The pieces for whose whole file one of `pairs` has an entry. */
export function coveredPieces(
  findings: Findings,
  pairs: ReadonlyMap<TrackedFinding, BaselineEntry>,
): ReadonlyMap<TrackedFinding, BaselineEntry> {
  const wholes = [...pairs].filter(([one]) => !isPiece(one) && !one.location.startLine);
  const byHome = new Map(wholes.map(([whole, entry]) => [homeOf(whole), entry]));
  return new Map(
    findings.filter(isPiece).flatMap((piece) => {
      const entry = byHome.get(homeOf(piece));
      return entry ? [[piece, entry] as const] : [];
    }),
  );
}

/** What to record of one check's findings. Of too many pieces, the worst files are taken whole. */
export function withinBudget(findings: Findings, code: Code): Findings {
  const kept = piecesByFile(findings).toSorted((a, b) => a.length - b.length);
  const worst: Findings[] = [];
  let count = sum(kept.map(({ length }) => length));
  while (count > MAX_PIECES_IN_BASELINE) {
    const pieces = kept.pop() ?? [];
    worst.push(pieces);
    count -= pieces.length;
  }
  return [...findings.filter((one) => !isPiece(one)), ...kept.flat(), ...wholeFilesOf(worst, code)];
}
