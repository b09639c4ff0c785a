import { posix, win32 } from 'node:path';
import { type ChangedFile, CheckFailure, type PlanContext, type Task } from '@sentiness/check-sdk';
import { escapeGlob, isUnder } from '@sentiness/kit';
import { filesOfTask } from '@sentiness/kit/tasks';
import type { ScopeRules } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import { isInsideProject } from '../../project/snapshot/root.js';
import { MODES, type Snapshot, treeOf } from '../../project/snapshot/snapshot.js';
import { normalizePath } from '../../services/config/config.js';
import type { Failure, LoadedCheck } from '../../services/registry/load-check.js';
import { type RunSettings, supervise } from '../../services/registry/supervise.js';

export const WHOLE_PROJECT: Task = { folder: '.' };

/** A task, and the files that it is given. */
export type TaskFiles = { readonly task: Task; readonly files: readonly string[] };

export type Selection = {
  readonly work: readonly TaskFiles[];
  /** The changed paths, deleted ones too, when only those are examined. */
  readonly narrowedTo: ReadonlySet<string> | undefined;
  /** The check's other tasks, if `work` is a shard's share. */
  readonly left?: readonly Task[] | undefined;
};

export function taskKey(task: Task): string {
  return JSON.stringify(task);
}

/** In a glob, a backslash before a special character is no separator. */
function normalizeTarget(target: string): string {
  return posix.normalize(target.replace(/\\(?![()[\]{}!])/g, '/'));
}

/** One spelling for each task, so that it is planned and cached once. */
export function normalizeTasks(declared: readonly Task[]): readonly Task[] {
  const tasks = declared.map(({ folder, program, args, targets, env, before }): Task => {
    const path = normalizePath(folder).replace(/(?<=.)\/$/, '');
    if (win32.isAbsolute(path) || !isInsideProject(`${path}/`)) {
      throw new CheckFailure(
        `A task's folder is "${folder}". Give one inside the project, from its root.`,
      );
    }
    return {
      folder: path,
      ...(program && { program }),
      ...(args && { args }),
      ...(targets && { targets: targets.map(normalizeTarget) }),
      ...(env && { env }),
      ...(before && { before }),
    };
  });
  const distinct = new Map(tasks.map((task) => [taskKey(task), task]));
  return distinct.size > 0 ? [...distinct.values()] : [WHOLE_PROJECT];
}

export function absentFiles(snapshot: Snapshot): readonly string[] {
  const absent: string[] = [];
  snapshot.forEach(({ isAbsent, mode }, path) => {
    if (isAbsent && mode !== MODES.submodule) absent.push(path);
  });
  return absent;
}

/** Whether a sparse checkout leaves out all the files that pass a test, there being some. */
function isLeftOut({ subject, projectFiles }: Sides, test: (path: string) => boolean): boolean {
  return absentFiles(subject).some(test) && !projectFiles.some(test);
}

/** Whether a sparse checkout lacks the config by which the check would run. */
function lacksConfig(sides: Sides, { check, requested }: LoadedCheck): boolean {
  const names = check.configFiles ?? [];
  // A script may start the tool where it needs no config, so there only the root's counts.
  return isLeftOut(sides, (path) => names.includes(requested.tasks ? path : posix.basename(path)));
}

/** A check's tasks in one snapshot. There are none if all that was requested is excused, or gone. */
export async function planTasks(
  project: Project,
  settings: RunSettings,
  sides: Sides,
  loaded: LoadedCheck,
): Promise<readonly Task[] | Failure> {
  const { check, entry } = loaded;
  const { subject, projectFiles } = sides;
  const isCheckedOut = ({ folder }: Task): boolean =>
    folder === '.' || !isLeftOut(sides, (path) => isUnder(folder, path));
  const requested = loaded.requested.tasks?.filter(isCheckedOut);
  if (requested?.length === 0 || lacksConfig(sides, loaded)) return [];
  const answer = await supervise(project, settings, loaded, async () => {
    const ctx: PlanContext = {
      ...treeOf(project, subject, projectFiles),
      projectRoot: project.root,
      checkConfig: entry,
      requested: requested ? normalizeTasks(requested) : [],
    };
    return normalizeTasks((await check.tasks?.(ctx)) ?? ctx.requested).filter(isCheckedOut);
  });
  return 'value' in answer ? answer.value : answer;
}

/**
 * A package that has to be installed on its own, such as a website, is left alone until a change
 * touches it. Then its tasks run, and say what is missing.
 */
export async function withoutUninstalled(
  project: Project,
  { subject, differences }: Sides,
  { check, entry }: LoadedCheck,
  tasks: readonly Task[],
): Promise<readonly Task[]> {
  if (check.followScript === undefined || entry.tasks !== undefined) return tasks;
  const untouched = (await project.scriptsOf(subject)).uninstalled.filter(
    (folder) => !differences.some(({ path }) => isUnder(folder, path)),
  );
  const others = tasks.filter((task) => !untouched.some((folder) => isUnder(folder, task.folder)));
  return others.length > 0 ? others : tasks;
}

/** Code that moves out of a script's targets would go unexamined, while the script itself fails. */
export function emptiedTask(
  { projectFiles, differences }: Sides,
  tasks: readonly Task[],
): Failure | undefined {
  const deleted = differences.filter(({ status }) => status === 'deleted').map(({ path }) => path);
  const isEmptied = (task: Task): boolean =>
    filesOfTask(task, deleted).length > 0 && filesOfTask(task, projectFiles).length === 0;
  // Of several globs, as a wrapper's defaults are, some may match nothing.
  const isPlain = (target: string): boolean => escapeGlob(target) === target;
  const task = tasks
    .filter(({ args, targets }) => args && targets)
    .flatMap((one) => [
      one,
      ...(one.targets ?? []).filter(isPlain).map((target) => ({ ...one, targets: [target] })),
    ])
    .find(isEmptied);
  if (task === undefined) return undefined;
  const where = task.folder === '.' ? '' : ` in ${task.folder}`;
  return {
    failure: `This change leaves no file in ${task.targets?.join(', ')}, which the tool is to examine${where}. Correct the script, or the option "tasks".`,
  };
}

/** The paths to which `--diff` narrows a check, if it does. A change of policy bears on every file. */
export function narrowing(
  { narrowedIn }: ScopeRules,
  { isDiff, tier }: Pick<RunSettings, 'isDiff' | 'tier'>,
  changed: readonly Pick<ChangedFile, 'path'>[],
  isPolicyTouched: boolean,
): ReadonlySet<string> | undefined {
  const isNarrowed = isDiff && narrowedIn.includes(tier) && !isPolicyTouched;
  return isNarrowed ? new Set(changed.map(({ path }) => path)) : undefined;
}

export function selectFiles(
  tasks: readonly Task[],
  projectFiles: readonly string[],
  narrowedTo: Selection['narrowedTo'],
  accepts: (path: string) => boolean,
): Selection {
  const paths = projectFiles.filter((path) => (narrowedTo?.has(path) ?? true) && accepts(path));
  return { narrowedTo, work: tasks.map((task) => ({ task, files: filesOfTask(task, paths) })) };
}
