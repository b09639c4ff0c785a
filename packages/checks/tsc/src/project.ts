import { dirname, join, resolve } from 'node:path';
import { type CheckContext, parseJson, runTool, toolFailure } from '@sentiness/check-sdk';
import { ancestors } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import { configFailure } from './compile.js';
import { configChain } from './config-chain.js';
import { type Config, taskFor } from './configs.js';
import { hasNoInputs, parseOutput } from './output.js';
import { TSC } from './tool.js';

const text = z.nullish(z.string());
const texts = z.nullish(z.array(z.string()));
// npm and tsc pass over a field of another shape.
const field = z.catch(text, undefined);
const section = z.catch(z.optional(z.record(z.string(), z.unknown())), undefined);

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
const manifestSchema = z.object({
  name: field,
  main: z.optional(z.unknown()),
  types: field,
  typings: field,
  exports: z.optional(z.unknown()),
  imports: section,
  dependencies: section,
  devDependencies: section,
  peerDependencies: section,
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
  config: Config,
): Promise<z.infer<typeof shownConfigSchema>> {
  const { file } = config;
  const args = ['-p', resolve(ctx.cwd, file), '--showConfig', '--pretty', 'false'];
  // Another package's compiler may not know its options.
  const atHome = { ...ctx, task: taskFor(config) };
  const result = await runTool(atHome, TSC, args, { cwd: ctx.cwd, isShared: true });
  if (result.exitCode === 0) return parseJson(shownConfigSchema, result.stdout, `tsc's ${file}`);
  const output = parseOutput(result.stdout);
  if (hasNoInputs(output)) return { compilerOptions: {} };
  if (output.diagnostics.length > 0) throw configFailure(file, output.diagnostics);
  throw toolFailure(TSC.name, `could not read ${file}`, result);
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
  const { compilerOptions: options, files } = await showConfig(ctx, config);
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
