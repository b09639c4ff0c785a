import { compareSeverity } from '@sentiness/check-sdk';
import { groupBy, remember } from '@sentiness/kit';
import type { ReviewFinding } from '../findings/finding.js';
import type { ProjectCode } from '../findings/project-code.js';
import type { Decision } from './decisions.js';

/** A finding whose code is still there, at today's place, with what a person made of it. */
export type Entry = {
  readonly finding: ReviewFinding;
  readonly status: Decision['status'] | 'undecided';
  readonly reason?: string | undefined;
};

export type Evidence = {
  readonly findings: readonly ReviewFinding[];
  readonly decisions: readonly Decision[];
  readonly changedFiles: readonly string[];
};

type Decided = Entry & { readonly isUntouched: boolean };

const COLLATOR = new Intl.Collator('en');

export function isUndecided({ status }: Entry): boolean {
  return status === 'undecided';
}

function isWithin(inner: ReviewFinding, outer: ReviewFinding): boolean {
  const [a, b] = [inner.quotation, outer.quotation];
  return (
    inner.file === outer.file &&
    inner.rule === outer.rule &&
    a.line >= b.line &&
    a.endLine <= b.endLine
  );
}

/** A model may quote more lines next time. That is the same code unless its surroundings are new. */
function settles({ finding: decided, isUntouched }: Decided, finding: ReviewFinding): boolean {
  return isWithin(finding, decided) || (isUntouched && isWithin(decided, finding));
}

function compareEntries({ finding: a }: Entry, { finding: b }: Entry): number {
  return (
    compareSeverity(a.severity, b.severity) ||
    COLLATOR.compare(a.file, b.file) ||
    a.quotation.line - b.quotation.line
  );
}

async function followDecisions(
  code: ProjectCode,
  { decisions, changedFiles }: Evidence,
): Promise<readonly Decided[]> {
  const decided = new Map<string, Decided>();
  for (const { status, reason, finding: recorded } of decisions) {
    const finding = await code.follow(recorded, changedFiles);
    if (finding === undefined || decided.has(finding.id)) continue;
    const isUntouched =
      (await code.file(finding.file))?.findUntouched(finding.quotation) !== undefined;
    decided.set(finding.id, { finding, status, reason, isUntouched });
  }
  return [...decided.values()];
}

/** Every confirmed finding, the undecided ones, and the dismissals that bear on this change. */
export async function standingEntries(
  code: ProjectCode,
  evidence: Evidence,
): Promise<readonly Entry[]> {
  const decided = await followDecisions(code, evidence);
  const changed = new Set(evidence.changedFiles);
  const entries = new Set<Entry>(
    decided.filter(({ status, finding }) => status === 'confirmed' || changed.has(finding.file)),
  );
  const decidedIn = groupBy(decided, ({ finding }) => finding.file);
  const undecidedAt = new Map<string, Entry>();
  for (const recorded of evidence.findings) {
    const finding = await code.follow(recorded, []);
    if (finding === undefined) continue;
    const { file, rule, quotation } = finding;
    const place = JSON.stringify([file, rule, quotation.line, quotation.endLine]);
    entries.add(
      decidedIn.get(file)?.find((decision) => settles(decision, finding)) ??
        remember(undecidedAt, place, (): Entry => ({ finding, status: 'undecided' })),
    );
  }
  return [...entries].sort(compareEntries);
}
