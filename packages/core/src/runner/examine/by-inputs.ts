// Caching for a task that needs the whole tree.

import { isAbsolute, posix } from 'node:path';
import type { Project } from '../../project/project.js';
import { isInsideProject, toGitPath } from '../../project/snapshot/root.js';
import { contentKey, manifestsOf } from '../../project/snapshot/snapshot.js';
import { INSTALLED, isStable, realPathOf, stampOf } from '../../services/cache/disk.js';
import { keyOf } from '../../services/cache/keys.js';
import type { TaskFiles } from '../plan/tasks.js';
import type { TaskResult } from './examination.js';
import { type CheckRun, type Examiner, folderForTree } from './examiner.js';
import { isWhole, runTask } from './task.js';

function stateOf(
  project: Project,
  { sides }: CheckRun,
  surroundings: string,
  inputs: readonly string[],
): string {
  return keyOf(
    surroundings,
    inputs.map((path) => contentKey(project, sides.subject, path) ?? stampOf(project, path)),
  );
}

/** The real paths. No listing covers installed packages, so their folders stand in for one. */
function realInputs(project: Project, cwd: string, inputs: readonly string[]): readonly string[] {
  const paths = new Set<string>();
  for (let path of inputs.map((input) => realPathOf(project, cwd, input))) {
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
  const read = [
    ...inputs,
    ...policy.files.keys(),
    ...policy.ignored,
    ...manifestsOf(sides.subject),
  ];
  return inputs.every(isWatched) && read.every((path) => isStable(project, path));
}

/** The base's own files stay the same from one edit to the next, but not those that it borrows. */
async function examineBaseTree(
  examiner: Examiner,
  checkRun: CheckRun,
  work: TaskFiles,
): Promise<TaskResult> {
  const { project } = examiner;
  const { settings, sides, cache } = checkRun;
  const key = `${keyOf(checkRun.key, settings.tier, sides.treeHash())}/${keyOf(work)}`;
  const borrowed = examiner.listing()?.borrowed;
  const last = cache.memo(key).lastResult;
  if (
    borrowed &&
    last?.state === stateOf(project, checkRun, keyOf(borrowed), last?.inputs ?? borrowed)
  )
    return { findings: last.findings, exitCodes: [] };
  const cwd = await folderForTree(project, checkRun);
  const result = await runTask(examiner, checkRun, work, cwd);
  if (!borrowed || !isWhole(result)) return result;
  const inputs =
    result.inputs &&
    realInputs(project, cwd, result.inputs).filter((path) => !sides.subject.has(path));
  const state = stateOf(project, checkRun, keyOf(borrowed), inputs ?? borrowed);
  if ((inputs ?? borrowed).every((path) => isStable(project, path)))
    cache.keepMemo(key, { lastResult: { inputs, state, findings: result.findings } });
  return result;
}

/** Gives a task's last result again, in any snapshot, if all that its tool read is still the same. */
export async function examineByInputs(
  examiner: Examiner,
  checkRun: CheckRun,
  work: TaskFiles,
): Promise<TaskResult> {
  const { project } = examiner;
  const { cache } = checkRun;
  const key = `${checkRun.key}/${keyOf(work.task)}`;
  // Taken before the tool starts, so that a file that appears meanwhile counts as unseen.
  const listing = checkRun.planned.loaded.check.tasks && examiner.listing();
  // All but its inputs that could change what a task finds: above all, a file that comes or goes.
  const surroundings =
    listing &&
    keyOf(listing.key, checkRun.pathsHash(), checkRun.manifestsHash(), work.files.toSorted());
  const last = surroundings && cache.memo(key).lastResult;
  if (last && last.state === stateOf(project, checkRun, surroundings, last.inputs ?? [])) {
    const { findings, metrics, details, inputs } = last;
    return { findings, metrics, details, inputs, exitCodes: [] };
  }
  if (checkRun.briefing?.isBase) return examineBaseTree(examiner, checkRun, work);

  const cwd = await folderForTree(project, checkRun);
  const found = await runTask(examiner, checkRun, work, cwd);
  if (!('findings' in found) || !found.inputs) return found;
  const inputs = realInputs(project, cwd, found.inputs);
  const result = { ...found, inputs };
  if (!surroundings || cwd !== project.root || !isWhole(result)) return result;
  const state = stateOf(project, checkRun, surroundings, inputs);
  const { findings, metrics, details } = result;
  if (isKeepable(project, checkRun, inputs) && listing?.isStill())
    cache.keepMemo(key, { lastResult: { inputs, state, findings, metrics, details } });
  return result;
}
