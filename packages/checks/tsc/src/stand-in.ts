import { join, parse, resolve } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { ancestors, type JsonObject, sha256 } from '@sentiness/kit';
import type { Project } from './project.js';
import { type Alias, declaredAliases, packageAliases } from './source-aliases.js';

function toPaths(aliases: readonly Alias[]): JsonObject {
  const paths = new Map<string, readonly string[]>();
  for (const [specifier, targets] of aliases) {
    paths.set(specifier, [...new Set([...(paths.get(specifier) ?? []), ...targets])]);
  }
  return Object.fromEntries(paths);
}

/** tsc looks for `types` upward from the config, and the stand-in lies outside the project. */
function typeRootsOf({ folder, options }: Project): readonly string[] {
  if (options.typeRoots) return options.typeRoots.map((root) => resolve(folder, root));
  const packageFolders = ancestors(folder).map((ancestor) => join(ancestor, 'node_modules'));
  const typeFolders = packageFolders.map((packages) => join(packages, '@types'));
  // Unless `types` names them, every package in a type root is loaded.
  const areTypesNamed = options.types && !options.types.includes('*');
  return areTypesNamed ? [...typeFolders, ...packageFolders] : typeFolders;
}

/** Whether tsc, left alone, would read what `upstream` last built, which may be stale or absent. */
export function readsBuiltFiles(project: Project, upstream: readonly Project[]): boolean {
  return project.references.length > 0 || upstream.flatMap(packageAliases).length > 0;
}

/** Writes a config that checks `project` against the sources of `upstream`, and gives its path. */
export async function writeStandIn(
  ctx: CheckContext,
  project: Project,
  upstream: readonly Project[],
): Promise<string> {
  const { folder, options } = project;
  const aliases = [project, ...upstream].flatMap((each) => [
    ...declaredAliases(each, upstream),
    ...packageAliases(each),
  ]);
  // `references` are not inherited, which is the point.
  const config = {
    extends: resolve(ctx.cwd, project.file),
    files: project.inputs,
    include: [],
    compilerOptions: {
      composite: false,
      declaration: options.composite || undefined,
      rootDir: parse(folder).root,
      paths: toPaths(aliases),
      typeRoots: typeRootsOf(project),
      // Restated, because a `${configDir}` in them would now mean the stand-in's folder.
      baseUrl: options.baseUrl && resolve(folder, options.baseUrl),
      rootDirs: options.rootDirs?.map((root) => resolve(folder, root)),
    },
  };
  const path = join(await ctx.folders.scratch(), `${sha256(project.file)}.json`);
  await ctx.fs.writeFile(path, JSON.stringify(config));
  return path;
}
