import { resolve, sep } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  type Inspection,
  type Problem,
  type Task,
} from '@sentiness/check-sdk';
import { unionBy } from '@sentiness/kit';
import { filesOfTask, fromTask } from '@sentiness/kit/tasks';
import { type Flag, isNamed, readCommandLine, wordsOf } from './command-line.js';
import { type Compilation, type Compiler, findCompiler } from './compile.js';
import { emitsDeclarations } from './config-chain.js';
import { configPath, ROOT_CONFIG, readConfig } from './configs.js';
import { compileInPlace, inputsOf } from './in-place.js';
import { type Diagnostic, formatDiagnostic, missesModule, saysNoInputs } from './output.js';
import { Packages } from './packages.js';
import { type Cycle, type Graph, graphOf } from './projects.js';
import { planTasks } from './tasks.js';
import { compilerNamed } from './tool.js';

/** What the compilations of a task come to. */
type Outcome = {
  readonly reported: readonly (Compilation & { readonly config: string })[];
  /** Everything that any of them read, but for what another one made. */
  readonly read: readonly string[];
  readonly missesModule: boolean;
  readonly gap?: string | undefined;
};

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

function outcomeOf(config: string, compilation: Compilation): Outcome {
  const { files, diagnostics } = compilation;
  const reported = [{ ...compilation, config }];
  return { reported, read: files, missesModule: diagnostics.some(missesModule) };
}

async function checkFiles(ctx: CheckContext, compiler: Compiler): Promise<Outcome> {
  const { task } = compiler;
  // The script's shell would have expanded these.
  const matchesOf = (glob: string): readonly string[] =>
    filesOfTask({ ...task, targets: [glob] }, ctx.projectFiles).map((one) => fromTask(task, one));
  const files = (task.targets ?? [])
    .flatMap((target) => (target.includes('*') ? matchesOf(target) : target))
    .map((file) => resolve(ctx.cwd, task.folder, file));
  const subject = task.targets?.join(' ') ?? '';
  if (files.length === 0) throw new CheckFailure(`No file matches ${subject}. Fix the script.`);
  const args = [...(task.args ?? []), ...files];
  const call = { subject, args, configs: [], emitsDeclarations: false };
  return outcomeOf(ROOT_CONFIG, await compileInPlace(ctx, compiler, call));
}

async function checkProjects(
  ctx: CheckContext,
  packages: Packages,
  graph: Graph,
  { compiler, flags }: { readonly compiler: Compiler; readonly flags: readonly Flag[] },
): Promise<Outcome> {
  const [first, ...rest] = graph.asked;
  const emits = !flags.some((flag) => isNamed(flag, 'noEmit'));
  const isDeclared = emits && first !== undefined && emitsDeclarations(first.chain.options);
  const isLone = rest.length + graph.upstream.length === 0;
  if (first && isLone && (compiler.isRecent || !isDeclared)) {
    const { file, chain } = first;
    const args = ['-p', resolve(ctx.cwd, file), ...wordsOf(flags)];
    const call = { subject: file, args, configs: chain.files, emitsDeclarations: isDeclared };
    return outcomeOf(file, await compileInPlace(ctx, compiler, call));
  }
  const [{ stepsFor }, { build }] = await Promise.all([import('./steps.js'), import('./build.js')]);
  const built = await build(ctx, graph, await stepsFor(ctx, packages, graph, { compiler, flags }));
  const made = new Set(built.flatMap(({ outputs }) => outputs));
  return {
    reported: built
      .filter(({ isReported }) => isReported)
      .map(({ project, compilation }) => ({ ...compilation, config: project.file })),
    read: built.flatMap(({ compilation }) => compilation.files).filter((file) => !made.has(file)),
    missesModule: built.some(({ compilation }) => compilation.diagnostics.some(missesModule)),
    gap: built.find(({ hasGaps }) => hasGaps)?.project.file,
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
  return (readCommandLine(args)?.configs ?? []).map((path) => configPath(ctx, folder, path));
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

export async function whyIdle(ctx: CheckContext): Promise<string | undefined> {
  const [file] = ctx.task ? configsOf(ctx, ctx.task) : [];
  if (file === undefined || !(await readConfig(ctx, file, 'the task')).isSolution) return undefined;
  return `${file} only lists other projects, so nothing is checked. Give the script -b.`;
}

export async function typeCheck(
  ctx: CheckContext,
  projects: readonly string[] | undefined,
): Promise<Inspection> {
  const { task } = ctx;
  if (task?.args === undefined) return { skipReason: 'Every tsconfig.json is for svelte-check.' };
  const skipReason = await whyIdle(ctx);
  if (skipReason) return { skipReason };
  const compiler = await findCompiler(ctx, task);
  const { name } = compilerNamed(task.program);
  if (!compiler)
    throw new CheckFailure(`${name} is not installed. Install the project's dependencies.`);
  const packages = new Packages(ctx);
  const graph = await graphOf(ctx, packages, configsOf(ctx, task));
  if ('cycle' in graph) return refusalOf(graph);
  const { asked, consulted } = graph;

  const flags = readCommandLine(task.args)?.flags ?? [];
  const outcome =
    asked.length === 0
      ? await checkFiles(ctx, compiler)
      : await checkProjects(ctx, packages, graph, { compiler, flags });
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
  const areInputsKnown = !outcome.missesModule && consulted.every(({ chain }) => chain.isWhole);
  const configs = [...consulted.flatMap(({ chain }) => chain.files), ...others, ...excluded];
  return {
    problems: unionBy(problems, (problem) => JSON.stringify(problem)),
    incompleteReason: incompleteReasonOf(ctx, outcome),
    inputs: areInputsKnown ? [...new Set([...outcome.read, ...configs])] : undefined,
  };
}
