// The compilations that answer for a task whose projects build on others.
import { posix, resolve } from 'node:path';
import type { CheckContext, ExecFileResult } from '@sentiness/check-sdk';
import type { Project } from './builders.js';
import { type Flag, isNamed, shapesOutput, wordsOf } from './command-line.js';
import { type Compiler, findCompiler, NO_EMIT, startCompiler } from './compile.js';
import { emitsDeclarations, OUTPUT_OPTIONS } from './config-chain.js';
import { runInLibrary } from './library.js';
import type { Packages } from './packages.js';
import type { Graph } from './projects.js';
import type { Shadow } from './shadow.js';
import { TSC, VUE_TSC } from './tool.js';

export type Step = {
  readonly project: Project;
  readonly compiler: Compiler;
  readonly flags: readonly Flag[];
  readonly emits: boolean;
  /** False for a project that is only built, as `tsc -p` says nothing of what it references. */
  readonly isReported: boolean;
};

export type Job = { readonly compiler: Compiler; readonly args: readonly string[] };

/** First the builds, in order, and then the checks that no build stands for. */
export async function stepsFor(
  ctx: CheckContext,
  packages: Packages,
  { asked, upstream, early }: Graph,
  { compiler, flags }: Pick<Step, 'compiler' | 'flags'>,
): Promise<readonly Step[]> {
  const isReshaped = flags.some(shapesOutput);
  const emits = ({ chain }: Project): boolean =>
    emitsDeclarations(chain.options) && !isReshaped && !flags.some((one) => isNamed(one, 'noEmit'));
  const check = (project: Project): Step => ({
    project,
    compiler,
    flags,
    emits: emits(project),
    isReported: true,
  });
  const build = async (project: Project): Promise<Step> => {
    if (asked.includes(project) && emits(project) && !early.has(project)) return check(project);
    const folder = posix.dirname(project.file);
    const program = ((await packages.usesVue(folder)) ? VUE_TSC : TSC).name;
    const own = await findCompiler(ctx, { folder, program });
    return {
      project,
      compiler: own ?? compiler,
      flags: project.flags,
      emits: true,
      isReported: false,
    };
  };
  const builds = await Promise.all(upstream.map(build));
  const checked = new Set(builds.filter((step) => step.isReported).map((step) => step.project));
  return [...builds, ...asked.filter((project) => !checked.has(project)).map(check)];
}

export function projectArgs(ctx: CheckContext, shadow: Shadow, step: Step): readonly string[] {
  return ['-p', shadow.of(resolve(ctx.cwd, step.project.file)), ...wordsOf(step.flags)];
}

/** Each place of output is spelt out, so that the compiler writes only where the copy expects it. */
export function outputArgs(shadow: Shadow, { project, compiler, emits }: Step): readonly string[] {
  if (!emits) return NO_EMIT;
  const { options } = project.chain;
  const places = OUTPUT_OPTIONS.flatMap((option) => {
    const path = options[option];
    return [`--${option}`, path ? shadow.of(path) : 'null'];
  });
  // Only a full emit copies the JSON files that declarations may import.
  const isFull =
    emitsDeclarations(options) && options.outDir && !options.allowImportingTsExtensions;
  return [
    ...places,
    ...['--noEmit', 'false', '--noEmitOnError', 'false', '--declaration', '--listEmittedFiles'],
    ...(isFull && compiler.canEmitScripts ? [] : ['--emitDeclarationOnly']),
  ];
}

/** Runs jobs in order. Neighbours share a process where their compiler allows. */
export async function runJobs(
  ctx: CheckContext,
  shadow: Shadow,
  jobs: readonly Job[],
  cwd: string,
): Promise<readonly ExecFileResult[]> {
  const results: ExecFileResult[] = [];
  for (const [index, { compiler, args }] of jobs.entries()) {
    if (index < results.length) continue;
    const library = compiler.library?.folder;
    if (library === undefined) {
      results.push(await startCompiler(ctx, compiler, args, cwd));
      continue;
    }
    const end = jobs.findIndex((job, at) => at > index && job.compiler.library?.folder !== library);
    const neighbours = jobs.slice(index, end < 0 ? undefined : end);
    const request = { typescript: library, commandLines: neighbours.map((job) => job.args) };
    results.push(...(await runInLibrary(ctx, request, cwd, shadow)));
  }
  return results;
}
