import { allEnded } from '@sentiness/kit';
import type { Project } from '../../project/project.js';
import type { Plan } from '../plan/plan.js';
import { runWithKeys } from './by-key.js';
import { prepare } from './examine.js';
import { createExaminer } from './examiner.js';
import { runTask } from './task.js';

// Nothing tells which package the agent will work in, and each worker takes its memory.
const MAX_TASKS = 4;
const CODE = /(?<!\.config|\.d)\.[cm]?[jt]sx?$/;

/** Has each tool that can stay loaded examine one file in its largest tasks, whatever the cache knows. */
export async function warmUp(project: Project, plan: Plan): Promise<void> {
  const examiner = createExaminer(project, plan);
  if (!examiner.hasWorkers) return;
  const warmEach = plan.checks.map(async (planned) => {
    if (!('loaded' in planned) || !planned.loaded.check.hasWorker) return;
    const prepared = await prepare(examiner, { ...plan, planned });
    if ('failure' in prepared) return;
    const { checkRun, rules, selection } = prepared;
    const largest = selection.work.toSorted((a, b) => b.files.length - a.files.length);
    for (const { task, files } of largest.slice(0, MAX_TASKS)) {
      const code = files.filter((file) => CODE.test(file));
      const work = { task, files: code.slice(code.length >> 1).slice(0, 1) };
      if (work.files.length > 0)
        await (rules.isByFile ? runTask : runWithKeys)(examiner, checkRun, work, project.root);
    }
  });
  await allEnded(warmEach);
  examiner.cache.save(() => true);
}
