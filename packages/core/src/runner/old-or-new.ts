import type { Scope } from '@sentiness/check-sdk';
import type { Ledger } from '../baseline/ledger.js';
import type { BaselineEntry } from '../baseline/schema.js';
import { oneLine, shorten } from '../text/plain-text.js';
import { pairFindings } from '../tracking/pair.js';
import { compareWithBase } from './compare-base.js';
import type { Judgement } from './judgement.js';
import type { Run } from './run-state.js';
import type { Setup } from './setup.js';
import type { TrackedFinding } from './tracked-finding.js';

/** The baseline, as far as it may be believed. */
export type Debt = Ledger & {
  /** An entry that the change itself added counts only if the base's code bears it out. */
  readonly isUnproven: (entry: BaselineEntry) => boolean;
};

export type Sighting = {
  readonly setup: Setup;
  readonly scope: Scope | undefined;
  readonly isNarrowed: boolean;
  readonly covers: Judgement['covers'];
  readonly findings: readonly TrackedFinding[];
};

export type Sorted = Pick<
  Judgement,
  'fresh' | 'isAgainstBase' | 'oldCount' | 'fixedCount' | 'prunableCount' | 'notes'
>;

const COMPARABLE: readonly (Scope | undefined)[] = ['file', 'cross-file', 'project'];

/** The plain contract's rule: with `--diff`, findings outside the changed files are left out. */
function isOutsideDiff(run: Run, { setup, scope }: Sighting): (finding: TrackedFinding) => boolean {
  const { category } = setup.ready.check;
  const isExempt = category === 'security' || category === 'platform';
  if (!run.isDiff || scope !== undefined || isExempt) return () => false;
  const changed = new Set(run.change?.files.map(({ path }) => path));
  return ({ location }) => !changed.has(location.file);
}

/** Decides which of a check's findings are new. */
export async function sortOldFromNew(run: Run, sighting: Sighting, debt: Debt): Promise<Sorted> {
  const { setup, scope, covers } = sighting;
  const { id } = setup.ready;
  const findings = sighting.findings.filter(({ isAlwaysNew }) => !isAlwaysNew);
  const inReach = await debt.entries((file) => covers(file) || !run.code.has(file));
  const entries = inReach.filter(({ checkId }) => checkId === id);
  const excusedBy = (pool: readonly BaselineEntry[]): ReadonlyMap<TrackedFinding, BaselineEntry> =>
    pairFindings(pool, findings, run.code);
  const inBaseline = excusedBy(entries);
  const proven = entries.filter((entry) => !debt.isUnproven(entry));
  const hasUnproven = proven.length < entries.length;

  const isComparable = run.base !== undefined && scope !== undefined && COMPARABLE.includes(scope);
  const comparison =
    isComparable && (run.isDiff || hasUnproven)
      ? await compareWithBase(run, run.base, { ...sighting, scope, findings })
      : undefined;
  const isAgainstBase = comparison !== undefined && comparison.problem === undefined;
  // Each pool is paired with all of today's findings, so that one old finding cannot excuse two.
  const trusted = isAgainstBase && run.isDiff ? proven.filter(({ accepted }) => accepted) : proven;
  const excused = trusted.length === entries.length ? inBaseline : excusedBy(trusted);
  const isOutside = isOutsideDiff(run, sighting);
  const isOld = (finding: TrackedFinding): boolean =>
    excused.has(finding) ||
    isOutside(finding) ||
    (comparison?.old.has(finding) === true && (run.isDiff || inBaseline.has(finding)));

  const fresh = sighting.findings.filter((finding) => !isOld(finding));
  const notes: string[] = [];
  if (comparison?.problem !== undefined) {
    const why = shorten(oneLine(comparison.problem), 300);
    notes.push(`${id} could not judge the base, so the baseline says what is old. ${why}`);
  }
  if (!run.isDiff && fresh.some((finding) => inBaseline.has(finding))) {
    notes.push(
      `Baseline entries that this change added for ${id} do not count: the base does not show those findings, and nobody accepted them.`,
    );
  }
  const matched = new Set(inBaseline.values());
  // A narrowed run cannot tell whether the debt of a file that is long gone lives on elsewhere.
  const prunableCount = entries.filter(
    (entry) => !matched.has(entry) && covers(entry.location.file),
  ).length;
  return {
    fresh,
    isAgainstBase: isAgainstBase && run.isDiff,
    oldCount: sighting.findings.length - fresh.length,
    fixedCount: (run.isDiff ? comparison?.fixedCount : undefined) ?? prunableCount,
    prunableCount,
    notes,
  };
}
