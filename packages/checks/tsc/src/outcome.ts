// The ways to compile what a task names.
import { resolve } from 'node:path';
import { type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { filesOfTask, fromTask } from '@sentiness/kit/tasks';
import { type Flag, isNamed, wordsOf } from './command-line.js';
import type { Compilation, Compiler } from './compile.js';
import { emitsDeclarations } from './config-chain.js';
import { ROOT_CONFIG } from './configs.js';
import { compileInPlace } from './in-place.js';
import type { Compiled } from './needs.js';
import { missesPackage } from './output.js';
import type { Packages } from './packages.js';
import type { Graph } from './projects.js';

/** What the compilations of a task come to. */
export type Outcome = {
  readonly reported: readonly (Compilation & { readonly config: string })[];
  /** In order, with the projects that were only built. */
  readonly compiled: readonly Compiled[];
  /** Everything that any of them read, but for what another one made. */
  readonly read: readonly string[];
  readonly missesPackage: boolean;
  /** Known only of a single compilation, by a library. */
  readonly consulted?: Compilation['consulted'];
  /** A config whose declarations others had to do without, in part. */
  readonly gap?: string | undefined;
};

function outcomeOf(config: string, compilation: Compilation): Outcome {
  const { files, diagnostics, consulted } = compilation;
  const reported = [{ ...compilation, config }];
  return {
    reported,
    compiled: [],
    read: files,
    consulted,
    missesPackage: diagnostics.some(missesPackage),
  };
}

export async function checkFiles(ctx: CheckContext, compiler: Compiler): Promise<Outcome> {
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

export async function checkProjects(
  ctx: CheckContext,
  packages: Packages,
  graph: Graph,
  { compiler, flags }: { readonly compiler: Compiler; readonly flags: readonly Flag[] },
): Promise<Outcome> {
  const [first, ...rest] = graph.asked;
  const emits = !flags.some((flag) => isNamed(flag, 'noEmit'));
  const isDeclared = emits && first !== undefined && emitsDeclarations(first.chain.options);
  const isLone = rest.length + graph.upstream.length === 0;
  // Before 5.6, only a run that emits finds the errors in declarations.
  if (first && isLone && (compiler.isRecent || !isDeclared)) {
    const { file, chain } = first;
    const args = ['-p', resolve(ctx.cwd, file), ...wordsOf(flags)];
    const call = { subject: file, args, configs: chain.files, emitsDeclarations: isDeclared };
    const compilation = await compileInPlace(ctx, compiler, call);
    const compiled = [{ project: first, emits: false, compilation }];
    return { ...outcomeOf(file, compilation), compiled };
  }
  const [{ stepsFor }, { build }] = await Promise.all([import('./steps.js'), import('./build.js')]);
  const built = await build(ctx, graph, await stepsFor(ctx, packages, graph, { compiler, flags }));
  const made = new Set(built.flatMap(({ outputs }) => outputs));
  return {
    reported: built
      .filter(({ isReported }) => isReported)
      .map(({ project, compilation }) => ({ ...compilation, config: project.file })),
    compiled: built,
    read: built.flatMap(({ compilation }) => compilation.files).filter((file) => !made.has(file)),
    missesPackage: built.some(({ compilation }) => compilation.diagnostics.some(missesPackage)),
    gap: built.find(({ hasGaps }) => hasGaps)?.project.file,
  };
}
