import { dirname, join, resolve } from 'node:path';
import {
  ancestors,
  type CheckContext,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { readJsonFile } from '@sentiness/parsers/json-file';
import * as z from 'zod/mini';
import { configFailure } from './compile.js';
import type { Config } from './configs.js';
import { hasNoInputs, parseOutput } from './output.js';
import { TSC } from './tool.js';

const text = z.nullish(z.string());
const texts = z.nullish(z.array(z.string()));
const dependencies = z.optional(z.record(z.string(), z.unknown()));

const optionsSchema = z.object({
  baseUrl: text,
  composite: z.nullish(z.boolean()),
  declarationDir: text,
  outDir: text,
  paths: z.nullish(z.record(z.string(), z.array(z.string()))),
  rootDir: text,
  rootDirs: texts,
  typeRoots: texts,
  types: texts,
});
const shownConfigSchema = z.object({
  compilerOptions: z._default(optionsSchema, {}),
  files: texts,
});
const inheritanceSchema = z.object({
  extends: z.nullish(z.union([z.string(), z.array(z.string())])),
  compilerOptions: z.nullish(z.object({ paths: z.optional(z.unknown()) })),
});
const manifestSchema = z.object({
  name: text,
  main: z.optional(z.unknown()),
  types: text,
  typings: text,
  exports: z.optional(z.unknown()),
  imports: z.optional(z.record(z.string(), z.unknown())),
  dependencies,
  devDependencies: dependencies,
  peerDependencies: dependencies,
});

export type Package = z.infer<typeof manifestSchema> & { readonly folder: string };

/** A config as the compiler understands it. Folders and inputs are absolute. */
export type Project = Config & {
  readonly folder: string;
  readonly inputs: readonly string[];
  /** With all that is inherited. Paths in them start at `folder`. */
  readonly options: z.infer<typeof optionsSchema>;
  /** Where the targets of `options.paths` start. */
  readonly aliasFolder: string;
  readonly package: Package | undefined;
};

async function showConfig(
  ctx: CheckContext,
  file: string,
): Promise<z.infer<typeof shownConfigSchema>> {
  const args = ['-p', resolve(ctx.cwd, file), '--showConfig', '--pretty', 'false'];
  const result = await runTool(ctx, TSC, args);
  if (result.exitCode === 0) return parseJson(shownConfigSchema, result.stdout, `tsc's ${file}`);
  const output = parseOutput(result.stdout);
  if (hasNoInputs(output)) return { compilerOptions: {} };
  if (output.diagnostics.length > 0) throw configFailure(file, output.diagnostics);
  throw toolFailure(TSC.name, `could not read ${file}`, result);
}

/** `paths` start at the config that declares them, which `--showConfig` does not reveal. */
async function folderDeclaringPaths(
  ctx: CheckContext,
  file: string,
  heirs: readonly string[] = [],
): Promise<string | undefined> {
  if (heirs.includes(file)) return undefined;
  const config = await readJsonFile(ctx.fs, file, inheritanceSchema);
  if (config?.compilerOptions?.paths) return dirname(file);
  for (const parent of [config?.extends ?? []].flat().toReversed()) {
    const name = parent.endsWith('.json') ? parent : `${parent}.json`;
    const candidates = parent.startsWith('.')
      ? [resolve(dirname(file), name)]
      : ancestors(dirname(file)).map((folder) => resolve(folder, 'node_modules', name));
    for (const candidate of candidates) {
      if (!(await ctx.fs.exists(candidate))) continue;
      const parentFile = await ctx.fs.realpath(candidate);
      const folder = await folderDeclaringPaths(ctx, parentFile, [...heirs, file]);
      if (folder !== undefined) return folder;
    }
  }
  return undefined;
}

async function enclosingPackage(ctx: CheckContext, from: string): Promise<Package | undefined> {
  for (const folder of ancestors(from)) {
    const manifest = await readJsonFile(ctx.fs, join(folder, 'package.json'), manifestSchema);
    if (manifest !== undefined) return { ...manifest, folder };
  }
  return undefined;
}

export async function loadProject(ctx: CheckContext, config: Config): Promise<Project> {
  const file = resolve(ctx.cwd, config.file);
  const folder = dirname(file);
  const { compilerOptions: options, files } = await showConfig(ctx, config.file);
  const aliasFolder = options.baseUrl ?? (options.paths && (await folderDeclaringPaths(ctx, file)));
  return {
    ...config,
    folder,
    inputs: (files ?? []).map((input) => resolve(folder, input)),
    options,
    aliasFolder: resolve(folder, aliasFolder ?? '.'),
    package: await enclosingPackage(ctx, folder),
  };
}

/** The projects that `project` builds on, directly or not: by reference or as a dependency. */
export function upstreamOf(project: Project, all: readonly Project[]): readonly Project[] {
  const reached = new Set([project]);
  for (const { references, package: own } of reached) {
    const needed = { ...own?.dependencies, ...own?.devDependencies, ...own?.peerDependencies };
    for (const other of all) {
      const name = other.package?.name;
      const isNeeded = typeof name === 'string' && Object.hasOwn(needed, name);
      if (isNeeded || references.includes(other.file)) reached.add(other);
    }
  }
  return [...reached].slice(1);
}
