// The projects that a task needs, and the order in which they are built.
import { posix } from 'node:path';
import { remember } from '@sentiness/kit';
import { type Builders, isBundled, type Project } from './builders.js';
import type { Packages } from './packages.js';

export type Need = readonly [reader: Project, builder: Project];

export type Graph = {
  /** What the asked projects build on, each after all that it builds on itself. */
  readonly upstream: readonly Project[];
  readonly asked: readonly Project[];
  /** Those that are built before a package that they depend on, as it depends on them too. */
  readonly early: ReadonlySet<Project>;
  /** Those whose output folder another tool fills, which may put more there than tsc does. */
  readonly bundled: ReadonlySet<Project>;
  /** The needs that it has met, or found that it cannot meet. */
  readonly weighed: readonly Need[];
  /** All that it holds, with the configs that only list others. */
  readonly reached: readonly Project[];
};

/** References that lead back to the first of these. */
export type Cycle = { readonly cycle: readonly [Project, ...Project[]] };

type Edges = Map<Project, Project[]>;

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

/** A project builds on what it references, on the packages that tsc can build, and on its `needs`. */
export async function graphOf(
  packages: Packages,
  builders: Builders,
  files: readonly string[],
  needs: readonly Need[],
): Promise<Graph | Cycle> {
  const asked = await Promise.all(files.map((file) => builders.load(file, 'the task')));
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

  const dependencies: Need[] = [];
  const weighed: Need[] = [];
  /** False if tsc cannot stand in for the builder's own tool. */
  const depend = async (project: Project, builder: Project): Promise<boolean> => {
    weighed.push([project, builder]);
    const [own] = await packages.around(posix.dirname(builder.file));
    if (isBundled(own, builder)) {
      // A bundler resolves aliases, whereas tsc leaves them in its declarations.
      if (builder.chain.options.paths) return false;
      bundled.add(builder);
    }
    reached.add(builder);
    if (builder !== project) dependencies.push([project, builder]);
    return true;
  };
  for (const project of reached) {
    for (const file of project.references.filter((one) => !project.circular.includes(one))) {
      const wayBack = link(project, await builders.load(file, `the references of ${project.file}`));
      if (wayBack) return { cycle: [project, ...wayBack] };
    }
    // A package that is imported as source brings its own imports along.
    const sources = new Set((await packages.around(posix.dirname(project.file))).slice(0, 1));
    for (const source of sources) {
      for (const one of await packages.neededBy(source)) {
        const builder = await builders.ofPackage(one);
        if (!builder || !(await depend(project, builder))) sources.add(one);
      }
    }
    for (const [reader, builder] of needs) if (reader === project) await depend(project, builder);
  }
  // Packages may depend on each other, so references have the first word on the order.
  const early = new Set(dependencies.filter(([from, to]) => link(from, to)).map(([from]) => from));
  return {
    asked,
    upstream: buildOrder(edges, needed),
    early,
    bundled,
    weighed,
    reached: [...reached],
  };
}
