// Runs a task's steps in a shadow of the project, but for those whose inputs are as they were.
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { CheckContext, ExecFileResult } from '@sentiness/check-sdk';
import { ancestors, isInstalled, readIfPresent, remember, sha256 } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { hasRedirectedImports } from './build-info.js';
import type { Project } from './builders.js';
import {
  type Compilation,
  checkingFlags,
  findBlocker,
  readOutput,
  refuseBadConfig,
} from './compile.js';
import { OUTPUT_OPTIONS } from './config-chain.js';
import { type Diagnostic, missesModule } from './output.js';
import type { Graph } from './projects.js';
import { Shadow } from './shadow.js';
import { openSlot, type Slot, type State } from './state.js';
import { outputArgs, projectArgs, runJobs, type Step } from './steps.js';

export type Built = Step & {
  readonly compilation: Compilation;
  /** The files that it made for others to import. */
  readonly outputs: readonly string[];
  /** True if others had to do without some of its declarations. */
  readonly hasGaps: boolean;
};

type Work = Step & { readonly slot: Slot; readonly kept: State };

const IMPORTABLE = /\.(d\.([^./\\]+\.)?[cm]?ts|json)$/;
const OUTPUTS_SKIPPED = 1;

function outputsOf({ chain }: Project): readonly string[] {
  return OUTPUT_OPTIONS.flatMap((option) => chain.options[option] ?? []);
}

function shadowFor(ctx: CheckContext, home: string, graph: Graph, steps: readonly Step[]): Shadow {
  const emitting = steps.filter(({ emits }) => emits).map(({ project }) => project);
  const ownedBy = (project: Project): readonly string[] =>
    outputsOf(project).filter((path) => !ancestors(resolve(ctx.cwd, project.file)).includes(path));
  return new Shadow(ctx, home, {
    configs: graph.reached.flatMap(({ chain }) => chain.files),
    outputs: emitting.flatMap(outputsOf),
    rebuilt: emitting.filter((project) => !graph.bundled.has(project)).flatMap(ownedBy),
    seesLinks: steps.some(({ compiler }) => compiler.library === undefined),
  });
}

type Stamp = (files: readonly string[]) => string;

/**
 * Names the state of files: the copy's by content, installed ones and their folders by time. `times`
 * keeps the first that was seen of each, so a package that changes during a run is compiled again.
 */
