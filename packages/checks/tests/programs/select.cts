// Chooses the test files to run, by the runner's own module graph.
import fs = require('node:fs');
import path = require('node:path');
import channel = require('./channel.cjs');

/** One of the runner's projects. */
type Project = {
  readonly tests: readonly string[];
  /** What every test depends on: setup files, and the config's imports. */
  readonly shared: readonly string[];
  /** `undefined` if the runner cannot tell, as with a syntax error. */
  readonly importsOf: (file: string, text: string) => Promise<readonly string[] | undefined>;
  /** Finds an import that this runner's graph does not show. */
  readonly unseenImport: RegExp;
};

type Graph = {
  readonly importers: ReadonlyMap<string, readonly string[]>;
  /** Modules that may load anything. */
  readonly opaque: readonly string[];
};

// Data may be imported by one test, and read from the disk by the next.
const CODE = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const INSTALLED = /[/\\]node_modules[/\\]/;
const COMPUTED_IMPORT = /(?<![.\w$])(import|require)\(\s*(?!(['"`])[^'"`$]*\2\s*[,)]|\/[*/])\S/;
const STARTS_PROGRAM =
  /['"](node:)?(child_process|worker_threads|execa|tinyexec|cross-spawn|zx)['"]/;
const TEST_CODE = /(^|[/\\._-])(tests?|specs?)[/\\._-]/;

async function graphOf({ tests, shared, importsOf, unseenImport }: Project): Promise<Graph> {
  const importers = new Map<string, string[]>();
  const opaque: string[] = [];
  const visit = async (id: string, importer?: string): Promise<void> => {
    const file = path.resolve(id);
    const known = importers.get(file);
    if (importer !== undefined) known?.push(importer);
    if (known || INSTALLED.test(file) || !fs.existsSync(file)) return;
    importers.set(file, importer === undefined ? [] : [importer]);
    if (!CODE.test(file)) return;
    const text = fs.readFileSync(file, 'utf8');
    const imports = await importsOf(id, text);
    const startsCode = TEST_CODE.test(path.relative('.', file)) && STARTS_PROGRAM.test(text);
    if (!imports || startsCode || COMPUTED_IMPORT.test(text) || unseenImport.test(text))
      opaque.push(file);
    await Promise.all((imports ?? []).map((next) => visit(next, file)));
  };
  await Promise.all([...tests, ...shared].map((file) => visit(file)));
  return { importers, opaque };
}

function affectedTests(
  project: Project,
  graph: Graph,
  changed: readonly string[],
): readonly string[] {
  const reached = new Set([...changed, ...graph.opaque]);
  for (const file of reached) for (const next of graph.importers.get(file) ?? []) reached.add(next);
  const isReached = (file: string): boolean => reached.has(path.resolve(file));
  return project.shared.some(isReached) ? project.tests : project.tests.filter(isReached);
}

/** The test files to run, for each project. */
async function select(projects: readonly Project[]): Promise<readonly (readonly string[])[]> {
  const { only, changed, isDry } = channel.selection;
  if (changed === undefined) {
    const isWanted = (file: string): boolean => only?.includes(path.resolve(file)) ?? true;
    return projects.map(({ tests }) => tests.filter(isWanted));
  }
  const graphs = await Promise.all(
    projects.map(async (project) => ({ project, graph: await graphOf(project) })),
  );
  const modules = new Set(graphs.flatMap(({ graph }) => [...graph.importers.keys()]));
  const unknown = changed.filter((file) => !CODE.test(file) || !modules.has(file));
  const testFiles = new Set(projects.flatMap(({ tests }) => tests)).size;
  channel.emit({ type: 'graph', testFiles, modules: isDry ? [...modules] : [], unknown });
  return graphs.map(({ project, graph }) => {
    if (isDry) return [];
    return unknown.length > 0 ? project.tests : affectedTests(project, graph, changed);
  });
}

export = select;
