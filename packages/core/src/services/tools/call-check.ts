import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { asCheckId, type CheckContext, type Task } from '@sentiness/check-sdk';
import { type AskWorker, once } from '@sentiness/kit';
import { diskAt, makeIgnoredFolder } from '@sentiness/kit/disk';
import { RUNS_FOLDER } from '../../model/own-paths.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import { calledBy } from '../../system/host.js';
import type { Failure, LoadedCheck } from '../registry/load-check.js';
import { type RunSettings, supervise } from '../registry/supervise.js';
import { type SharedRuns, ToolProcesses } from './tool-processes.js';

/** What a check is told of the run around it. */
export type Briefing = Pick<
  CheckContext,
  'isBase' | 'otherFindings' | 'wantsCoverage' | 'coverage'
>;

/** Where a check is called, and on what. By default at the project root, on no file. */
export type Call = {
  readonly loaded: LoadedCheck;
  readonly settings: RunSettings;
  readonly sides: Sides;
  readonly cwd?: string;
  readonly task?: Task | undefined;
  readonly files?: readonly string[];
  readonly briefing?: Briefing | undefined;
  /** Gives the folder for the tool's incremental state, where one may be kept. */
  readonly stateFolder?: (() => string | undefined) | undefined;
  readonly shared?: SharedRuns;
  /** Given if what the check tells of its inputs will be kept. */
  readonly knownKeys?: KnownKeys | undefined;
  /** Names all that a worker may take as fixed. Without it, none is asked. */
  readonly workerKey?: string | undefined;
};

export type KnownKeys = NonNullable<NonNullable<CheckContext['reuse']>['knownKeys']>;

function foldersFor({ root, temporary, layouts }: Project, call: Call): CheckContext['folders'] {
  const runs = join(root, RUNS_FOLDER);
  return {
    scratch: once(async () => temporary.make()),
    copy: once(() => layouts.own(call.sides.subject)),
    state: once(async () => call.stateFolder?.() ?? temporary.make()),
    artifacts: once(async () => {
      const folder = join(runs, call.settings.runId, call.loaded.id);
      makeIgnoredFolder(runs);
      mkdirSync(folder, { recursive: true });
      return folder;
    }),
  };
}

function contextFor(project: Project, call: Call): Omit<CheckContext, 'signal' | 'process'> {
  const { loaded, settings, sides, cwd = project.root, task, files = [], briefing } = call;
  const { change } = sides;
  const present = change?.files.filter(({ status }) => status !== 'deleted') ?? [];
  return {
    checkId: asCheckId(loaded.id),
    cwd,
    projectRoot: project.root,
    tier: settings.tier,
    trigger: settings.trigger,
    baseRef: sides.base?.ref ?? null,
    changedFiles: present.map(({ path }) => path),
    diffOnly: settings.isDiff && change !== null,
    change,
    task,
    files,
    projectFiles: sides.projectFiles,
    logger: project.logger,
    fs: diskAt(cwd),
    folders: foldersFor(project, call),
    env: project.host.env,
    checkConfig: loaded.entry,
    ...briefing,
  };
}

function askerFor(
  project: Project,
  { loaded, task, cwd = project.root, workerKey: key }: Call,
  processes: ToolProcesses,
  signal: AbortSignal,
): AskWorker | undefined {
  if (key === undefined) return undefined;
  return async (question) => {
    const { askWorker } = await import('./workers.js');
    const env = processes.envFor(question.cwd, question.env);
    const errand = { question, check: loaded.id, task, cwd, key, env, signal };
    const answer = await askWorker(project, errand);
    if (answer) processes.exitCodes.push(answer.exitCode);
    return answer?.json;
  };
}

/** Calls a check with the means to start tools. However that ends, no process of its is left. */
export async function callCheck<Value>(
  project: Project,
  call: Call,
  use: (ctx: CheckContext) => Promise<Value>,
): Promise<({ readonly value: Value } | Failure) & { readonly exitCodes: readonly number[] }> {
  const ctx = contextFor(project, call);
  const env = { ...calledBy(ctx.env, ctx.checkId, ctx.cwd) };
  const processes = new ToolProcesses(ctx.cwd, env, call.shared);
  // A Sentiness that the check starts in its copy must know itself called, too.
  const copy = once(async () => {
    const folder = await ctx.folders.copy();
    Object.assign(env, calledBy(env, ctx.checkId, folder));
    return folder;
  });
  try {
    const answer = await supervise(project, call.settings, call.loaded, (signal) =>
      use({
        ...ctx,
        folders: { ...ctx.folders, copy },
        signal,
        process: processes.runner(signal),
        reuse: { knownKeys: call.knownKeys, askWorker: askerFor(project, call, processes, signal) },
      }),
    );
    return { ...answer, exitCodes: processes.exitCodes };
  } finally {
    await processes.stop();
  }
}
