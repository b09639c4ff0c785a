// The guard's step: checks are judged again, without what the change did to them.

import type { PolicyChange } from '@sentiness/check-sdk';
import { idleOutcome, type Outcome } from './compare/outcome.js';
import { askGuard, findTools } from './examine/questions.js';
import { evidenceOf, hiddenFindings, withGuardAnswer } from './guard/findings.js';
import { type ChangedPolicy, dueGuard, findChangedPolicies } from './guard/policy-changes.js';
import { briefingFrom, judge, type Shared } from './judge.js';
import type { PlannedCheck } from './plan/checks.js';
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
  for (const changed of await findChangedPolicies(project, plan, due)) {
    changes.push(await judgeAgain(shared, plan, outcomes, changed));
  }

  const { id, check } = due.loaded;
  const known = outcomes.find(({ planned }) => planned.id === id);
  const own = known ?? idleOutcome({ id, category: check.category });
  const evidence = evidenceOf(plan.settings.config, due, changes);
  const answer = await askGuard(project, plan, due.loaded, {
    evidence,
    fresh: own.comparison.fresh,
  });
  const guarded = withGuardAnswer(own, answer, shared.trust, plan.sides.code);
  return known ? outcomes.map((one) => (one === known ? guarded : one)) : [...outcomes, guarded];
}
