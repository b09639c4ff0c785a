// The guard's step: checks are judged again, without what the change did to them.

import type { Finding, PolicyChange } from '@sentiness/check-sdk';
import { allEnded, oneLine, shorten, unionBy } from '@sentiness/kit';
import { blocksUnder } from '../model/verdict.js';
import { packageChangeOf } from '../project/dependencies.js';
import { sidesOf } from '../project/sides.js';
import { idleOutcome, type Outcome } from './compare/outcome.js';
import { policiesFrom } from './examine/policy.js';
import { askDeletedTests, askGuard, findTools } from './examine/questions.js';
import { withDeletedTests } from './guard/deleted-tests.js';
import {
  evidenceOf,
  faultsOfNewPackages,
  hiddenFindings,
  withGuardAnswer,
  withoutHeaders,
} from './guard/findings.js';
import { type ChangedPolicy, dueGuard, findChangedPolicies } from './guard/policy-changes.js';
import { briefingFrom, judge, type Shared } from './judge.js';
import { judgeSuppressions } from './judge-suppressions.js';
import type { PlannedCheck } from './plan/checks.js';
import type { GuardPlan } from './plan/guard.js';
import type { CheckPlan, Plan } from './plan/plan.js';

/** For a check that runs today: why it may well not run under the base's policy. */
async function excuseFor(
  shared: Shared,
  { sides }: Plan,
  { settings, planned }: CheckPlan<PlannedCheck>,
): Promise<string | undefined> {
  const { project } = shared.examiner;
  if (!('loaded' in planned) || sides.base === undefined) return undefined;
  const packages = await packageChangeOf(project.root, sides);
  if (packages !== undefined) {
    const isUpgraded = packages.majors.includes(planned.loaded.check.tool?.npmPackage ?? '');
    return isUpgraded ? 'Its tool has a new major version.' : undefined;
  }
  const alone = sidesOf(project, sides.base.snapshot);
  const onBase = { settings: { ...settings, isDiff: false }, sides: alone, planned };
  const { failure } = await judge(shared, onBase, { isBase: true });
  return failure && "It fails on the base's own code too.";
}

/** Judges a check whose policy changed once more, under the base's, to see what the change hides. */
async function judgeAgain(
  shared: Shared,
  plan: Plan,
  outcomes: readonly Outcome[],
  { change, runs }: ChangedPolicy,
): Promise<PolicyChange> {
  if (runs === undefined) return change;
  const withTools = async (one: CheckPlan<PlannedCheck>): Promise<CheckPlan<PlannedCheck>> => ({
    ...one,
    planned: await findTools(shared.examiner.project, one),
  });
  let today = outcomes.find((one) => one.planned.id === change.checkId && !one.examination?.share);
  const leftOut = today === undefined && runs.today && (await withTools(runs.today));
  if (leftOut && leftOut.planned.action === 'run')
    today = await judge(shared, leftOut, briefingFrom(outcomes));
  // A check that fails today has already cost the change its verdict.
  if (today?.failure !== undefined) return change;

  const { underBase, newPackages } = runs;
  const again = underBase && (await withTools(underBase));
  const second = again && (await judge(shared, again, briefingFrom(outcomes)));
  if (again && second?.failure !== undefined) {
    const runsToday = today?.examination && today.examination.skipReason === undefined;
    const isExcusable = runsToday && change.settings.length === 0;
    const excuse = isExcusable ? await excuseFor(shared, plan, again) : undefined;
    return { ...change, failure: second.failure, excuse };
  }
  const held =
    newPackages && (await judge(shared, await withTools(newPackages), briefingFrom(outcomes)));
  const faults = newPackages && held ? faultsOfNewPackages(newPackages, held) : [];
  const found = [withoutHeaders(second?.comparison.fresh ?? [], change.header), faults];
  const fresh = unionBy(found, ({ fingerprint }) => fingerprint);
  const { config } = (underBase ?? newPackages ?? plan).settings;
  const hidden = hiddenFindings(plan, today, { config, fresh });
  const blamed = hidden.some(({ finding }) => faults.some((fault) => fault === finding));
  const files = blamed
    ? [...new Set([...change.files, ...(newPackages?.files ?? [])])]
    : change.files;
  return { ...change, files, hidden };
}

type Restored = { readonly failures: readonly Finding[]; readonly notes: readonly string[] };

/** Runs the tests that the change deleted on today's code, to see whether they would have blocked it. */
async function judgeDeletedTests(
  shared: Shared,
  plan: Plan,
  { base, loaded }: GuardPlan,
  outcomes: readonly Outcome[],
): Promise<Restored> {
  const { project } = shared.examiner;
  const noteOn = (failure: string): string =>
    `Deleted tests could not be run on today's code. ${shorten(oneLine(failure), 300)}`;
  const suites = plan.checks.filter(({ id }) =>
    outcomes.some((one) => one.planned.id === id && one.examination?.ran && !one.failure),
  );
  const answer = suites.length > 0 ? await askDeletedTests(project, plan, loaded) : undefined;
  if (answer && 'failure' in answer) return { failures: [], notes: [noteOn(answer.failure)] };
  const deleted = answer?.value;
  const sides = deleted && withDeletedTests(project, plan.sides, base, deleted);
  if (deleted === undefined || sides === undefined) return { failures: [], notes: [] };

  const settings = { ...plan.settings, isDiff: true };
  const judged: Outcome[] = [];
  for (const planned of suites) {
    const only = new Set(deleted.tests);
    judged.push(await judge(shared, { settings, sides, planned }, { isBase: true }, only));
  }
  const fresh = judged.flatMap(({ comparison }) => comparison.fresh);
  return {
    failures: fresh.filter(blocksUnder(settings.config)),
    notes: judged.flatMap(({ failure }) => (failure === undefined ? [] : noteOn(failure))),
  };
}

/** Adds to the guard's outcome what the change did to its own judge. */
async function guardPolicy(
  shared: Shared,
  plan: Plan,
  { due, changed }: { readonly due: GuardPlan; readonly changed: readonly ChangedPolicy[] },
  outcomes: readonly Outcome[],
): Promise<readonly Outcome[]> {
  const { project } = shared.examiner;
  const changes: PolicyChange[] = [];
  for (const one of changed) changes.push(await judgeAgain(shared, plan, outcomes, one));

  const { id, check } = due.loaded;
  const known = outcomes.find(({ planned }) => planned.id === id);
  const own = known ?? idleOutcome({ id, category: check.category });
  const { failures, notes } = await judgeDeletedTests(shared, plan, due, outcomes);
  const evidence = {
    ...evidenceOf(plan.settings.config, due, changes),
    restoredFailures: failures,
  };
  const answer = await askGuard(project, plan, due.loaded, {
    evidence,
    fresh: own.comparison.fresh,
  });
  const guarded = withGuardAnswer(own, { ...answer, notes }, shared.trust, plan.sides.code);
  return known ? outcomes.map((one) => (one === known ? guarded : one)) : [...outcomes, guarded];
}

/** The guard's word on the change: on its policy and tests, and then on its suppressions. */
export async function guard(
  shared: Shared,
  plan: Plan,
  outcomes: readonly Outcome[],
): Promise<readonly Outcome[]> {
  const due = dueGuard(plan);
  const changed = due ? await findChangedPolicies(policiesFrom(shared.examiner), plan, due) : [];
  const guarded = due ? await guardPolicy(shared, plan, { due, changed }, outcomes) : outcomes;
  const underBase = changed.flatMap(({ runs }) => runs?.underBase ?? []);
  return allEnded(guarded.map((outcome) => judgeSuppressions(shared, plan, underBase, outcome)));
}
