import { resolve, sep } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  type Inspection,
  type Problem,
} from '@sentiness/check-sdk';
import { allEnded, createLimiter } from '@sentiness/kit';
import { type Compilation, compile } from './compile.js';
import { configChain } from './config-chain.js';
import { configFileOf, findConfigs, ROOT_CONFIG } from './configs.js';
import { type Diagnostic, formatDiagnostic } from './output.js';
import { loadProject, type PackagedConfig, upstreamOf, withPackage } from './project.js';
import { readsBuiltFiles, writeStandIn } from './stand-in.js';

// Each is read by a compiler of its own.
const CONFIGS_AT_ONCE = 4;
// An import that leads nowhere leaves no file to watch.
const MISSING_MODULE = /^TS(2307|7016)$/;

/** What a config's compilation found, and the other configs that had a say in it. */
type Checked = {
  readonly compilation: Compilation | undefined;
  readonly others: readonly PackagedConfig[];
};

async function compileAmong(
  ctx: CheckContext,
  config: PackagedConfig,
  all: readonly PackagedConfig[],
): Promise<Checked> {
  const file = resolve(ctx.cwd, config.file);
  const upstream = upstreamOf(config, all);
  // Such a root is there for the packages to extend, and takes in their files by accident.
  const isCatchAll = config.file === ROOT_CONFIG && !config.namesInputs;
  const others = isCatchAll ? all.filter((other) => other !== config) : upstream;
  const alone = others.length === 0 && (await compile(ctx, config.file, file));
  if (alone) return { compilation: alone, others };

  const project = await loadProject(ctx, config);
  if (project.inputs.length === 0) return { compilation: undefined, others: [] };
  const limit = createLimiter(CONFIGS_AT_ONCE);
  const loaded = await allEnded(others.map((other) => limit(() => loadProject(ctx, other))));
  const sources = upstream.flatMap((one) => loaded.filter((other) => other.file === one.file));
  const runnable = readsBuiltFiles(project, sources)
    ? await writeStandIn(ctx, project, sources)
    : file;
  const compilation = await compile(ctx, config.file, runnable);
  if (compilation === undefined) {
    throw new CheckFailure(`tsc gave no report on ${config.file}. Run it by hand to see why.`);
  }

  // These are loaded here too, but another project's options are meant for them.
  const own = new Set(isCatchAll ? [] : project.inputs);
  const foreign = new Set(
    loaded.flatMap(({ inputs }) => inputs).filter((input) => !own.has(input)),
  );
  const isOwn = ({ place }: Diagnostic): boolean =>
    place === undefined || !foreign.has(resolve(ctx.cwd, place.file));
  const diagnostics = compilation.diagnostics.filter(isOwn);
  return { compilation: { ...compilation, diagnostics }, others };
}

/** One config may be empty, as a solution is, but not all of them. */
async function refuseAllEmpty(ctx: CheckContext, all: readonly PackagedConfig[]): Promise<void> {
  for (const config of all) {
    if ((await loadProject(ctx, config)).inputs.length > 0) return;
  }
  const names = all.map(({ file }) => file).join(', ');
  throw new CheckFailure(`tsc found no files to check. Fix "include" or "files" in ${names}.`);
}

function toProblem(ctx: CheckContext, { code, message, place }: Diagnostic): Problem {
  const withoutRoot = (text: string, root: string): string =>
    text.replaceAll(`${root.replaceAll(sep, '/')}/`, '');
  // In a copy of the project, the real path of an installed file leads back to the original.
  const file = place?.file.replace(/^(?:.*\/)?node_modules\//, 'node_modules/') ?? ROOT_CONFIG;
  return {
    ruleId: code,
    severity: 'error',
    message: [ctx.cwd, ctx.projectRoot].reduce(withoutRoot, message),
    location: { file, startLine: place?.line, startColumn: place?.column },
  };
}

/** Checks the task's config against the sources of the projects that it builds on. */
export async function typeCheck(
  ctx: CheckContext,
  namedConfigs: readonly string[] | undefined,
): Promise<Inspection> {
  const all = await Promise.all(
    (await findConfigs({ ...ctx, requested: [] }, namedConfigs)).map((one) =>
      withPackage(ctx, one),
    ),
  );
  const file = configFileOf(ctx.task);
  const config = all.find((one) => one.file === file);
  if (config === undefined) throw new CheckFailure(`${file} changed during the run. Run it again.`);

  const { compilation, others } = await compileAmong(ctx, config, all);
  if (compilation === undefined) await refuseAllEmpty(ctx, all);
  const { diagnostics = [], files = [], syntaxError } = compilation ?? {};
  const consulted = compilation ? [config, ...others] : all;
  const chains = await Promise.all(
    consulted.map((one) => configChain(ctx, resolve(ctx.cwd, one.file))),
  );
  const configs = chains.flat();
  const areInputsKnown =
    configs.every(({ areParentsKnown }) => areParentsKnown) &&
    !diagnostics.some(({ code }) => MISSING_MODULE.test(code));
  return {
    problems: diagnostics.map((diagnostic) => toProblem(ctx, diagnostic)),
    incompleteReason:
      syntaxError && `tsc checks no types until this is fixed: ${formatDiagnostic(syntaxError)}`,
    inputs: areInputsKnown ? [...files, ...[...all, ...configs].map((one) => one.file)] : undefined,
  };
}
