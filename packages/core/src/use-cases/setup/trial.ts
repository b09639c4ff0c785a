// Whether a check's tasks really judge anything.
import type { Task } from '@sentiness/check-sdk';
import { filesOfTask } from '@sentiness/kit/tasks';
import { rulesOf } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import type { ReadyCheck } from '../../runner/plan/checks.js';
import type { Plan } from '../../runner/plan/plan.js';
import type { LoadedCheck } from '../../services/registry/load-check.js';
import { callCheck } from '../../services/tools/call-check.js';
import type { Survey } from '../baseline/survey.js';

/** A trial must be quick, cost nothing and change nothing. */
export function canBeTried({ check, tier }: LoadedCheck): boolean {
  return tier !== 'slow' && rulesOf(check.scope).runsOnBase && !check.guardPolicy;
}

async function whyIdle(
  project: Project,
  { settings, sides }: Plan,
  { loaded }: ReadyCheck,
  task: Task,
): Promise<string | undefined> {
  if (task.targets && filesOfTask(task, sides.projectFiles).length === 0)
    return `Git knows no file in ${task.targets.join(', ')}. Correct the script, or the option "tasks".`;
  const answer = await callCheck(project, { loaded, settings, sides, task }, async (ctx) =>
    loaded.check.setup?.whyIdle?.(ctx),
  );
  return 'failure' in answer ? answer.failure : answer.value;
}

/** For each task of a check that would pass any code, why. */
export async function idleTasks(
  project: Project,
  { plan }: Survey,
  id: string,
): Promise<readonly string[]> {
  const planned = plan.checks.find((one) => one.id === id);
  if (planned === undefined || !('loaded' in planned)) return [];
  const reasons: string[] = [];
  for (const task of planned.tasks) {
    const reason = await whyIdle(project, plan, planned, task);
    if (reason) reasons.push(task.folder === '.' ? reason : `In ${task.folder}: ${reason}`);
  }
  return reasons;
}
