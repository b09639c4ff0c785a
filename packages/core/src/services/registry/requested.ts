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
import type { Purpose } from '../../project/scripts/names.js';
import type { Scripts } from '../../project/scripts/scripts.js';
import type { Step } from '../../project/scripts/step.js';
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

function requestOf(asked: readonly ScriptTask[]): Requested {
  const tasks = asked.map(({ policy: _, writes: _writes, ...task }) => task);
  return {
    tasks: [...new Map(tasks.map((task) => [JSON.stringify(task), task])).values()],
    policy: asked.flatMap(({ policy = [] }) => policy),
  };
}

type Asked = { readonly task: ScriptTask; readonly purpose: Purpose; readonly isExcused: boolean };

/** `lint:fix` or `format` may reach further than its twin that only checks, but CI runs the twin. */
function hasTwin({ task, purpose }: Asked, all: readonly Asked[]): boolean {
  const commandOf = ({ args }: Task): string | undefined => /^\w+/.exec(args?.[0] ?? '')?.[0];
  const isNear = ({ folder }: Task): boolean =>
    isUnder(folder, task.folder) || isUnder(task.folder, folder);
  const checking = all.filter((one) => !one.task.writes && isNear(one.task));
  return checking.some(
    (one) => purpose === 'fix' || (purpose !== 'gate' && commandOf(one.task) === commandOf(task)),
  );
}

/**
 * `test:e2e` names that script in every package, `web#test` in one, and `web#*` all that runs in that
 * one. The root's scripts may lead to every package, so `.#*` names only what stays at the root.
 */
function isNamedBy(pattern: string, { via, call }: Step, task?: Task): boolean {
  const passed = via.map(({ folder }) => folder).filter((folder) => folder !== '.');
  const homes = [...passed, task?.folder ?? call?.folder];
  return (
    via.some(({ folder, name }) => pattern === name || pattern === `${folder}#${name}`) ||
    homes.some((folder) => pattern === `${folder}#*`)
  );
}

function chosenScripts({ scripts }: CheckEntry): {
  wanted: readonly string[];
  unwanted: readonly string[];
} {
  // An entry is validated before it is used, so nothing else can stand here.
  const patterns = Array.isArray(scripts) ? scripts.map(String) : [];
  return {
    wanted: patterns.filter((pattern) => !pattern.startsWith('!')),
    unwanted: patterns.filter((pattern) => pattern.startsWith('!')).map((one) => one.slice(1)),
  };
}

/** The check's task for one step of a script, unless the entry's `scripts` leaves that out. */
export function taskOfStep(check: Check, entry: CheckEntry, step: Step): ScriptTask | undefined {
  const { call, via, before } = step;
  const { wanted, unwanted } = chosenScripts(entry);
  const isNamed = wanted.some((pattern) => isNamedBy(pattern, step));
  if (call === undefined || (wanted.length > 0 && !isNamed)) return undefined;
  const task = check.followScript?.(call, { via, before, isNamed });
  return unwanted.some((pattern) => isNamedBy(pattern, step, task)) ? undefined : task;
}

export function requestedByScripts(
  check: Check,
  { scripts }: Scripts,
  entry: CheckEntry = {},
): Requested {
  const asked = scripts.flatMap(({ purpose, steps }) =>
    steps.flatMap((step): readonly Asked[] => {
      const task = taskOfStep(check, entry, step);
      // A build formats or fixes its own output.
      const counts = task && !(task.writes && purpose === 'build');
      return counts ? [{ task, purpose, isExcused: step.isExcused }] : [];
    }),
  );
  const { wanted } = chosenScripts(entry);
  if (asked.length === 0 && wanted.length > 0) {
    const cause = `No script called ${wanted.join(' or ')} runs what ${check.id} can follow.`;
    throw new CheckFailure(`${cause} Correct the option "scripts".`);
  }
  if (asked.length === 0 && entry.scripts === undefined) return NOTHING_REQUESTED;
  const heeded = asked.filter(({ isExcused }) => !isExcused);
  const kept = heeded.filter((one) => !one.task.writes || !hasTwin(one, heeded));
  return requestOf(kept.map(({ task }) => task));
}

/** Whether the work of a script's task is among what is requested. */
export function isRequested({ tasks }: Requested, task: ScriptTask): boolean {
  const [plain] = requestOf([task]).tasks ?? [];
  return tasks?.some((other) => isDeepStrictEqual(other, plain)) ?? false;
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
    // Some tools do nothing without a target.
    const task =
      check.followScript?.(call) ?? check.followScript?.({ ...call, args: [...call.args, '.'] });
    if (task !== undefined) return task;
    const command = shellCommand(program, ...call.args);
    throw new CheckFailure(`${check.id} cannot run \`${command}\`. Correct the option "tasks".`);
  });
  return tasks && requestOf(tasks);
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
