// The tasks that a project asks of a check: in its scripts, or in the check's entry.
import { isDeepStrictEqual } from 'node:util';
import {
  type ChangedFile,
  type Check,
  CheckFailure,
  type PolicyFile,
  type ScriptCall,
  type ScriptTask,
  type Task,
} from '@sentiness/check-sdk';
import { isUnder, parseValue, shellCommand } from '@sentiness/kit';
import type { Project } from '../../project/project.js';
import type { Scripts } from '../../project/scripts/scripts.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import { type CheckEntry, TasksOption } from '../config/schema.js';

export type Requested = {
  /** `undefined` if nothing asks for any, and the check is to find its own. */
  readonly tasks: readonly Task[] | undefined;
  /** The configs that they name. */
  readonly policy: readonly PolicyFile[];
};

export const NOTHING_REQUESTED: Requested = { tasks: undefined, policy: [] };

/** None, if a manifest is damaged. The checks that follow scripts then say so. */
export function readableScripts(project: Project, snapshot: Snapshot): Promise<Scripts> {
  return project.scriptsOf(snapshot).catch((error: unknown) => {
    if (error instanceof CheckFailure) return { scripts: [], uninstalled: [] };
    throw error;
  });
}

const BUILD = /build|compile/i;

/** `lint:fix` may reach further than `lint`, but it is `lint` that CI runs. */
function requestFor(asked: readonly ScriptTask[]): Requested {
  const checked = new Set(asked.filter(({ writes }) => !writes).map(({ folder }) => folder));
  const kept = asked.filter(({ writes, folder }) => !writes || !checked.has(folder));
  const tasks = kept.map(({ policy: _, writes: _writes, ...task }) => task);
  return {
    tasks: [...new Map(tasks.map((task) => [JSON.stringify(task), task])).values()],
    policy: kept.flatMap(({ policy = [] }) => policy),
  };
}

export function requestedByScripts(check: Check, { scripts }: Scripts): Requested {
  const followed = scripts
    .flatMap(({ name, steps }) => steps.map((step) => ({ ...step, isBuild: BUILD.test(name) })))
    .flatMap((step) => {
      const task = 'call' in step && check.followScript?.(step.call);
      // A build formats or fixes its own output.
      return task && !(task.writes && step.isBuild) ? [{ task, isExcused: step.isExcused }] : [];
    });
  if (followed.length === 0) return NOTHING_REQUESTED;
  return requestFor(followed.filter(({ isExcused }) => !isExcused).map(({ task }) => task));
}

/** `undefined` if the entry leaves the tasks to the scripts. Its own are read as scripts' calls are. */
export async function requestedByEntry(
  check: Check,
  entry: CheckEntry,
): Promise<Requested | undefined> {
  const given = await parseValue(TasksOption, entry.tasks, 'The option "tasks"');
  if (given?.length === 0) return NOTHING_REQUESTED;
  const tasks = given?.map(({ folder = '.', args = [], targets = [], ...rest }) => {
    const { program = check.tool?.name ?? check.id, env } = rest;
    const call: ScriptCall = { folder, program, args: [...args, ...targets], ...(env && { env }) };
    const task = check.followScript?.(call);
    if (task !== undefined) return { ...task, writes: false };
    const command = shellCommand(program, ...call.args);
    throw new CheckFailure(`${check.id} cannot run \`${command}\`. Correct the option "tasks".`);
  });
  return tasks && requestFor(tasks);
}

/** Where a folder's files went, if they moved together. */
function movedTo(folder: string, differences: readonly ChangedFile[]): string | undefined {
  for (const { path, movedFrom } of differences) {
    const tail = movedFrom && isUnder(folder, movedFrom) && movedFrom.slice(folder.length);
    if (tail && path.endsWith(tail)) return path.slice(0, -tail.length);
  }
  return undefined;
}

/** One snapshot's request, for the files of another. A folder may have moved since, or gone. */
export function requestedIn(
  requested: Requested,
  projectFiles: readonly string[],
  differences: readonly ChangedFile[] = [],
): Requested {
  const tasks = requested.tasks?.flatMap((task) => {
    const isThere = task.folder === '.' || projectFiles.some((file) => isUnder(task.folder, file));
    const folder = isThere ? task.folder : movedTo(task.folder, differences);
    return folder === undefined ? [] : { ...task, folder };
  });
  return { ...requested, tasks };
}

/** Whether `today` may leave out something that `before` asks for. */
export function mayHaveNarrowed(
  { tasks: before }: Requested,
  { tasks: today }: Requested,
): boolean {
  if (before === undefined || today === undefined) return before !== today;
  return !before.every((task) => today.some((other) => isDeepStrictEqual(task, other)));
}
