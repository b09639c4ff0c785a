import { sep } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  type CheckResult,
  type Inspection,
  type Problem,
  type Task,
} from '@sentiness/check-sdk';
import { unionBy } from '@sentiness/kit';
import { CODE, lookupsOf } from '@sentiness/kit/programs';
import { Builders } from './builders.js';
import { readTask } from './command-line.js';
import { type Compiler, findCompiler } from './compile.js';
import { configPath, readConfig } from './configs.js';
import { inputsOf } from './in-place.js';
import { unmetNeeds } from './needs.js';
import { checkFiles, checkProjects, type Outcome } from './outcome.js';
import { type Diagnostic, formatDiagnostic, saysNoInputs } from './output.js';
import { Packages } from './packages.js';
import { type Cycle, type Graph, graphOf, type Need } from './projects.js';
import { planTasks } from './tasks.js';
import { compilerNamed, VUE_TSC } from './tool.js';

function toProblem(ctx: CheckContext, config: string, diagnostic: Diagnostic): Problem {
  const { code, message, place } = diagnostic;
  const withoutRoot = (text: string, root: string): string =>
    text.replaceAll(`${root.replaceAll(sep, '/')}/`, '');
  const misplaced = /^File '(.+?)' is not (under|listed)/.exec(message)?.[1];
  const path = (place?.file ?? misplaced ?? config).replaceAll(sep, '/');
  // In a copy of the project, the real path of an installed file leads back to the original.
  const file = withoutRoot(path, ctx.cwd).replace(/^(?:.*\/)?node_modules\//, 'node_modules/');
  return {
    ruleId: code,
    severity: 'error',
    message: [ctx.cwd, ctx.projectRoot].reduce(withoutRoot, message),
    location: { file, startLine: place?.line, startColumn: place?.column },
  };
}

/** `tsc -b` compiles nothing then. */
function refusalOf({ cycle }: Cycle): Inspection {
  const [{ file }] = cycle;
  const message = `Project references may not form a cycle: ${[...cycle.map((one) => one.file), file].join(' → ')}.`;
  const identity = cycle
    .map((one) => one.file)
    .sort()
    .join(' ');
  return {
    problems: [{ ruleId: 'TS6202', severity: 'error', message, identity, location: { file } }],
    incompleteReason: `tsc checks no types until this is fixed: ${message}`,
  };
}

/** Where no script names them, one config may be empty, but not all. Gives those that it asked. */
async function refuseAllEmpty(
  ctx: CheckContext,
  compiler: Compiler,
  projects: readonly string[] | undefined,
): Promise<readonly string[]> {
  const tasks = await planTasks({ ...ctx, requested: [] }, projects);
  const all = tasks.flatMap((task) => configsOf(ctx, task));
  for (const file of all) if ((await inputsOf(ctx, compiler, file)).length > 0) return all;
  const names = all.join(', ');
  throw new CheckFailure(`tsc found no files to check. Fix "include" or "files" in ${names}.`);
}

function configsOf(ctx: CheckContext, { folder, args = [] }: Task): readonly string[] {
  return (readTask(args).line?.configs ?? []).map((path) => configPath(ctx, folder, path));
}

function incompleteReasonOf(ctx: CheckContext, { reported, gap }: Outcome): string | undefined {
  const blocker = reported.find((one) => one.blocker)?.blocker;
  if (blocker)
    return `tsc checks no types until this is fixed: ${formatDiagnostic(ctx.cwd, blocker)}`;
  return (
    gap &&
    `tsc cannot emit all declarations of ${gap}, so their use is not checked. Fix its errors.`
  );
}

/** `asksOthers` is true if the files of other configs had a say, besides those that were compiled. */
function dependenciesOf(
  { task }: Compiler,
  { read, consulted, missesPackage }: Outcome,
  configs: readonly string[],
  asksOthers: boolean,
): Pick<CheckResult, 'inputs' | 'lookups'> {
  if (missesPackage && !consulted) return {};
  const inputs = [...new Set([...read, ...configs, ...(consulted?.missed ?? [])])];
  // It can be told to take files of any kind.
  if (compilerNamed(task.program) === VUE_TSC) return { inputs };
  if (!consulted || asksOthers) return { inputs, lookups: [{ path: '/', pattern: CODE }] };
  // A new config may claim to build what this one reads.
  return {
    inputs,
    lookups: [...lookupsOf(consulted, CODE), { path: '/', pattern: 'tsconfig[^/]*[.]json$' }],
  };
}

export async function whyIdle(ctx: CheckContext): Promise<string | undefined> {
  const [file] = ctx.task ? configsOf(ctx, ctx.task) : [];
  if (file === undefined || !(await readConfig(ctx, file, 'the task')).isSolution) return undefined;
  return `${file} only lists other projects, so nothing is checked. Give the script -b.`;
}

/** Compiles again for as long as a project turns out to need the output of another. */
async function compileTask(
  ctx: CheckContext,
  compiler: Compiler,
  builders: Builders,
  needs: readonly Need[] = [],
): Promise<Cycle | { readonly graph: Graph; readonly outcome: Outcome }> {
  const packages = new Packages(ctx);
  const graph = await graphOf(packages, builders, configsOf(ctx, compiler.task), needs);
  if ('cycle' in graph) return graph;
  const flags = readTask(compiler.task.args ?? []).line?.flags ?? [];
  const outcome =
    graph.asked.length === 0
      ? await checkFiles(ctx, compiler)
      : await checkProjects(ctx, packages, graph, { compiler, flags });
  const isNew = ([reader, builder]: Need): boolean =>
    !graph.weighed.some((known) => known[0] === reader && known[1] === builder);
  const found = (await unmetNeeds(ctx, packages, builders, outcome.compiled)).filter(isNew);
  if (found.length === 0) return { graph, outcome };
  return compileTask(ctx, compiler, builders, [...needs, ...found]);
}

export async function typeCheck(
  ctx: CheckContext,
  projects: readonly string[] | undefined,
): Promise<Inspection> {
  const { task } = ctx;
  if (task?.args === undefined)
    return { skipReason: 'Every tsconfig.json is for svelte-check, or is not checked out.' };
  const skipReason = await whyIdle(ctx);
  if (skipReason) return { skipReason };
  const compiler = await findCompiler(ctx, task);
  const { name } = compilerNamed(task.program);
  if (!compiler)
    throw new CheckFailure(`${name} is not installed. Install the project's dependencies.`);
  const builders = new Builders(ctx, readTask(task.args).builds);
  const answer = await compileTask(ctx, compiler, builders);
  if ('cycle' in answer) return refusalOf(answer);
  const { outcome } = answer;
  const { asked, reached } = answer.graph;

  // Only a task that no script asks for leaves tsc unnamed.
  const isScripted = task.program !== undefined;
  const isEmpty = outcome.reported.every(
    ({ files, diagnostics }) => files.length === 0 || diagnostics.some(saysNoInputs),
  );
  const others = isEmpty && !isScripted ? await refuseAllEmpty(ctx, compiler, projects) : [];

  // The files of these configs are loaded here too, but other options are meant for them.
  const excluded = asked.length > 0 ? (task.targets ?? []).map((target) => target.slice(1)) : [];
  const hasErrors = outcome.reported.some(({ diagnostics }) => diagnostics.length > 0);
  const foreign = new Set<string | undefined>();
  for (const config of hasErrors ? excluded : [])
    for (const file of await inputsOf(ctx, compiler, config)) foreign.add(file);
  const problems = outcome.reported.map(({ config, diagnostics }) =>
    diagnostics
      .filter((one) => !foreign.has(one.place?.file) && (isScripted || !saysNoInputs(one)))
      .map((one) => toProblem(ctx, config, one)),
  );
  const configs = [
    ...(await builders.consulted()).flatMap(({ files }) => files),
    ...others,
    ...excluded,
  ];
  return {
    problems: unionBy(problems, (problem) => JSON.stringify(problem)),
    incompleteReason: incompleteReasonOf(ctx, outcome),
    ...(reached.every(({ chain }) => chain.isWhole) &&
      dependenciesOf(compiler, outcome, configs, isEmpty || excluded.length > 0)),
  };
}
