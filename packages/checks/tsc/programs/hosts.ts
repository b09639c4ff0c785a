// How the compiler sees the disk.
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { ancestors, remember } from '@sentiness/kit';
import type { Sources } from '@sentiness/kit/programs/sources';
import type * as TS from 'typescript';

/** A `copy` in which the compiler runs, and whose installed packages are links into the `originals`. */
export type Shadow = { readonly copy: string; readonly originals: readonly string[] };

export type Builder = TS.EmitAndSemanticDiagnosticsBuilderProgram;

/** The steps of tsc itself, which the package exports but does not declare. */
type Internals = {
  convertToOptionsWithAbsolutePaths(
    options: TS.CompilerOptions,
    toAbsolute: (path: string) => string,
  ): TS.CompilerOptions;
  performIncrementalCompilation(
    input: TS.IncrementalProgramOptions<Builder> & { readonly system: TS.System },
  ): TS.ExitStatus;
  resolveLibrary(...args: [...Library, TS.CompilerHost, TS.ModuleResolutionCache]): unknown;
};

export type HostMaker = (options: TS.CompilerOptions, system: TS.System) => TS.CompilerHost;

export type TypeScript = typeof TS & Internals;

type Library = [name: string, from: string, options: TS.CompilerOptions];

/** Seen from outside the copy, an installed package's types could not be named in declarations. */
export function inShadow(real: string, shadow: Shadow | undefined): string {
  const original = shadow?.originals.find((folder) => real.startsWith(folder + sep));
  if (!shadow || !original || real.startsWith(shadow.copy + sep)) return real;
  const inCopy = join(shadow.copy, relative(original, real));
  return existsSync(inCopy) ? inCopy : real;
}

/** Its hosts parse a referenced config, and look for a library, once in a request. */
export function hostMaker(ts: TypeScript, sources: Sources): HostMaker {
  const configs = new Map<string, TS.ParsedCommandLine | undefined>();
  const parents = new Map<string, TS.ExtendedConfigCacheEntry>();
  const libraries = ts.createModuleResolutionCache(process.cwd(), String);
  const homes = new Map<string, string>();
  // The search gives the same from all folders that have the same packages above them.
  const homeOf = (from: string): string =>
    remember(homes, dirname(from), () => {
      const home = ancestors(dirname(from)).find((one) => existsSync(join(one, 'node_modules')));
      return join(home ?? dirname(from), 'any.ts').replaceAll(sep, '/');
    });
  sources.begin();
  return (options, system) => {
    const host = ts.createIncrementalCompilerHost(options, system);
    const configHost = { ...system, onUnRecoverableConfigFileDiagnostic: () => undefined };
    // Before 5.3 there is no such mode.
    if (ts.JSDocParsingMode) host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
    host.getParsedCommandLine = (file) => {
      if (!configs.has(file))
        configs.set(file, ts.getParsedCommandLineOfConfigFile(file, {}, configHost, parents));
      return configs.get(file);
    };
    sources.shareWith(host, options);
    const resolveLibrary = (...[name, from, own]: Library): unknown =>
      ts.resolveLibrary(name, homeOf(from), own, host, libraries);
    return Object.assign(host, { resolveLibrary });
  };
}
