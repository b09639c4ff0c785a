// The guard's step: checks are judged again, without what the change did to them.

import type { Finding, PolicyChange } from '@sentiness/check-sdk';
import { oneLine, shorten } from '@sentiness/kit';
import { blocksUnder } from '../model/verdict.js';
import { idleOutcome, type Outcome } from './compare/outcome.js';
import { askDeletedTests, askGuard, findTools } from './examine/questions.js';
import { withDeletedTests } from './guard/deleted-tests.js';
import { evidenceOf, hiddenFindings, withGuardAnswer } from './guard/findings.js';
import { type ChangedPolicy, dueGuard, findChangedPolicies } from './guard/policy-changes.js';
import { briefingFrom, judge, type Shared } from './judge.js';
import type { PlannedCheck } from './plan/checks.js';
import type { GuardPlan } from './plan/guard.js';
import type { CheckPlan, Plan } from './plan/plan.js';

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
  let today = outcomes.find(({ planned }) => planned.id === change.checkId);
  const leftOut = today === undefined && runs.today && (await withTools(runs.today));
  if (leftOut && leftOut.planned.action === 'run')
    today = await judge(shared, leftOut, briefingFrom(outcomes));
  // A check that fails today has already cost the change its verdict.
  if (today?.failure !== undefined) return change;

  const underBase = await withTools(runs.underBase);
  const { failure, comparison } = await judge(shared, underBase, briefingFrom(outcomes));
  if (failure !== undefined) return { ...change, failure };
  const { config } = runs.underBase.settings;
  return { ...change, hidden: hiddenFindings(plan, today, { config, comparison }) };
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
export async function guard(
  shared: Shared,
  plan: Plan,
  outcomes: readonly Outcome[],
): Promise<readonly Outcome[]> {
  const { project } = shared.examiner;
  const due = dueGuard(plan);
  if (due === undefined) return outcomes;
  const changes: PolicyChange[] = [];
  for (const changed of await findChangedPolicies(shared.examiner, plan, due)) {
    changes.push(await judgeAgain(shared, plan, outcomes, changed));
  }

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
