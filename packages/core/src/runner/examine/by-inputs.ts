// Caching for a task that needs the whole tree.

import { isAbsolute, posix } from 'node:path';
import { sha256 } from '@sentiness/kit';
import type { Project } from '../../project/project.js';
import { isInsideProject, toGitPath } from '../../project/snapshot/root.js';
import { contentKey, manifestsOf } from '../../project/snapshot/snapshot.js';
import type { LastResult } from '../../services/cache/cache.js';
import { INSTALLED, type Listing, pathFrom, type Stamps } from '../../services/cache/disk.js';
import { keyOf } from '../../services/cache/keys.js';
import type { Layout } from '../../services/cache/layout.js';
import type { TaskFiles } from '../plan/tasks.js';
import { runWithKeys } from './by-key.js';
import type { TaskResult } from './examination.js';
import {
  type CheckRun,
  type Examiner,
  folderForTree,
  isOwnTool,
  policyPaths,
  resultsKey,
} from './examiner.js';
import type { FreshResult } from './task.js';

// An edit is judged alone, with the whole project, and at its commit.
const RESULTS_PER_TASK = 3;

/** What a result depends on. A tool that does not tell may have read anything. */
type Dependencies = Pick<LastResult, 'inputs' | 'lookups'>;

/** A task, and the files around it as they were before its tool started. */
type Scene = {
  readonly project: Project;
  readonly checkRun: CheckRun;
  readonly work: TaskFiles;
  readonly listing: Listing;
  readonly layout: Layout;
  readonly stamps: Stamps;
};

const isInRepository = (project: Project, path: string): boolean =>
  !isAbsolute(path) && isInsideProject(toGitPath(project, path));

/** No listing covers these, so each is looked at itself. A folder above stands for the repository. */
function soughtOutside(project: Project, { lookups = [] }: Dependencies): readonly string[] {
  const paths = lookups.map(({ path }) => path);
  return paths.filter((path) => !isInRepository(project, path) && !/^(\.\.\/?)+$/.test(path));
}

/** Names the files' state. Installed ones are many and seldom change, so they are named apart. */
function contentsOf(
  { project, checkRun, stamps }: Scene,
  paths: readonly string[],
  areInstalled: boolean,
): string {
  const ids = paths
    .filter((path) => INSTALLED.test(path) === areInstalled)
    .map((path) => contentKey(project, checkRun.sides.subject, path) ?? stamps.of(path));
  return sha256(ids.join());
}

function stateOf(scene: Scene, { inputs, lookups }: Dependencies): string {
  const { project, checkRun, work, listing, layout, stamps } = scene;
  const { sides } = checkRun;
  // Files that no copy gets are tools' own, and come and go as they run.
  const found = inputs ? layout.find(lookups) : listing.borrowed;
  const matters = lookups && new Set([...found, ...(inputs ?? [])]);
  return keyOf(
    layout.keyOf(found),
    soughtOutside(project, { lookups }).map((path) => stamps.of(path)),
    work.files.filter((path) => matters?.has(path) ?? true).sort(),
    inputs === undefined && [sides.treeHash(), project.formsKey, sides.change?.baseCommit],
    contentsOf(scene, inputs ?? found, false),
  );
}

function installedStateOf(scene: Scene, { inputs }: Dependencies): string {
  return contentsOf(scene, inputs ?? scene.listing.borrowed, true);
}

/** By the project's real paths. No listing covers installed packages, so their folders stand in for one. */
function dependenciesOf(
  { project, stamps }: Examiner,
  cwd: string,
  result: FreshResult & Dependencies,
): Dependencies {
  if (result.inputs === undefined) return {};
  const paths = new Set<string>();
  for (let path of result.inputs.map((input) => stamps.realPathOf(cwd, input))) {
    do {
      paths.add(path);
      path = posix.dirname(path);
    } while (INSTALLED.test(path) && !paths.has(path));
  }
  const lookups = result.lookups?.map((one) => ({
    ...one,
    path: pathFrom(project, cwd, one.path),
  }));
  return { inputs: [...paths], lookups };
}

