import type { PolicyChange } from '@sentiness/check-sdk';
import { takePolicy } from '../policy/take-policy.js';
import type { LoadedCheck } from '../registry/load-check.js';
import { judgeCheck } from '../runner/judge-check.js';
import { blocksUnder, type Judgement } from '../runner/judgement.js';
import type { Debt } from '../runner/old-or-new.js';
import { sidesOf } from '../runner/plan.js';
import { planCheck } from '../runner/plan-check.js';
import type { Run } from '../runner/run-state.js';
import { policyOf } from '../runner/setup.js';
import type { TrackedFinding } from '../runner/tracked-finding.js';
import type { Base } from '../snapshot/change.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { groupBy } from '../system/collections.js';
import { policyOfNewFolders } from './new-folders.js';

export type Retrial = {
  /** Today's run, and the same run under the base's config. */
  readonly run: Run;
  readonly underBase: Run;
  readonly base: Base;
  readonly debt: Debt;
  readonly check: LoadedCheck;
  readonly settings: readonly string[];
  /** What today's policy makes of the same code. `undefined` if it does not run this check. */
  readonly judgeToday: () => Promise<Judgement | undefined>;
};

/** Today's code under the base's policy files, and which of those files differ. */
async function subjectUnderBasePolicy({
  run,
  base,
  check,
}: Retrial): Promise<{ snapshot: Snapshot; files: readonly string[] }> {
  const { workspace, subject } = run;
  const own = { snapshot: subject, policy: await policyOf(workspace, subject, check) };
  const donor = {
    snapshot: base.snapshot,
    policy: await policyOf(workspace, base.snapshot, check),
  };
  const isKept = policyOfNewFolders(base.snapshot, run.differences);
  const { snapshot, differences: files } = await takePolicy(workspace, own, donor, isKept);
  if (subject !== workspace.workingTree || !files.some((path) => path.endsWith('.gitignore'))) {
    return { snapshot, files };
  }
  const { newlyIgnoredFiles } = await import('./newly-ignored.js');
  return {
    snapshot: new Map([...snapshot, ...(await newlyIgnoredFiles(workspace, base.snapshot))]),
    files,
  };
}

function hiddenFindings(
  { run, underBase }: Retrial,
  second: Judgement,
  today: Judgement | undefined,
): PolicyChange['hidden'] {
  // Both runs read the same text, so one finding has one place in both.
  const placeOf = ({ ruleId, location, isAlwaysNew, fingerprint }: TrackedFinding): string =>
    isAlwaysNew
      ? fingerprint
      : [ruleId, location.file, location.startLine, location.startColumn].join('\0');
  const reported = groupBy(new Set([...(today?.found ?? []), ...(today?.fresh ?? [])]), placeOf);
  // A path-based exception has to follow its file.
  const moved = new Set(
    run.differences.filter(({ movedFrom }) => movedFrom).map(({ path }) => path),
  );
  return second.fresh.filter(blocksUnder(underBase.config)).flatMap((finding) => {
    const same = reported.get(placeOf(finding))?.pop();
    if (moved.has(finding.location.file) || (same && blocksUnder(run.config)(same))) return [];
    return [{ finding, ...(same && { severityToday: same.severity }) }];
  });
}

/** Judges the change under the base's policy for one check, if that differs from today's. */
export async function judgeUnderBasePolicy(retrial: Retrial): Promise<PolicyChange | undefined> {
  const { underBase, base, check, settings, debt } = retrial;
  const { snapshot, files } = await subjectUnderBasePolicy(retrial);
  if (files.length === 0 && settings.length === 0) return undefined;
  const change: PolicyChange = { checkId: check.id, files, settings, hidden: [] };
  if (check.check.isPaid) return change;
  const today = await retrial.judgeToday();
  // A check that fails today has already cost the change its verdict.
  if (today?.failure !== undefined) return change;

  const run: Run = { ...underBase, ...sidesOf(underBase.workspace, snapshot, base) };
  const planned = await planCheck(run, check.id, check);
  if (planned.action !== 'run')
    return planned.action === 'fail' ? { ...change, failure: planned.reason } : change;
  const second = await judgeCheck(run, planned.ready, debt);
  if (second.failure !== undefined) return { ...change, failure: second.failure };
  return { ...change, hidden: hiddenFindings(retrial, second, today) };
}
