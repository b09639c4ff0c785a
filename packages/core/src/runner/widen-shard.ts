// The guard compares whole checks, so its shard takes on those that it is going to ask again.

import type { Examiner } from './examine/examiner.js';
import { policiesFrom } from './examine/policy.js';
import { askDeletedTests, findTools } from './examine/questions.js';
import { dueGuard, findChangedPolicies } from './guard/policy-changes.js';
import { mayRunTests, type PlannedCheck, readsCoverage } from './plan/checks.js';
import type { Plan } from './plan/plan.js';

export async function widenForGuard(examiner: Examiner, plan: Plan): Promise<Plan> {
  const { project } = examiner;
  const due = dueGuard(plan);
  if (plan.shard === undefined || due === undefined) return plan;
  const { unsplit } = plan.shard;
  const changed = await findChangedPolicies(policiesFrom(examiner), plan, due);
  const askedAgain = changed.filter(({ runs }) => runs).map(({ change }) => change.checkId);
  const deleted = await askDeletedTests(project, plan, due.loaded);
  const loaded = [
    ...due.baseChecks.values(),
    ...unsplit.flatMap((one) => ('loaded' in one ? one.loaded : [])),
  ];
  const needsTests =
    'failure' in deleted ||
    deleted.value !== undefined ||
    loaded.some((one) => 'check' in one && askedAgain.includes(one.id) && readsCoverage(one));
  const widen = async (planned: PlannedCheck): Promise<PlannedCheck> => {
    const whole = unsplit.find(({ id }) => id === planned.id);
    if (whole?.action !== 'run') return planned;
    const isNeeded = askedAgain.includes(whole.id) || (needsTests && mayRunTests(whole.loaded));
    return isNeeded ? findTools(project, { ...plan, planned: whole }) : planned;
  };
  return { ...plan, checks: await Promise.all(plan.checks.map(widen)) };
}
