// Starting the workers ahead of an agent's first edit.
import { startDetached } from '@sentiness/kit/processes';
import type { Project } from '../../project/project.js';
import { withoutHookVariables } from '../../project/snapshot/git.js';
import { warmUp } from '../../runner/examine/warm-up.js';
import { planRun } from '../../runner/run.js';
import { allowsWorkers } from '../../system/host.js';

export async function startWorkers(project: Project): Promise<void> {
  await warmUp(project, await planRun(project, { isSurvey: true }));
}

/** In a process of its own, so that nobody waits. */
export async function startWorkersSoon({ root, host }: Project): Promise<void> {
  if (!allowsWorkers(host.env)) return;
  const env = withoutHookVariables(host.env);
  await startDetached([host.cliPath, 'workers', 'start'], { cwd: root, env });
}