function stamper(shadow: Shadow, configs: readonly string[], times: Map<string, string>): Stamp {
  const known = new Map<string, string>();
  const timeOf = (path: string): string =>
    remember(times, path, () => {
      const stats = statSync(path, { throwIfNoEntry: false });
      const above = isInstalled(dirname(dirname(path))) ? timeOf(dirname(path)) : '';
      return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs} ${above}`;
    });
  const stampOf = (path: string): string =>
    remember(known, path, () => {
      const bytes = isInstalled(path) ? undefined : readBytesIfPresent(shadow.of(path));
      return bytes === undefined ? timeOf(path) : sha256(bytes);
    });
  return (files) => sha256([shadow.key(), ...[...configs, ...files].map(stampOf)].join('\n'));
}

/** Those whose inputs changed, and those that read what one of these will make again. */
function staleAmong(all: readonly Work[], stamp: Stamp): Work[] {
  const remade = new Set<string>();
  let isUnknown = false;
  return all.filter(({ kept, emits }) => {
    const files = kept.compilation?.files ?? [];
    const isStale =
      isUnknown || kept.stamp !== stamp(files) || files.some((one) => remade.has(one));
    if (!isStale) return false;
    for (const path of Object.keys(kept.outputs ?? {})) remade.add(path);
    isUnknown ||= emits && kept.buildInfo === undefined;
    return true;
  });
}

async function openWork(ctx: CheckContext, step: Step, isTrusted: boolean): Promise<Work> {
  const { project, compiler, flags, emits, isReported } = step;
  const configs = await Promise.all(project.chain.files.map((file) => ctx.fs.readFile(file)));
  const name = [project.file, ctx.task?.program, flags, emits, isReported];
  const slot = await openSlot(ctx, name, [compiler.id, configs]);
  const isUsable = isTrusted && slot.state.buildInfo !== undefined;
  return { ...step, slot, kept: isUsable ? slot.state : {} };
}

async function stateAfter(
  ctx: CheckContext,
  shadow: Shadow,
  work: Work,
  { result, cwd }: { readonly result: ExecFileResult; readonly cwd: string },
): Promise<State & { readonly isWithheld: boolean }> {
  const { compiler, project, kept, slot } = work;
  const output = readOutput(compiler, result, cwd);
  const restore = ({ code, message, place }: Diagnostic): Diagnostic => ({
    code,
    message: shadow.restore(message),
    place: place && { ...place, file: shadow.restore(place.file) },
  });
  const diagnostics = output.diagnostics.map(restore);
  const files = output.files.map((file) => shadow.restore(file));
  // tsc emits despite most faults of a config, and only a checked project must be free of them.
  if (work.isReported || files.length === 0)
    refuseBadConfig(ctx.cwd, project.file, { diagnostics, files });
  const call = { args: projectArgs(ctx, shadow, work), cwd, shadow };
  const blocker = work.isReported && (await findBlocker(ctx, compiler, call, output.diagnostics));

  const outputs = { ...kept.outputs };
  for (const file of output.emitted.filter((path) => IMPORTABLE.test(path) && shadow.holds(path)))
    outputs[shadow.restore(file)] = await ctx.fs.readFile(file);
  // It holds the messages of errors, and so paths in the copy.
  const buildInfo = (await readIfPresent(ctx.fs, slot.buildInfoFile)) ?? '';
  // A warm run would not say again that it withheld a file.
  const isWithheld = work.emits && result.exitCode === OUTPUTS_SKIPPED && files.length > 0;
  return {
    isWithheld,
    outputs,
    buildInfo: isWithheld ? undefined : shadow.detach(buildInfo),
    compilation: { diagnostics, files, blocker: blocker ? restore(blocker) : undefined },
  };
}

/** tsc never removes the output of a source that has left the project. */
function hasLostSources(before: State, after: State): boolean {
  const present = new Set(after.compilation?.files);
  const isLost = (file: string): boolean => !present.has(file) && !/\.d\.[cm]?ts$/.test(file);
  return Object.keys(before.outputs ?? {}).length > 0 && !!before.compilation?.files.some(isLost);
}

export async function build(
  ctx: CheckContext,
  graph: Graph,
  steps: readonly Step[],
  distrusted: readonly Project[] = [],
): Promise<readonly Built[]> {
  const home = join(await ctx.fs.realpath(await ctx.folders.scratch()), 'shadow');
  const shadow = shadowFor(ctx, home, graph, steps);
  const cwd = shadow.of(join(ctx.cwd, ctx.task?.folder ?? '.'));
  const configs = [...new Set(graph.reached.flatMap(({ chain }) => chain.files))];
  const all = await Promise.all(
    steps.map((step) => openWork(ctx, step, !distrusted.includes(step.project))),
  );
  for (const [path, text] of all.flatMap(({ kept }) => Object.entries(kept.outputs ?? {})))
    shadow.write(path, text);

  const times = new Map<string, string>();
  const stale = staleAmong(all, stamper(shadow, configs, times));
  for (const { slot, kept } of stale) await slot.lend(shadow.attach(kept.buildInfo ?? ''));
  const jobs = stale.map((work) => ({
    compiler: work.compiler,
    args: [
      ...projectArgs(ctx, shadow, work),
      ...outputArgs(shadow, work),
      ...checkingFlags(work.compiler, work.slot.buildInfoFile),
    ],
  }));
  const results = await runJobs(ctx, shadow, jobs, cwd);
  const states = new Map<Work, Awaited<ReturnType<typeof stateAfter>>>();
  for (const [index, result] of results.entries()) {
    const work = stale[index];
    if (work) states.set(work, await stateAfter(ctx, shadow, work, { result, cwd }));
  }
  const spoilt = [...states].filter(
    ([{ kept, compiler }, state]) =>
      hasLostSources(kept, state) ||
      (!compiler.library && hasRedirectedImports(kept.buildInfo, state.buildInfo)),
  );
  if (spoilt.length > 0)
    return build(ctx, graph, steps, [...distrusted, ...spoilt.map(([work]) => work.project)]);

  const stamp = stamper(shadow, configs, times);
  for (const [{ slot, project }, state] of states) {
    const { diagnostics = [], files = [] } = state.compilation ?? {};
    const isRepeatable = project.chain.isWhole && !diagnostics.some(missesModule);
    await slot.keep({ ...state, stamp: isRepeatable ? stamp(files) : undefined });
  }
  return all.map((work) => {
    const fresh = states.get(work);
    const { compilation = { diagnostics: [], files: [] }, outputs = {} } = fresh ?? work.kept;
    const isNeeded = graph.upstream.includes(work.project);
    const hasGaps = isNeeded && !!fresh?.isWithheld && work.compiler.library === undefined;
    return { ...work, compilation, outputs: Object.keys(outputs), hasGaps };
  });
}
