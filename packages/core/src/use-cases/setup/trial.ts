// Whether a check's tasks really judge anything.
import { filesOfTask } from '@sentiness/kit/tasks';
import { rulesOf } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import type { LoadedCheck } from '../../services/registry/load-check.js';
import { callCheck } from '../../services/tools/call-check.js';
import type { Survey } from '../baseline/survey.js';
import { problem, type Remark, warning } from './remark.js';

/** A trial must be quick, cost nothing and change nothing. */
export function canBeTried({ check, tier }: LoadedCheck): boolean {
  const { runsOnBase, runsCode } = rulesOf(check.scope);
  return tier !== 'slow' && runsOnBase && !runsCode && !check.guardPolicy;
}

/** A remark for each of a check's tasks that would pass any code. */
export async function idleTasks(
  project: Project,
  { plan: { settings, sides, checks } }: Survey,
  id: string,
): Promise<readonly Remark[]> {
  const planned = checks.find((one) => one.id === id);
  if (planned?.action === 'skip') return [warning('check', `${id}: ${planned.reason}`)];
  if (planned?.action !== 'run') return [];
  const { loaded, tasks } = planned;
  const remarks: Remark[] = [];
  for (const task of tasks) {
    const name = task.folder === '.' ? id : `${id} in ${task.folder}`;
    const files = filesOfTask(task, sides.projectFiles);
    if (task.targets && files.length === 0) {
      const message = `${name}: git knows no file in ${task.targets.join(', ')}, so it examines none.`;
      remarks.push(warning('check', message));
      continue;
    }
    const accepted = files.filter((file) => loaded.check.accepts?.(file) ?? true);
    const call = { loaded, settings, sides, task, files: accepted };
    const answer = await callCheck(project, call, async (ctx) =>
      loaded.check.setup?.whyIdle?.(ctx),
    );
    const reason = 'failure' in answer ? answer.failure : answer.value;
    if (reason !== undefined) remarks.push(problem('check', `${name}: ${reason}`));
  }
  return remarks;
}
