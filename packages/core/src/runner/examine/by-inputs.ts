// Caching for a task that needs the whole tree.
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, posix, resolve } from 'node:path';
import { projectPath } from '@sentiness/kit';
import type { Project } from '../../project/project.js';
import { manifestsOf } from '../../project/snapshot/snapshot.js';
import { isSettled, isUntouched, stampOf } from '../../services/cache/disk.js';
import { keyOf } from '../../services/cache/keys.js';
import type { TaskFiles } from '../plan/tasks.js';
import type { TaskResult } from './examination.js';
import type { Examiner, Setup } from './setup.js';
import { isWhole, runTask } from './task.js';

/** Everything but its inputs that could change what a task finds: above all, a file that comes or goes. */
function surroundingsOf(
  { unlistedFiles }: Examiner,
  setup: Setup,
  { files }: TaskFiles,
): string | undefined {
  const unlisted = setup.planned.loaded.check.tasks && unlistedFiles();
  return unlisted && keyOf(unlisted, setup.pathsHash(), setup.manifestsHash(), files.toSorted());
}

function stateOf(
  project: Project,
  { sides }: Setup,
  surroundings: string,
  inputs: readonly string[],
): string {
  return keyOf(
    surroundings,
    inputs.map((path) => sides.subject.get(path)?.id ?? stampOf(project, path)),
  );
}

/** The real paths. No listing covers installed packages, so their folders stand in for one. */
function realInputs({ root }: Project, inputs: readonly string[]): readonly string[] {
  const paths = inputs.flatMap((input) => {
    const named = resolve(root, input);
    const path = projectPath(root, existsSync(named) ? realpathSync.native(named) : named);
    return /^\.\.\/|(^|\/)node_modules\//.test(path) || isAbsolute(path)
      ? [path, posix.dirname(path)]
      : [path];
  });
  return [...new Set(paths)];
}

function wasStable(project: Project, { policy, sides }: Setup, inputs: readonly string[]): boolean {
  return [
    ...inputs,
    ...policy.files.keys(),
    ...policy.ignored,
    ...manifestsOf(sides.subject),
  ].every((path) =>
    project.workingTree.has(path) ? isUntouched(project, path) : isSettled(project, path),
  );
}

/** The base stays the same from one edit to the next, so it needs no list of inputs. */
async function examineBaseTree(
  examiner: Examiner,
  setup: Setup,
  work: TaskFiles,
): Promise<TaskResult> {
  const { cache, project } = examiner;
  const { settings, sides } = setup;
  const key = `${keyOf(setup.key, settings.tier, sides.treeHash())}/${keyOf(work)}`;
  const { findings } = cache.memo(key);
  if (findings !== undefined) return { findings, exitCodes: [] };
  const result = await runTask(examiner, setup, work, await project.layouts.whole(sides.subject));
  if (isWhole(result)) cache.keepMemo(key, { findings: result.findings });
  return result;
}

/** Gives a task's last result again, in any snapshot, if all that its tool read is still the same. */
export async function examineByInputs(
  examiner: Examiner,
  setup: Setup,
  work: TaskFiles,
): Promise<TaskResult> {
  const { cache, project } = examiner;
  const key = `${setup.key}/${keyOf(work.task)}`;
  // Taken before the tool starts, so that a file that appears meanwhile counts as unseen.
  const surroundings = surroundingsOf(examiner, setup, work);
  const last = surroundings && cache.memo(key).lastResult;
  if (last && last.state === stateOf(project, setup, surroundings, last.inputs)) {
    const { findings, metrics, details } = last;
    return { findings, metrics, details, exitCodes: [] };
  }
  if (setup.isBase) return examineBaseTree(examiner, setup, work);

  const cwd = await project.layouts.whole(setup.sides.subject);
  const result = await runTask(examiner, setup, work, cwd);
  if (!surroundings || cwd !== project.root || !isWhole(result) || !result.inputs) return result;
  const inputs = realInputs(project, result.inputs);
  const state = stateOf(project, setup, surroundings, inputs);
  const { findings, metrics, details } = result;
  if (wasStable(project, setup, inputs))
    cache.keepMemo(key, { lastResult: { inputs, state, findings, metrics, details } });
  return result;
}
