// Starting the workers ahead of an agent's first edit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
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
  const child = spawn(process.execPath, [host.cliPath, 'workers', 'start'], {
    cwd: root,
    env: withoutHookVariables(host.env),
    stdio: 'ignore',
    detached: true,
    windowsHide: true,
  });
  await once(child, 'spawn');
  child.unref();
}
