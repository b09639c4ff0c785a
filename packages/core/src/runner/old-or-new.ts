import type { Scope } from '@sentiness/check-sdk';
import type { Ledger } from '../baseline/ledger.js';
import type { BaselineEntry } from '../baseline/schema.js';
import { oneLine, shorten } from '../text/plain-text.js';
import { pairFindings } from '../tracking/pair.js';
import { type Comparison, compareWithBase } from './compare-base.js';
import type { Judgement } from './judgement.js';
import { isAboutAnyOf, replacedPackages } from './replaced-packages.js';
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
  /** Whether the check looked at a file, and whether it could also read all of it. */
  readonly isInReach: Judgement['covers'];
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

/**
 * The base is examined with today's packages, so it shows what removing or upgrading one broke as
 * if that were old. Only the baseline can speak for such findings.
 */
async function doubtedByBase(
  run: Run,
  { scope, findings }: Sighting,
): Promise<ReadonlySet<TrackedFinding>> {
  if (!run.isDiff || run.change === null || scope === 'file' || findings.length === 0)
    return new Set();
  const packages = await replacedPackages(run.change, run.code);
  return new Set(findings.filter((finding) => isAboutAnyOf(packages, finding)));
}

function notesOn(
  id: string,
  comparison: Comparison | undefined,
  hasRefusedEntries: boolean,
): readonly string[] {
  const why = comparison?.problem && shorten(oneLine(comparison.problem), 300);
  const refusal = 'the base does not show those findings, and nobody accepted them';
  return [
    ...(why ? [`${id} could not judge the base, so the baseline says what is old. ${why}`] : []),
    ...(hasRefusedEntries
      ? [`Baseline entries that this change added for ${id} do not count: ${refusal}.`]
      : []),
  ];
}

/** Decides which of a check's findings are new. */
export async function sortOldFromNew(run: Run, sighting: Sighting, debt: Debt): Promise<Sorted> {
  const { setup, scope, isInReach, covers } = sighting;
  const { id } = setup.ready;
  const findings = sighting.findings.filter(({ isAlwaysNew }) => !isAlwaysNew);
  const inReach = await debt.entries((file) => isInReach(file) || !run.code.has(file));
  const entries = inReach.filter(({ checkId }) => checkId === id);
  const inBaseline = pairFindings(entries, findings, run.code);
  const excusedBy = (pool: readonly BaselineEntry[]): typeof inBaseline =>
    pool.length === entries.length ? inBaseline : pairFindings(pool, findings, run.code);
  const proven = entries.filter((entry) => !debt.isUnproven(entry));

  const isComparable = run.base !== undefined && scope !== undefined && COMPARABLE.includes(scope);
  const comparison =
    isComparable && (run.isDiff || proven.length < entries.length)
      ? await compareWithBase(run, run.base, { ...sighting, scope, findings })
      : undefined;
  const isAgainstBase = run.isDiff && comparison !== undefined && comparison.problem === undefined;
  // Each pool is paired with all of today's findings, so that one old finding cannot excuse two.
  const excused = excusedBy(isAgainstBase ? proven.filter(({ accepted }) => accepted) : proven);
  const doubted = await doubtedByBase(run, sighting);
  const isOutside = isOutsideDiff(run, sighting);
  const isOnBase = (finding: TrackedFinding): boolean =>
    comparison?.old.has(finding) === true &&
    (inBaseline.has(finding) || (run.isDiff && !doubted.has(finding)));
  const fresh = sighting.findings.filter(
    (one) => !excused.has(one) && !isOutside(one) && !isOnBase(one),
  );

  const matched = new Set(inBaseline.values());
  const prunable = entries.filter((entry) => !matched.has(entry) && covers(entry.location.file));
  return {
    fresh,
    isAgainstBase,
    oldCount: sighting.findings.length - fresh.length,
    fixedCount: (run.isDiff ? comparison?.fixedCount : undefined) ?? prunable.length,
    prunableCount: prunable.length,
    notes: notesOn(id, comparison, !run.isDiff && fresh.some((one) => inBaseline.has(one))),
  };
}
