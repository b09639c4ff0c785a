// Does what `tsc -p` would for each of several command lines, and keeps what spares work the next time.
// For TypeScript 5 and 6, whose API will not change again.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { ancestors, remember } from '@sentiness/kit';
import type { Disk } from '@sentiness/kit/programs/disk';
import { Ledger } from '@sentiness/kit/programs/ledger';
import { serve } from '@sentiness/kit/programs/serve';
import { Sources } from '@sentiness/kit/programs/sources';
import type * as TS from 'typescript';
import { mindNewReferences } from './builder-state.js';

export type Request = {
  /** The folder of the package. */
  readonly typescript: string;
  readonly commandLines: readonly (readonly string[])[];
  /** False if nothing of this run will be used again. */
  readonly isKept: boolean;
  /** The compiler may run in a `copy`, whose installed packages are links into the `originals`. */
  readonly shadow?: { readonly copy: string; readonly originals: readonly string[] } | undefined;
};

type Builder = TS.EmitAndSemanticDiagnosticsBuilderProgram;

/** What is kept of a command line's last run. */
type Memory = {
  /** All that it took to find the files. While that is current, so are `config` and the imports. */
  readonly ledger: Ledger;
  readonly config: TS.ParsedCommandLine;
  readonly builder: Builder;
};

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

type HostMaker = (options: TS.CompilerOptions, system: TS.System) => TS.CompilerHost;

type Library = [name: string, from: string, options: TS.CompilerOptions];

type Emit = (
  file: undefined,
  write: undefined,
  token: undefined,
  onlyDeclarations: boolean,
  transformers: undefined,
  despiteErrors: boolean,
) => TS.EmitResult;

/** Seen from outside the copy, an installed package's types could not be named in declarations. */
function inShadow(real: string, shadow: Request['shadow']): string {
  const original = shadow?.originals.find((folder) => real.startsWith(folder + sep));
  if (!shadow || !original || real.startsWith(shadow.copy + sep)) return real;
  const inCopy = join(shadow.copy, relative(original, real));
  return existsSync(inCopy) ? inCopy : real;
}

class Compiler {
  readonly #ts: typeof TS & Internals;
  readonly #disk: Disk;
  readonly #sources: Sources;
  readonly #memories = new Map<string, Memory>();

  constructor(folder: string, disk: Disk) {
    this.#ts = createRequire(join(folder, 'package.json'))(folder);
    this.#disk = disk;
    this.#sources = new Sources(this.#ts, disk);
  }

  answer({ commandLines, isKept, shadow }: Request): object {
    const ts = this.#ts;
    const hostFor = this.#hostMaker();
    const realpath = (path: string): string =>
      inShadow(resolve(ts.sys.realpath?.(path) ?? path), shadow);
    return commandLines.map((commandLine) => {
      const printed: string[] = [];
      const write = (text: string): void => void printed.push(text);
      const system = { ...ts.sys, realpath, write, getCurrentDirectory: () => process.cwd() };
      const { exitCode, ledger } = this.#compile(commandLine, system, hostFor, isKept);
      process.exitCode = exitCode;
      return {
        exitCode,
        stdout: printed.join(''),
        consulted: shadow ? undefined : ledger.consulted(),
      };
    });
  }

