import type { ImportFinder } from './import-site.js';
import type { Report } from './report.js';

/** Each module imports the next, and the last imports the first. */
export type Cycle = readonly string[];

type Import = Report['modules'][number]['dependencies'][number];

type Graph = ReadonlyMap<string, readonly string[]>;

/** The shortest way from `start` to `goal`, both included. */
function shortestPath(graph: Graph, start: string, goal: string): readonly string[] | undefined {
  const paths = new Map([[start, [start]]]);
  for (const [module, path] of paths) {
    if (module === goal) return path;
    for (const next of graph.get(module) ?? []) {
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}

/**
 * The imports that break the rule, by module. dependency-cruiser's search overlooks some imports
 * of a tangle, and which ones depends on the files' names. So an import for which it found no cycle
 * is tried too, if its importer, its target and its kind each break the rule elsewhere.
 */
function offendersOf(
  ruleName: string,
  modules: Report['modules'],
): readonly { readonly source: string; readonly imports: readonly Import[] }[] {
  const isFlagged = ({ rules = [] }: Import): boolean =>
    rules.some(({ name }) => name === ruleName);
  const kindOf = ({ dependencyTypes }: Import): string => dependencyTypes.join();
  const flagged = modules.flatMap(({ dependencies }) => dependencies.filter(isFlagged));
  const targets = new Set(flagged.map(({ resolved }) => resolved));
  const kinds = new Set(flagged.map(kindOf));
  const mayBeOverlooked = (one: Import): boolean =>
    one.cycle === undefined && targets.has(one.resolved) && kinds.has(kindOf(one));
  return modules
    .filter(({ dependencies }) => dependencies.some(isFlagged))
    .map(({ source, dependencies }) => ({
      source,
      imports: dependencies.filter((one) => isFlagged(one) || mayBeOverlooked(one)),
    }));
}

/** This order picks among cycles of equal length, so it must not change when a file is renamed. */
async function inLastingOrder(
  source: string,
  targets: readonly string[],
  find: ImportFinder,
): Promise<readonly string[]> {
  const imports = await Promise.all(
    targets.map(async (target) => {
      const site = await find(source, target);
      return { target, names: site?.names ?? '', line: site?.location.startLine ?? 0 };
    }),
  );
  return imports
    .sort((a, b) => a.names.localeCompare(b.names, 'en') || a.line - b.line)
    .map(({ target }) => target);
}

export function membersOf(cycle: Cycle): string {
  return cycle.toSorted().join('\n');
}

/** Each import of a cycle, as the importer and the imported. */
export function stepsOf(cycle: Cycle): readonly (readonly [string, string])[] {
  return cycle.map((from, index) => [from, cycle[(index + 1) % cycle.length] ?? from]);
}

/**
 * The shortest cycle through each import that breaks the rule, once each. dependency-cruiser's own
 * are the first that it comes upon, which are long, and change with any import on the way.
 */
export async function cyclesBreaking(
  ruleName: string,
  modules: Report['modules'],
  find: ImportFinder,
): Promise<readonly Cycle[]> {
  const offenders = offendersOf(ruleName, modules);
  const graph = new Map<string, readonly string[]>();
  for (const { source, imports } of offenders) {
    const targets = imports.map(({ resolved }) => resolved);
    graph.set(source, await inLastingOrder(source, targets, find));
  }
  const isKnown = ({ rules = [] }: Import): boolean =>
    rules.some(({ name, severity }) => name === ruleName && severity === 'ignore');
  const cycles = offenders.flatMap(({ source, imports }) =>
    imports
      .filter((one) => !isKnown(one))
      .map(
        // A rule may forbid just some imports of a cycle, and then those alone do not close it.
        ({ resolved, cycle = [] }) =>
          shortestPath(graph, resolved, source) ?? cycle.map(({ name }) => name),
      ),
  );
  const distinct = new Map(cycles.map((cycle) => [membersOf(cycle), cycle]));
  return [...distinct.values()].filter((cycle) => cycle.length > 0);
}
