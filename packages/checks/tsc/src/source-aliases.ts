import { dirname, join, relative, resolve, sep } from 'node:path';
import { ancestors, isRecord } from '@sentiness/kit';
import type { Package, Project } from './project.js';

/** An entry of `paths`: an import specifier, which may hold a `*`, and the files to try for it. */
export type Alias = readonly [specifier: string, targets: readonly string[]];

function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/** Without `rootDir`, output mirrors the config's folder or the inputs' one, by tsc's version. */
function sourceFolders({ folder, inputs, options }: Project): readonly string[] {
  if (options.rootDir) return [resolve(folder, options.rootDir)];
  const emitting = inputs.filter((input) => !/\.d\.[cm]?ts$/.test(input));
  const shared = ancestors(dirname(emitting[0] ?? folder)).find((ancestor) =>
    emitting.every((input) => isWithin(ancestor, input)),
  );
  return [folder, shared ?? folder];
}

/** The source files from which one of `projects` might build the file `built`. */
function sourcesOf(built: string, projects: readonly Project[]): readonly string[] {
  // tsc itself goes from `x.js` to `x.ts` or `x.tsx`.
  const script = built.replace(/\.d\.([cm]?)ts$/, '.$1js');
  return projects.flatMap((project) =>
    [project.options.declarationDir, project.options.outDir]
      .flatMap((output) => (output ? [resolve(project.folder, output)] : []))
      .filter((output) => isWithin(output, built))
      .flatMap((output) =>
        sourceFolders(project).map((source) => join(source, relative(output, script))),
      ),
  );
}

/** Every path in a value of `exports` or `imports`, under whichever condition. */
function targetsIn(value: unknown): readonly string[] {
  if (typeof value === 'string') return [value];
  const nested = isRecord(value) ? Object.values(value) : value;
  return Array.isArray(nested) ? nested.flatMap(targetsIn) : [];
}

function subpathsOf({ exports, types, typings, main }: Package): Readonly<Record<string, unknown>> {
  if (exports === undefined) return { '.': [types, typings, main] };
  const hasSubpaths = isRecord(exports) && Object.keys(exports).some((key) => key.startsWith('.'));
  return hasSubpaths ? exports : { '.': exports };
}

/** A package without `exports` can be entered anywhere, as in `money/dist/round.js`. */
function deepImportsOf(own: Package, { folder, options }: Project): readonly Alias[] {
  if (own.exports !== undefined || !options.outDir) return [];
  const pattern = relative(own.folder, resolve(folder, options.outDir, '*')).replaceAll(sep, '/');
  return [[`${own.name}/${pattern}`, [pattern]]];
}

/** Leads imports of a project's package to its sources, where they would reach built files. */
export function packageAliases(project: Project): readonly Alias[] {
  const own = project.package;
  if (own === undefined) return [];
  const exported = Object.entries(subpathsOf(own)).map(
    ([subpath, value]): Alias => [own.name + subpath.slice(1), targetsIn(value)],
  );
  const internal = Object.entries(own.imports ?? {}).map(
    ([specifier, value]): Alias => [specifier, targetsIn(value)],
  );
  return [...(own.name ? [...exported, ...deepImportsOf(own, project)] : []), ...internal]
    .map(
      ([specifier, targets]): Alias => [
        specifier,
        targets.flatMap((target) => sourcesOf(resolve(own.folder, target), [project])),
      ],
    )
    .filter(([, sources]) => sources.length > 0);
}

/** A project's own `paths`, made absolute, with sources ahead of what `upstream` builds. */
export function declaredAliases(project: Project, upstream: readonly Project[]): readonly Alias[] {
  return Object.entries(project.options.paths ?? {}).map(([specifier, targets]) => [
    specifier,
    targets
      .map((target) => resolve(project.aliasFolder, target))
      .flatMap((target) => [...sourcesOf(target, upstream), target]),
  ]);
}
