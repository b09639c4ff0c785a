import type { Report } from './report.js';

/** Each module imports the next, and the last imports the first. */
export type Cycle = readonly string[];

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

export function membersOf(cycle: Cycle): string {
  return cycle.toSorted().join('\n');
}

/**
 * The shortest cycle through each import that breaks the rule, once each. dependency-cruiser's own
 * are the first that it comes upon, which are long, and change with any import on the way.
 */
export function cyclesBreaking(ruleName: string, modules: Report['modules']): readonly Cycle[] {
  const offenders = modules.map(({ source, dependencies }) => ({
    source,
    imports: dependencies.filter(({ rules }) => rules?.some(({ name }) => name === ruleName)),
  }));
  const graph: Graph = new Map(
    offenders.map(({ source, imports }) => [
      source,
      imports.map(({ resolved }) => resolved).sort(),
    ]),
  );
  const cycles = offenders.flatMap(({ source, imports }) =>
    imports.map(
      // A rule may forbid just some imports of a cycle, and then those alone do not close it.
      ({ resolved, cycle = [] }) =>
        shortestPath(graph, resolved, source) ?? cycle.map(({ name }) => name),
    ),
  );
  const distinct = new Map(cycles.map((cycle) => [membersOf(cycle), cycle]));
  return [...distinct.values()].filter((cycle) => cycle.length > 0);
}
