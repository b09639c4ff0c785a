import { availableParallelism } from 'node:os';
import { resolve, sep } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  type Inspection,
  type Problem,
} from '@sentiness/check-sdk';
import pMap from 'p-map';
import { type Compilation, compile } from './compile.js';
import { type Config, findConfigs, ROOT_CONFIG } from './configs.js';
import { type Diagnostic, formatDiagnostic } from './output.js';
import { loadProject, type Project, upstreamOf } from './project.js';
import { readsBuiltFiles, writeStandIn } from './stand-in.js';

// Each compiler can take a gigabyte.
const MAX_COMPILERS = 4;

/** The files that `project` loads, but that another project's options are meant for. */
function foreignFiles(project: Project, all: readonly Project[]): ReadonlySet<string> {
  const inputsOf = (projects: readonly Project[]): string[] =>
    projects.flatMap(({ inputs }) => inputs);
  // Such a root is there for the packages to extend, and takes in their files by accident.
  const isCatchAll = project.file === ROOT_CONFIG && !project.namesInputs;
  if (isCatchAll) return new Set(inputsOf(all.filter((other) => other !== project)));
  const own = new Set(project.inputs);
  return new Set(inputsOf(upstreamOf(project, all)).filter((file) => !own.has(file)));
}

async function compileAmong(
  ctx: CheckContext,
  project: Project,
  all: readonly Project[],
): Promise<Compilation | undefined> {
  if (project.inputs.length === 0) return undefined;
  const upstream = upstreamOf(project, all);
  const runnableConfig = readsBuiltFiles(project, upstream)
    ? await writeStandIn(ctx, project, upstream)
    : resolve(ctx.cwd, project.file);
  const compilation = await compile(ctx, project.file, runnableConfig);
  const foreign = foreignFiles(project, all);
  const isOwn = ({ place }: Diagnostic): boolean =>
    place === undefined || !foreign.has(resolve(ctx.cwd, place.file));
  return compilation && { ...compilation, diagnostics: compilation.diagnostics.filter(isOwn) };
}

async function compileAll(
  ctx: CheckContext,
  configs: readonly Config[],
): Promise<readonly (Compilation | undefined)[]> {
  const [first, second] = configs;
  if (first && !second) return [await compile(ctx, first.file, resolve(ctx.cwd, first.file))];
  const limit = { concurrency: Math.min(availableParallelism(), MAX_COMPILERS) };
  const projects = await pMap(configs, (config) => loadProject(ctx, config), limit);
  return pMap(projects, (project) => compileAmong(ctx, project, projects), limit);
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

/** Checks every project, and reports an error that several of them share once. */
export async function typeCheck(
  ctx: CheckContext,
  namedConfigs: readonly string[] | undefined,
): Promise<Inspection> {
  const configs = await findConfigs(ctx, namedConfigs);
  const compilations = (await compileAll(ctx, configs)).filter((each) => each !== undefined);
  if (compilations.length === 0) {
    const names = configs.map(({ file }) => file).join(', ');
    throw new CheckFailure(`tsc found no files to check. Mend "include" or "files" in ${names}.`);
  }
  const diagnostics = compilations.flatMap((compilation) => compilation.diagnostics);
  const distinct = new Map(diagnostics.map((each) => [JSON.stringify(each), each]));
  const syntaxError = compilations.find((each) => each.syntaxError)?.syntaxError;
  return {
    problems: Array.from(distinct.values(), (diagnostic) => toProblem(ctx, diagnostic)),
    incompleteReason:
      syntaxError && `tsc checks no types until this is mended: ${formatDiagnostic(syntaxError)}`,
  };
}