  /** Its hosts parse a referenced config, and look for a library, once in a request. */
  #hostMaker(): HostMaker {
    const ts = this.#ts;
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
    this.#sources.begin();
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
      this.#sources.shareWith(host, options);
      const resolveLibrary = (...[name, from, own]: Library): unknown =>
        ts.resolveLibrary(name, homeOf(from), own, host, libraries);
      return Object.assign(host, { resolveLibrary });
    };
  }

  #compile(
    commandLine: readonly string[],
    system: TS.System,
    hostFor: HostMaker,
    isKept: boolean,
  ): { readonly exitCode: TS.ExitStatus; readonly ledger: Ledger } {
    const ts = this.#ts;
    const report = (diagnostic: TS.Diagnostic): void => {
      const places = { ...system, getCanonicalFileName: String, getNewLine: () => '\n' };
      system.write(ts.formatDiagnostic(diagnostic, places));
    };
    const { options, errors } = ts.parseCommandLine(commandLine);
    errors.forEach(report);
    const flags = ts.convertToOptionsWithAbsolutePaths(options, (path) =>
      resolve(path).replaceAll(sep, '/'),
    );
    const { tsBuildInfoFile, ...lasting } = flags;
    const name = JSON.stringify(lasting);
    const last = this.#memories.get(name);
    this.#memories.delete(name);
    const current = last?.ledger.isCurrent() ? last : undefined;
    const ledger = current?.ledger ?? new Ledger();

    const exitCode = this.#disk.heardBy(isKept ? ledger.note : undefined, () => {
      const configHost = { ...system, onUnRecoverableConfigFileDiagnostic: report };
      const config =
        current?.config ??
        ts.getParsedCommandLineOfConfigFile(String(flags.project), flags, configHost);
      if (config === undefined || errors.length > 0)
        return ts.ExitStatus.InvalidProject_OutputsSkipped;
      if (tsBuildInfoFile) config.options.tsBuildInfoFile = tsBuildInfoFile;
      const host = hostFor(config.options, system);
      const builder = this.#builderFor(config, host, last?.builder, current !== undefined);
      if (isKept) this.#memories.set(name, { ledger, config, builder });
      return this.#check(builder, host, system);
    });
    ledger.settle();
    return { exitCode, ledger };
  }

  #builderFor(
    config: TS.ParsedCommandLine,
    host: TS.CompilerHost,
    last: Builder | undefined,
    isCurrent: boolean,
  ): Builder {
    const ts = this.#ts;
    const { options, fileNames: rootNames, projectReferences = [] } = config;
    const configFileParsingDiagnostics = ts.getConfigFileParsingDiagnostics(config);
    const oldProgram = isCurrent && this.#sources.canReuseImports ? last?.getProgram() : undefined;
    const program = ts.createProgram({
      ...{ rootNames, options, projectReferences, configFileParsingDiagnostics, host },
      ...(oldProgram && { oldProgram }),
    });
    // What was emitted lies with the caller, and only the state that lies beside it is sure to match.
    const earlier = options.noEmit ? last : undefined;
    const old = earlier ?? ts.readBuilderProgram(options, host);
    const builder = ts.createEmitAndSemanticDiagnosticsBuilderProgram(
      program,
      host,
      old,
      configFileParsingDiagnostics,
    );
    if (old) mindNewReferences(builder, old);
    // The stored state serves the next worker even if it is a few edits old.
    if (earlier && isCurrent) builder.emit = () => ({ emitSkipped: true, diagnostics: [] });
    const { getSemanticDiagnostics, emit } = builder;
    // Scripts are emitted only for the JSON files that come with them.
    if (
      !options.noEmit &&
      !program.getSourceFiles().some(({ fileName }) => fileName.endsWith('.json'))
    )
      builder.emit = (file, write) => emit(file, write, undefined, true);
    const token = {
      isCancellationRequested: () => false,
      throwIfCancellationRequested: () => this.#disk.onProgress(),
    };
    builder.getSemanticDiagnostics = (file) => getSemanticDiagnostics(file, token);
    return builder;
  }

  #check(builder: Builder, host: TS.CompilerHost, system: TS.System): TS.ExitStatus {
    const ts = this.#ts;
    const options = builder.getCompilerOptions();
    // With no file of state named, it reads none for a builder that it will not make.
    const input = {
      system,
      host,
      options: { pretty: false },
      rootNames: [],
      createProgram: () => builder,
    };
    const status = ts.performIncrementalCompilation(input);
    // tsc withholds the declarations of a file that has errors in them, and importers then see `any`.
    if (status === ts.ExitStatus.DiagnosticsPresent_OutputsSkipped && !options.noEmit) {
      const emit: Emit = builder.getProgram().emit;
      const forced = emit(undefined, undefined, undefined, true, undefined, true);
      for (const file of forced.emittedFiles ?? []) system.write(`TSFILE: ${file}\n`);
    }
    return status;
  }
}

serve<Request>(({ disk }) => {
  const compilers = new Map<string, Compiler>();
  return (request) => {
    const { typescript } = request;
    return remember(compilers, typescript, () => new Compiler(typescript, disk)).answer(request);
  };
});
