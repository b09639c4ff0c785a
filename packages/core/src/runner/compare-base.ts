import type { ChangedFile, Scope } from '@sentiness/check-sdk';
import { takePolicy } from '../policy/take-policy.js';
import type { Base } from '../snapshot/change.js';
import { changesBetween, projectFilesOf, type Snapshot } from '../snapshot/snapshot.js';
import { pairFindings } from '../tracking/pair.js';
import { acceptedFiles, type Examination } from './examine.js';
import { examineBaseTree, examineFiles } from './examine-cached.js';
import type { Run } from './run-state.js';
import { type Setup, setUp } from './setup.js';
import type { TrackedFinding } from './tracked-finding.js';

/** Today's examination, as far as the base must repeat it. */
export type Today = {
  readonly setup: Setup;
  readonly scope: Scope;
  readonly isNarrowed: boolean;
  readonly findings: readonly TrackedFinding[];
};

export type Comparison = {
  readonly old: ReadonlySet<TrackedFinding>;
  /** `undefined` if the base did not have to be examined. */
  readonly fixedCount: number | undefined;
  /** Why the base could not be judged, or only in part. */
  readonly problem?: string | undefined;
};

type Parent = { readonly snapshot: Snapshot; readonly differences: readonly ChangedFile[] };

function examineParent(run: Run, today: Today, parent: Parent, setup: Setup): Promise<Examination> {
  const touched = new Set(parent.differences.map(({ path }) => path));
  const isWhole = today.scope !== 'file' && !today.isNarrowed;
  const paths = projectFilesOf(setup.snapshot).filter((path) => isWhole || touched.has(path));
  const files = acceptedFiles(run, setup, paths);
  const hasNothing = files.length === 0 && !isWhole;
  return (today.scope === 'file' || hasNothing ? examineFiles : examineBaseTree)(run, setup, files);
}

function compare(
  run: Run,
  findings: readonly TrackedFinding[],
  examination: Examination,
  borrowed: ReadonlySet<string> = new Set(),
): Comparison {
  if ('failure' in examination) {
    return { old: new Set(), fixedCount: undefined, problem: examination.failure };
  }
  const earlier = 'findings' in examination ? examination.findings : [];
  // A file borrowed from today must not excuse today's findings in it.
  const pool = earlier.filter(({ location }) => !borrowed.has(location.file));
  const pairs = pairFindings(pool, findings, run.code);
  const problem = 'findings' in examination ? examination.incompleteReason : undefined;
  return { old: new Set(pairs.keys()), fixedCount: pool.length - pairs.size, problem };
}

/** Runs the same tool, under today's policy, on the parent's code. */
async function examineAndCompare(run: Run, today: Today, parent: Parent): Promise<Comparison> {
  const { setup, findings } = today;
  const own = await setUp(run, setup.ready, parent.snapshot);
  const overlay = await takePolicy(run.workspace, own, setup);
  const underOwnPolicy = async (): Promise<Comparison> =>
    compare(run, findings, await examineParent(run, today, parent, own));
  if (overlay.differences.length === 0) return underOwnPolicy();

  const borrowing = await setUp(run, setup.ready, overlay.snapshot);
  const examination = await examineParent(run, today, parent, borrowing);
  const first = compare(run, findings, examination, overlay.replaced);
  if (first.old.size === findings.length) return first;
  // When folders move and the config follows them, today's policy no longer sees the old paths.
  const second = await underOwnPolicy();
  return {
    ...first,
    old: new Set([...first.old, ...second.old]),
    problem: first.problem && second.problem,
  };
}

async function compareWithParent(run: Run, today: Today, parent: Parent): Promise<Comparison> {
  const touched = new Set(parent.differences.map(({ path }) => path));
  // The same content under the same policy gives the same findings.
  const isSettled = ({ location }: TrackedFinding): boolean =>
    today.scope === 'file'
      ? parent.snapshot.has(location.file) && !touched.has(location.file)
      : touched.size === 0;
  const settled = today.findings.filter(isSettled);
  const findings = today.findings.filter((finding) => !isSettled(finding));
  if (findings.length === 0) return { old: new Set(settled), fixedCount: undefined };
  const comparison = await examineAndCompare(run, { ...today, findings }, parent);
  return { ...comparison, old: new Set([...settled, ...comparison.old]) };
}

/** Which of today's findings the base's code has too. In a merge, either parent's counts. */
export async function compareWithBase(run: Run, base: Base, today: Today): Promise<Comparison> {
  const { differences } = run;
  let comparison = await compareWithParent(run, today, { snapshot: base.snapshot, differences });
  for (const snapshot of base.mergedIn) {
    const parent = { snapshot, differences: changesBetween(snapshot, run.subject) };
    const { old, problem } = await compareWithParent(run, today, parent);
    comparison = {
      ...comparison,
      old: new Set([...comparison.old, ...old]),
      problem: comparison.problem ?? problem,
    };
  }
  return comparison;
}
