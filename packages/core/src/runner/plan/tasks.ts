import { win32 } from 'node:path';
import { type ChangedFile, CheckFailure, type PlanContext, type Task } from '@sentiness/check-sdk';
import { isUnder, projectPath } from '@sentiness/kit';
import { filesOfTask } from '@sentiness/kit/tasks';
import type { ScopeRules } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import { isInsideProject } from '../../project/snapshot/root.js';
import { readAsLaidOut } from '../../project/snapshot/snapshot.js';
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
};

/** One spelling for each task, so that it is planned and cached once. */
export function normalizeTasks(declared: readonly Task[]): readonly Task[] {
  const tasks = declared.map(({ folder, args, targets }): Task => {
    const path = normalizePath(folder).replace(/(?<=.)\/$/, '');
    if (win32.isAbsolute(path) || !isInsideProject(`${path}/`)) {
      throw new CheckFailure(
        `A task's folder is "${folder}". Give one inside the project, from its root.`,
      );
    }
    return {
      folder: path,
      ...(args && { args }),
      ...(targets && { targets: targets.map(normalizePath) }),
    };
  });
  const distinct = new Map(tasks.map((task) => [JSON.stringify(task), task]));
  return distinct.size > 0 ? [...distinct.values()] : [WHOLE_PROJECT];
}

function planContext(
  project: Project,
  { subject, projectFiles }: Sides,
  { entry }: LoadedCheck,
): PlanContext {
  const read = (path: string): Promise<Buffer | undefined> =>
    readAsLaidOut(project, subject, projectPath(project.root, path));
  const readFile = async (path: string): Promise<string> => {
    const bytes = await read(path);
    if (bytes !== undefined) return bytes.toString();
    throw Object.assign(new Error(`${path} does not exist.`), { code: 'ENOENT' });
  };
  const exists = async (path: string): Promise<boolean> =>
    (await read(path)) !== undefined ||
    projectFiles.some((file) => isUnder(projectPath(project.root, path), file));
  return {
    projectRoot: project.root,
    projectFiles,
    checkConfig: entry,
    fs: { readFile, exists },
    requested: [],
  };
}

/** A check's tasks in one snapshot. The base may have other ones than today's code. */
export async function planTasks(
  project: Project,
  settings: RunSettings,
  sides: Sides,
  loaded: LoadedCheck,
): Promise<readonly Task[] | Failure> {
  if (loaded.check.tasks === undefined) return [WHOLE_PROJECT];
  const answer = await supervise(project, settings, loaded, async () =>
    normalizeTasks((await loaded.check.tasks?.(planContext(project, sides, loaded))) ?? []),
  );
  return 'value' in answer ? answer.value : answer;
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
