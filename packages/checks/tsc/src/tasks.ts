// Which configs are checked, and in which tasks. A task names each of its configs with `-p`.
import { isAbsolute, posix } from 'node:path';
import { CheckFailure, type PlanContext, type Task } from '@sentiness/check-sdk';
import { ancestors, groupBy } from '@sentiness/kit';
import { fromTask } from '@sentiness/kit/tasks';
import {
  BUILD_MARK,
  type Flag,
  hasPath,
  isNamed,
  placesOutput,
  readCommandLine,
  shapesOutput,
  wordsOf,
} from './command-line.js';
import { type Config, configPath, ROOT_CONFIG, readConfig, withReferences } from './configs.js';
import { type Package, Packages } from './packages.js';
import { compilerNamed, VUE_TSC } from './tool.js';

/** One config, and how it is to be checked. */
type Request = Omit<Task, 'args'> & { readonly config: Config; readonly flags: readonly Flag[] };

// They check the types of their package's tsconfig.json, but no check can follow them.
const CHECKING_BUILD = /\b(next|nest) build\b/;
const IN_SCRIPTS = "the project's scripts";

const hasFiles = ({ isSolution }: Config): boolean => !isSolution;
const meaningOf = (flags: readonly Flag[]): readonly Flag[] =>
  flags.filter((flag) => !isNamed(flag, 'noEmit'));

/** What two requests must share to be answered alike. */
function mannerOf({ folder, program, env, flags }: Request): string {
  const words = wordsOf(meaningOf(flags)).join(' ').toLowerCase();
  return JSON.stringify([compilerNamed(program).name, env, words, flags.some(hasPath) && folder]);
}

/** For configs that no script names. Each is checked by the compiler that its folder sees. */
async function byConfig(
  packages: Packages,
  configs: readonly Config[],
): Promise<readonly Request[]> {
  const requestFor = async (config: Config): Promise<Request> => {
    const folder = config.file.startsWith('../') ? '.' : posix.dirname(config.file);
    const others = configs.filter((other) => other !== config && hasFiles(other));
    // Such a root is there for the packages to extend, and takes in their files by accident.
    const isCatchAll = config.file === ROOT_CONFIG && !config.namesInputs && others.length > 0;
    return {
      folder,
      config,
      flags: [],
      ...((await packages.usesVue(folder)) && { program: VUE_TSC.name }),
      ...(isCatchAll && { targets: others.map(({ file }) => `!${file}`) }),
    };
  };
  return Promise.all(configs.filter(hasFiles).map(requestFor));
}

async function byWorkspace(ctx: PlanContext, packages: Packages): Promise<readonly Request[]> {
  const root = (await ctx.fs.exists(ROOT_CONFIG)) ? [ROOT_CONFIG] : [];
  const nested = (await packages.workspace()).map(({ folder }) => `${folder}/${ROOT_CONFIG}`);
  const files = [...root, ...nested.filter((file) => ctx.projectFiles.includes(file))];
  if (files.length === 0) {
    throw new CheckFailure(
      'There is no tsconfig.json in the project root or in a workspace package. Add one, or name your configs in the option "projects".',
    );
  }
  const ours: string[] = [];
  for (const file of files) {
    const [own] = await packages.around(posix.dirname(file));
    if (own?.dependencies['svelte-check'] === undefined) ours.push(file);
  }
  return byConfig(packages, await withReferences(ctx, ours, 'the workspace'));
}

async function configAbove(ctx: PlanContext, folder: string): Promise<string> {
  for (const ancestor of ancestors(folder)) {
    const file = posix.join(ancestor, ROOT_CONFIG);
    if (await ctx.fs.exists(file)) return file;
  }
  return posix.join(folder, ROOT_CONFIG);
}

async function byCall(ctx: PlanContext, { args = [], ...call }: Task): Promise<readonly Request[]> {
  const { isBuild, configs = [], flags = [] } = readCommandLine(args) ?? {};
  const named = configs.length === 0 && isBuild ? ['.'] : configs;
  const files = named.map((path) => configPath(ctx, call.folder, path));
  const found = isBuild
    ? (await withReferences(ctx, files, IN_SCRIPTS)).filter(hasFiles)
    : [await readConfig(ctx, files[0] ?? (await configAbove(ctx, call.folder)), IN_SCRIPTS)];
  return found.map((config) => ({ ...call, config, flags }));
}

async function byCalls(ctx: PlanContext, calls: readonly Task[]): Promise<readonly Request[]> {
  const onConfigs = calls.filter(({ targets }) => targets === undefined);
  return (await Promise.all(onConfigs.map((call) => byCall(ctx, call)))).flat();
}

/** Whether the flags of a call, and not its config alone, say what it emits. */
function isBuildByFlags({ args = [] }: Task): boolean {
  const { flags = [] } = readCommandLine(args) ?? {};
  const isOff = flags.some((flag) => isNamed(flag, 'noEmit') && flag[1] === undefined);
  return !isOff && flags.some(shapesOutput);
}

