// Caching for a task that needs the whole tree.

import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, posix, resolve } from 'node:path';
import { projectPath } from '@sentiness/kit';
import type { Project } from '../../project/project.js';
import { isInsideProject, toGitPath } from '../../project/snapshot/root.js';
import { manifestsOf } from '../../project/snapshot/snapshot.js';
import { isSettled, isUntouched, stampOf } from '../../services/cache/disk.js';
import { keyOf } from '../../services/cache/keys.js';
import type { TaskFiles } from '../plan/tasks.js';
import type { TaskResult } from './examination.js';
import type { CheckRun, Examiner } from './examiner.js';
import { isWhole, runTask } from './task.js';

const INSTALLED = /(^|\/)node_modules(\/|$)/;

function stateOf(
  project: Project,
  { sides }: CheckRun,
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
  const paths = new Set<string>();
  for (const named of inputs.map((input) => resolve(root, input))) {
    let path = projectPath(root, existsSync(named) ? realpathSync.native(named) : named);
    do {
      paths.add(path);
      path = posix.dirname(path);
    } while (INSTALLED.test(path) && !paths.has(path));
  }
  return [...paths];
}

/** Nothing would show a file coming or going beside an input that lies outside the repository. */
function isKeepable(
  project: Project,
  { policy, sides }: CheckRun,
  inputs: readonly string[],
): boolean {
  const isWatched = (path: string): boolean =>
    INSTALLED.test(path) || (!isAbsolute(path) && isInsideProject(toGitPath(project, path)));
  const isStable = (path: string): boolean =>
    project.workingTree.has(path) ? isUntouched(project, path) : isSettled(project, path);
  const read = [
    ...inputs,
    ...policy.files.keys(),
    ...policy.ignored,
    ...manifestsOf(sides.subject),
  ];
  return inputs.every(isWatched) && read.every(isStable);
}

/** The base stays the same from one edit to the next, so it needs no list of inputs. */
async function examineBaseTree(
  examiner: Examiner,
  checkRun: CheckRun,
  work: TaskFiles,
): Promise<TaskResult> {
  const { cache, project } = examiner;
  const { settings, sides } = checkRun;
  const key = `${keyOf(checkRun.key, settings.tier, sides.treeHash())}/${keyOf(work)}`;
  const { findings } = cache.memo(key);
  if (findings !== undefined) return { findings, exitCodes: [] };
  const result = await runTask(
    examiner,
    checkRun,
    work,
    await project.layouts.whole(sides.subject),
  );
  if (isWhole(result)) cache.keepMemo(key, { findings: result.findings });
  return result;
}

/** Gives a task's last result again, in any snapshot, if all that its tool read is still the same. */
export async function examineByInputs(
  examiner: Examiner,
  checkRun: CheckRun,
  work: TaskFiles,
): Promise<TaskResult> {
  const { cache, project } = examiner;
  const key = `${checkRun.key}/${keyOf(work.task)}`;
  // Taken before the tool starts, so that a file that appears meanwhile counts as unseen.
  const listing = checkRun.planned.loaded.check.tasks && examiner.listing();
  // All but its inputs that could change what a task finds: above all, a file that comes or goes.
  const surroundings =
    listing &&
    keyOf(listing.key, checkRun.pathsHash(), checkRun.manifestsHash(), work.files.toSorted());
  const last = surroundings && cache.memo(key).lastResult;
  if (last && last.state === stateOf(project, checkRun, surroundings, last.inputs)) {
    const { findings, metrics, details } = last;
    return { findings, metrics, details, exitCodes: [] };
  }
  if (checkRun.briefing?.isBase) return examineBaseTree(examiner, checkRun, work);

  const cwd = await project.layouts.whole(checkRun.sides.subject);
  const result = await runTask(examiner, checkRun, work, cwd);
  if (!surroundings || cwd !== project.root || !isWhole(result) || !result.inputs) return result;
  const inputs = realInputs(project, result.inputs);
  const state = stateOf(project, checkRun, surroundings, inputs);
  const { findings, metrics, details } = result;
  if (isKeepable(project, checkRun, inputs) && listing?.isStill())
    cache.keepMemo(key, { lastResult: { inputs, state, findings, metrics, details } });
  return result;
}
