// Does what `tsc -p` would for each of several command lines, and keeps what spares work the next time.
// For TypeScript 5 and 6, whose API will not change again.
import { createRequire } from 'node:module';
import { join, resolve, sep } from 'node:path';
import { remember } from '@sentiness/kit';
import type { Disk } from '@sentiness/kit/programs/disk';
import { Ledger } from '@sentiness/kit/programs/ledger';
import { serve } from '@sentiness/kit/programs/serve';
import { Sources } from '@sentiness/kit/programs/sources';
import type * as TS from 'typescript';
import { mindNewReferences } from './builder-state.js';
import {
  type Builder,
  type HostMaker,
  hostMaker,
  inShadow,
  type Shadow,
  type TypeScript,
} from './hosts.js';

export type Request = {
  /** The folder of the package. */
  readonly typescript: string;
  readonly commandLines: readonly (readonly string[])[];
  /** False if nothing of this run will be used again. */
  readonly isKept: boolean;
  readonly shadow?: Shadow | undefined;
};

/** What is kept of a command line's last run. */
type Memory = {
  /** All that it took to find the files. While that is current, so are `config` and the imports. */
  readonly ledger: Ledger;
  readonly config: TS.ParsedCommandLine;
  readonly builder: Builder;
};

type Emit = (
  file: undefined,
  write: undefined,
  token: undefined,
  onlyDeclarations: boolean,
  transformers: undefined,
  despiteErrors: boolean,
) => TS.EmitResult;

class Compiler {
  readonly #ts: TypeScript;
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
    const hostFor = hostMaker(ts, this.#sources);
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