async function byScripts(ctx: PlanContext, packages: Packages): Promise<readonly Request[]> {
  // Where the output goes has no bearing on the errors.
  const called = (await byCalls(ctx, ctx.requested)).map((request) => ({
    ...request,
    flags: request.flags.filter((flag) => !placesOutput(flag)),
  }));
  if (ctx.checkConfig.tasks !== undefined) return called;
  const checkedByBuilds = [...(await packages.around('.')), ...(await packages.workspace())]
    .filter(({ scripts }) => CHECKING_BUILD.test(Object.values(scripts).join('\n')))
    .map(({ folder }) => posix.join(folder, ROOT_CONFIG))
    .filter((file) => ctx.projectFiles.includes(file))
    .filter((file) => !called.some(({ config }) => config.file === file));
  const configs = await withReferences(ctx, checkedByBuilds, IN_SCRIPTS);
  return [...called, ...(await byConfig(packages, configs))];
}

/** A config that two scripts reach is compiled once, and as by the one that emits, which says more. */
function distinct(requests: readonly Request[]): readonly Request[] {
  const alike = groupBy(requests, (one) => `${mannerOf(one)} ${one.config.file}`);
  return [...alike.values()].flatMap((all) =>
    all.toSorted((a, b) => a.flags.length - b.flags.length).slice(0, 1),
  );
}

/**
 * The requests that seem to build on another project, or to be built on. They share a task, so that
 * each is compiled once. A wrong guess costs only time, as a task builds whatever it needs.
 */
async function linkedAmong(
  { projectFiles }: PlanContext,
  packages: Packages,
  requests: readonly Request[],
): Promise<ReadonlySet<Request>> {
  if (requests.length < 2) return new Set();
  const present = new Set(projectFiles.flatMap((file) => ancestors(file)));
  const isBuilt = ({ entries }: Package): boolean =>
    entries.some((entry) => !present.has(entry.replace(/\/[^/]*\*.*|\/$/, '')));
  const referenced = new Set(requests.flatMap(({ config }) => config.references));
  const linked = new Set<Package | undefined>();
  const owners = new Map<Request, Package>();
  for (const request of requests) {
    const [own] = await packages.around(posix.dirname(request.config.file));
    if (own === undefined) continue;
    owners.set(request, own);
    const reached = new Set([own]);
    for (const one of reached) {
      for (const needed of await packages.neededBy(one)) {
        if (isBuilt(needed)) linked.add(own).add(needed);
        else reached.add(needed);
      }
    }
  }
  const isLinked = (request: Request): boolean =>
    request.config.references.length > 0 ||
    referenced.has(request.config.file) ||
    linked.has(owners.get(request));
  return new Set(requests.filter((one) => isLinked(one) && !one.targets && hasFiles(one.config)));
}

/** A build's command line, as if it were started in the task's folder. */
function wordsOfBuild(task: Task, { folder, config, flags }: Request): readonly string[] {
  const move = (path: string): string =>
    isAbsolute(path) || path === 'null' ? path : fromTask(task, posix.join(folder, path)) || '.';
  const moved = flags.map((flag): Flag => {
    const [name, value] = flag;
    return value && hasPath(flag) ? [name, value.split(',').map(move).join(',')] : flag;
  });
  return [BUILD_MARK, '-p', fromTask(task, config.file), ...wordsOf(moved)];
}

function taskOf(builds: readonly Request[], first: Request, ...rest: readonly Request[]): Task {
  const { config, flags, ...task } = first;
  const isLone = rest.length === 0;
  const args = [
    ...[first, ...rest].flatMap((one) => ['-p', fromTask(task, one.config.file)]),
    ...wordsOf(isLone ? flags : meaningOf(flags)),
    ...builds
      .filter((build) => !isLone || build.config.file !== config.file)
      .flatMap((build) => wordsOfBuild(task, build)),
  ];
  return { ...task, args };
}

export async function planTasks(
  ctx: PlanContext,
  projects: readonly string[] | undefined,
): Promise<readonly Task[]> {
  const packages = new Packages(ctx);
  const find = async (): Promise<readonly Request[]> => {
    if (projects === undefined)
      return ctx.requested.length > 0 ? byScripts(ctx, packages) : byWorkspace(ctx, packages);
    const files = projects.map((path) => configPath(ctx, '.', path));
    return byConfig(packages, await withReferences(ctx, files, 'the option "projects"'));
  };
  const requests: Request[] = [];
  // A sparse checkout may leave a project out.
  for (const one of distinct(await find()))
    if (await ctx.fs.exists(one.config.file)) requests.push(one);
  const linked = await linkedAmong(ctx, packages, requests);
  const keys = new Map<Request, string>();
  for (const request of linked) {
    // A task has one compiler.
    const ranges = (await packages.around(request.folder)).map(
      (one) => one.dependencies.typescript,
    );
    keys.set(request, `${mannerOf(request)} ${ranges.find(Boolean)}`);
  }
  const groups = [...groupBy(requests, (request) => keys.get(request) ?? request).values()];
  const builds = await byCalls(ctx, ctx.requested.filter(isBuildByFlags));
  const onFiles = projects ? [] : ctx.requested.filter(({ targets }) => targets !== undefined);
  return [
    ...groups.flatMap(([first, ...rest]) => (first ? taskOf(builds, first, ...rest) : [])),
    ...onFiles,
  ];
}
