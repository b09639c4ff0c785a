// The projects that a task needs, and the order in which they are built.
import { posix, resolve } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { isUnder, projectPath, remember } from '@sentiness/kit';
import { type Chain, readChain } from './config-chain.js';
import { type Config, ROOT_CONFIG, readConfig } from './configs.js';
import type { Package, Packages } from './packages.js';

export type Project = Config & { readonly chain: Chain };

export type Graph = {
  /** What the asked projects build on, each after all that it builds on itself. */
  readonly upstream: readonly Project[];
  readonly asked: readonly Project[];
  /** Those that are built before a package that they depend on, as it depends on them too. */
  readonly early: ReadonlySet<Project>;
  /** Those whose output folder another tool fills, which may put more there than tsc does. */
  readonly bundled: ReadonlySet<Project>;
  /** Every config that had a say. */
  readonly consulted: readonly Project[];
};

/** References that lead back to the first of these. */
export type Cycle = { readonly cycle: readonly [Project, ...Project[]] };

type Edges = Map<Project, Project[]>;
type Load = (file: string, namedBy: string) => Promise<Project>;

const PLAIN_BUILD = /^(?!.*tsc-alias).*\b(tsc|tsgo)(?!.*--noEmit)(\s|$)/i;

function isBundled({ scripts: { build } }: Package, { chain }: Project): boolean {
  return typeof build === 'string' && (chain.options.noEmit === true || !PLAIN_BUILD.test(build));
}

/** The package's config into whose output its entry points lead. */
async function builderOf(
  ctx: CheckContext,
  own: Package,
  load: Load,
): Promise<Project | undefined> {
  const isConfig = (file: string): boolean =>
    posix.dirname(file) === own.folder && /^tsconfig.*\.json$/.test(posix.basename(file));
  const rank = (file: string): number =>
    ['tsconfig.build.json', 'tsconfig.lib.json', ROOT_CONFIG].indexOf(posix.basename(file)) >>> 0;
  const files = ctx.projectFiles.filter(isConfig).sort((a, b) => rank(a) - rank(b));
  for (const file of own.entries.length > 0 ? files : []) {
    const project = await load(file, 'the workspace');
    const { outDir, declarationDir, paths } = project.chain.options;
    const output = declarationDir ?? outDir;
    const folder = output ? projectPath(ctx.cwd, output) : own.folder;
    const isEntered = folder !== own.folder && own.entries.some((entry) => isUnder(folder, entry));
    // A bundler resolves aliases, whereas tsc leaves them in its declarations.
    if (isEntered && !project.isSolution)
      return paths && isBundled(own, project) ? undefined : project;
  }
  return undefined;
}

/** The way from one project to another, without its end. */
function wayBetween(
  edges: Edges,
  from: Project,
  to: Project,
  seen = new Set<Project>(),
): readonly Project[] | undefined {
  if (from === to) return [];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of edges.get(from) ?? []) {
    const rest = wayBetween(edges, next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

function buildOrder(edges: Edges, wanted: Iterable<Project>): readonly Project[] {
  const order = new Set<Project>();
  const visit = (project: Project): void => {
    if (order.has(project)) return;
    for (const needed of edges.get(project) ?? []) visit(needed);
    order.add(project);
  };
  for (const project of wanted) visit(project);
  return [...order].filter(({ isSolution }) => !isSolution);
}

/** A project builds on what it references, and on the packages that it needs and tsc can build. */
export async function graphOf(
  ctx: CheckContext,
  packages: Packages,
  files: readonly string[],
): Promise<Graph | Cycle> {
  const loaded = new Map<string, Promise<Project>>();
  const load: Load = (file, namedBy) =>
    remember(loaded, file, async () => ({
      ...(await readConfig(ctx, file, namedBy)),
      chain: await readChain(ctx.fs, resolve(ctx.cwd, file)),
    }));
  const builders = new Map<Package, Promise<Project | undefined>>();
  const asked = await Promise.all(files.map((file) => load(file, 'the task')));
  const reached = new Set(asked);
  const needed = new Set<Project>();
  const bundled = new Set<Project>();
  const edges: Edges = new Map();
  const link = (from: Project, to: Project): readonly Project[] | undefined => {
    reached.add(to);
    needed.add(to);
    const wayBack = wayBetween(edges, to, from);
    if (wayBack === undefined) remember(edges, from, () => []).push(to);
    return wayBack;
  };

  const dependencies: (readonly [from: Project, to: Project])[] = [];
  for (const project of reached) {
    for (const file of project.references.filter((one) => !project.circular.includes(one))) {
      const wayBack = link(project, await load(file, `the references of ${project.file}`));
      if (wayBack) return { cycle: [project, ...wayBack] };
    }
    // A package that is imported as source brings its own imports along.
    const sources = new Set((await packages.around(posix.dirname(project.file))).slice(0, 1));
    for (const source of sources) {
      for (const one of await packages.neededBy(source)) {
        const builder = await remember(builders, one, () => builderOf(ctx, one, load));
        if (builder === undefined) sources.add(one);
        if (builder === undefined || builder === project) continue;
        if (isBundled(one, builder)) bundled.add(builder);
        reached.add(builder);
        dependencies.push([project, builder]);
      }
    }
  }
  // Packages may depend on each other, so references have the first word on the order.
  const early = new Set(dependencies.filter(([from, to]) => link(from, to)).map(([from]) => from));
  const consulted = await Promise.all(loaded.values());
  return { asked, upstream: buildOrder(edges, needed), early, bundled, consulted };
}
