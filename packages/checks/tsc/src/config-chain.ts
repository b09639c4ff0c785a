// What a config inherits. `tsc --showConfig` would cost a process for each, and names no parent.
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { FileSystem } from '@sentiness/check-sdk';
import { ancestors, findPackage, hasErrorCode } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import { type Flag, isNamed } from './command-line.js';

// A value of the wrong type is for tsc to report.
const flag = z.catch(z.nullish(z.boolean()), undefined);
const path = z.catch(z.nullish(z.string()), undefined);
const optionsSchema = z.object({
  allowImportingTsExtensions: flag,
  composite: flag,
  declaration: flag,
  noEmit: flag,
  baseUrl: path,
  declarationDir: path,
  outDir: path,
  outFile: path,
  paths: z.catch(z.nullish(z.record(z.string(), z.array(z.string()))), undefined),
});
const configSchema = z.object({
  extends: z.nullish(z.union([z.string(), z.array(z.string())])),
  compilerOptions: z.nullish(optionsSchema),
});

export const OUTPUT_OPTIONS = ['outDir', 'declarationDir', 'outFile'] as const;

type Options = z.infer<typeof optionsSchema> & {
  /** The folder of the config that sets `paths`. */
  pathsFolder?: string;
};

const CONFIG_DIR = /^\$\{configDir\}/;

/** Its paths are absolute. */
export type Chain = {
  /** The config and all that it extends. */
  readonly files: readonly string[];
  readonly options: Options;
  /** False if tsc may find a parent that is not among `files`. */
  readonly isWhole: boolean;
};

function exportedAs(specifier: string, from: string): readonly string[] {
  try {
    return [createRequire(from).resolve(specifier)];
  } catch (error) {
    const absent = ['ERR_PACKAGE_PATH_NOT_EXPORTED', 'ERR_PACKAGE_IMPORT_NOT_DEFINED'];
    if (hasErrorCode(error, 'MODULE_NOT_FOUND', ...absent)) return [];
    throw error;
  }
}

async function candidatesFor(
  fs: FileSystem,
  heir: string,
  parent: string,
): Promise<readonly string[]> {
  const from = dirname(heir);
  const spellings = (base: string): readonly string[] => [base, `${base}.json`];
  if (parent.startsWith('.') || isAbsolute(parent)) return spellings(resolve(from, parent));
  const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(parent) ?? [];
  const home = await findPackage(fs, from, name);
  if (parent.startsWith('#') || home?.manifest.exports) return exportedAs(parent, heir);
  const field = subpath === '' ? home?.manifest.tsconfig : undefined;
  return ancestors(from)
    .map((folder) => join(folder, 'node_modules', parent))
    .flatMap((base) => [
      ...spellings(typeof field === 'string' ? join(base, field) : base),
      join(base, 'tsconfig.json'),
    ]);
}

async function findParent(
  fs: FileSystem,
  heir: string,
  parent: string,
): Promise<string | undefined> {
  for (const file of await candidatesFor(fs, heir, parent)) {
    if (!(await fs.exists(file)) || !(await fs.stat(file)).isFile) continue;
    // As in tsc, only a package's link is followed.
    return parent.startsWith('.') ? file : fs.realpath(file);
  }
  return undefined;
}

/** `heirs` are the configs that led to this one, of which the first is the project's own. */
export async function readChain(
  fs: FileSystem,
  file: string,
  heirs: readonly string[] = [],
): Promise<Chain> {
  const config = await readJsonFile(fs, file, configSchema);
  const parents: Chain[] = [];
  for (const name of [config?.extends ?? []].flat()) {
    const parent = await findParent(fs, file, name);
    parents.push(
      parent === undefined || heirs.includes(parent)
        ? { files: [], options: {}, isWhole: false }
        : await readChain(fs, parent, [...heirs, file]),
    );
  }
  const own: Options = { ...config?.compilerOptions };
  if (own.paths) own.pathsFolder = dirname(file);
  for (const option of [...OUTPUT_OPTIONS, 'baseUrl'] as const) {
    const value = own[option]?.replace(CONFIG_DIR, () => dirname(heirs[0] ?? file));
    if (value !== undefined) own[option] = resolve(dirname(file), value);
  }
  const settings = [...parents.map(({ options }) => options), own].flatMap(Object.entries);
  return {
    files: [file, ...parents.flatMap(({ files }) => files)],
    options: Object.fromEntries(settings.filter(([, value]) => value !== undefined)),
    isWhole: parents.every(({ isWhole }) => isWhole),
  };
}

/** The chain as a call in `folder` overrides it. */
export function withFlags(chain: Chain, flags: readonly Flag[], folder: string): Chain {
  const options = { ...chain.options };
  for (const flag of flags) {
    const [, value] = flag;
    for (const option of OUTPUT_OPTIONS)
      if (isNamed(flag, option))
        options[option] = value && value !== 'null' ? resolve(folder, value) : null;
    for (const option of ['composite', 'declaration', 'noEmit'] as const)
      if (isNamed(flag, option)) options[option] = value === undefined;
  }
  return { ...chain, options };
}

/** Where `paths` and `baseUrl` send an import. */
export function aliasTargets({ files, options }: Chain, specifier: string): readonly string[] {
  const { baseUrl, paths, pathsFolder = '' } = options;
  const targets = Object.entries(paths ?? {}).flatMap(([pattern, all]) => {
    const [start = '', end] = pattern.split('*');
    if (end === undefined) return pattern === specifier ? all : [];
    if (!specifier.startsWith(start) || !specifier.endsWith(end)) return [];
    const middle = specifier.slice(start.length, specifier.length - end.length);
    return all.map((target) => target.replace('*', () => middle));
  });
  return [...targets, ...(baseUrl ? [specifier] : [])]
    .map((target) => target.replace(CONFIG_DIR, () => dirname(files[0] ?? '')))
    .map((target) => resolve(baseUrl ?? pathsFolder, target));
}

export function emitsDeclarations({ composite, declaration, noEmit }: Options): boolean {
  return !noEmit && Boolean(composite || declaration);
}
