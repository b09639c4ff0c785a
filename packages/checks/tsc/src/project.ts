import { dirname, join, resolve } from 'node:path';
import { type CheckContext, parseJson, runTool, toolFailure } from '@sentiness/check-sdk';
import { ancestors } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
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

export type PackagedConfig = Config & { readonly package: Package | undefined };

/** A config as the compiler understands it. Folders and inputs are absolute. */
export type Project = PackagedConfig & {
  readonly folder: string;
  readonly inputs: readonly string[];
  /** With all that is inherited. Paths in them start at `folder`. */
  readonly options: z.infer<typeof optionsSchema>;
  /** Where the targets of `options.paths` start. */
  readonly aliasFolder: string;
};

async function showConfig(
  ctx: CheckContext,
  file: string,
): Promise<z.infer<typeof shownConfigSchema>> {
  const args = ['-p', resolve(ctx.cwd, file), '--showConfig', '--pretty', 'false'];
  const result = await runTool(ctx, TSC, args, { cwd: ctx.cwd, isShared: true });
  if (result.exitCode === 0) return parseJson(shownConfigSchema, result.stdout, `tsc's ${file}`);
  const output = parseOutput(result.stdout);
  if (hasNoInputs(output)) return { compilerOptions: {} };
  if (output.diagnostics.length > 0) throw configFailure(file, output.diagnostics);
  throw toolFailure(TSC.name, `could not read ${file}`, result);
}

/** A config and all that it extends, each before those that it overrules. */
export async function configChain(
  ctx: CheckContext,
  file: string,
  heirs: readonly string[] = [],
): Promise<readonly { readonly file: string; readonly hasPaths: boolean }[]> {
  if (heirs.includes(file)) return [];
  const config = await readJsonFile(ctx.fs, file, inheritanceSchema);
  const chain = [{ file, hasPaths: Boolean(config?.compilerOptions?.paths) }];
  for (const parent of [config?.extends ?? []].flat().toReversed()) {
    const names = parent.endsWith('.json')
      ? [parent]
      : [`${parent}.json`, `${parent}/tsconfig.json`];
    const folders = parent.startsWith('.')
      ? [dirname(file)]
      : ancestors(dirname(file)).map((folder) => join(folder, 'node_modules'));
    for (const candidate of folders.flatMap((folder) =>
      names.map((name) => resolve(folder, name)),
    )) {
      if (!(await ctx.fs.exists(candidate))) continue;
      chain.push(...(await configChain(ctx, await ctx.fs.realpath(candidate), [...heirs, file])));
    }
  }
  return chain;
}

async function enclosingPackage(ctx: CheckContext, from: string): Promise<Package | undefined> {
  for (const folder of ancestors(from)) {
    const manifest = await readJsonFile(ctx.fs, join(folder, 'package.json'), manifestSchema);
    if (manifest !== undefined) return { ...manifest, folder };
  }
  return undefined;
}

export async function withPackage(ctx: CheckContext, config: Config): Promise<PackagedConfig> {
  return {
    ...config,
    package: await enclosingPackage(ctx, dirname(resolve(ctx.cwd, config.file))),
  };
}

export async function loadProject(ctx: CheckContext, config: PackagedConfig): Promise<Project> {
  const file = resolve(ctx.cwd, config.file);
  const folder = dirname(file);
  const { compilerOptions: options, files } = await showConfig(ctx, config.file);
  // `paths` start at the config that declares them, which `--showConfig` does not reveal.
  const declaring =
    options.paths && (await configChain(ctx, file)).find(({ hasPaths }) => hasPaths);
  const aliasFolder = options.baseUrl ?? (declaring && dirname(declaring.file));
  return {
    ...config,
    folder,
    inputs: (files ?? []).map((input) => resolve(folder, input)),
    options,
    aliasFolder: resolve(folder, aliasFolder ?? '.'),
  };
}

/** The projects that `project` builds on, directly or not: by reference or as a dependency. */
export function upstreamOf(
  project: PackagedConfig,
  all: readonly PackagedConfig[],
): readonly PackagedConfig[] {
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