function isKeepable(
  { project, checkRun, listing, stamps }: Scene,
  cwd: string,
  { inputs, lookups }: Dependencies,
): boolean {
  const { subject } = checkRun.sides;
  const isStill = (path: string): boolean => stamps.isStable(path);
  // A copy's own files cannot change, but those that it borrows can.
  if (cwd !== project.root)
    return (inputs ?? listing.borrowed).every((path) => subject.has(path) || isStill(path));
  // Nothing would show a file coming or going outside the repository.
  const isWatched = (path: string): boolean =>
    INSTALLED.test(path) || isInRepository(project, path);
  const reached = inputs ?? listing.links.map((link) => stamps.realPathOf(cwd, link));
  const read = inputs ?? [...subject.keys(), ...listing.borrowed];
  return (
    reached.every(isWatched) &&
    [
      ...read,
      ...soughtOutside(project, { lookups }),
      ...policyPaths(checkRun),
      ...manifestsOf(subject),
    ].every(isStill) &&
    listing.isStill()
  );
}

/** Gives one of a task's last results again, in any snapshot, if all that it depends on is the same. */
export async function examineByInputs(
  examiner: Examiner,
  checkRun: CheckRun,
  work: TaskFiles,
): Promise<TaskResult> {
  const { project } = examiner;
  const { cache, sides, planned, briefing } = checkRun;
  // What another's check or a command reads may lie anywhere, so only the base takes that risk.
  const trustsTree = briefing?.isBase || isOwnTool(planned.loaded);
  const tellsInputs = planned.loaded.check.tasks !== undefined;
  const layout = trustsTree || tellsInputs ? examiner.layoutOf(sides.subject) : undefined;
  const listing = layout && examiner.listing();
  const scene = layout && listing && { ...examiner, checkRun, work, listing, layout };

  // A copy lacks what lies outside the repository, so its results do not answer for the working tree.
  const slotOf = (isCopy: boolean): string =>
    `${resultsKey(examiner, checkRun, work.task)}-${isCopy}`;
  const resultsIn = (isCopy: boolean): readonly LastResult[] =>
    cache.memo(slotOf(isCopy)).lastResults ?? [];
  const mayBeCopy = briefing?.isBase || sides.subject !== project.workingTree;
  const earlier = scene ? [...(mayBeCopy ? resultsIn(true) : []), ...resultsIn(false)] : [];
  const last =
    scene &&
    earlier.find(
      (one) =>
        one.state === stateOf(scene, one) && one.installedState === installedStateOf(scene, one),
    );
  if (last) return { ...last, exitCodes: [] };

  const cwd = await folderForTree(project, checkRun);
  const found = await runWithKeys(examiner, checkRun, work, cwd);
  if (!('findings' in found)) return found;
  const told = dependenciesOf(examiner, cwd, found);
  const dependencies = tellsInputs ? told : {};
  const { findings, metrics, details, incompleteReason, narrowedTo } = found;
  // With known inputs, even what kept the tool from finishing is sure to recur.
  const isRepeatable = dependencies.inputs ? true : trustsTree && incompleteReason === undefined;
  if (scene && isRepeatable && !narrowedTo && isKeepable(scene, cwd, dependencies)) {
    const states = {
      state: stateOf(scene, dependencies),
      installedState: installedStateOf(scene, dependencies),
    };
    const result = { ...dependencies, ...states, findings, metrics, details, incompleteReason };
    const isCopy = cwd !== project.root;
    const lastResults = [result, ...resultsIn(isCopy)].slice(0, RESULTS_PER_TASK);
    cache.keepMemo(slotOf(isCopy), { lastResults });
  }
  return { ...found, inputs: told.inputs };
}
