// Does what `tsc` would for each of several command lines, in one process that loads the compiler
// and parses each declaration file once. For TypeScript 5 and 6, whose API will not change again.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve, sep } from 'node:path';
import type * as TS from 'typescript';

type Request = {
  /** The folder of the package. */
  readonly typescript: string;
  readonly commandLines: readonly (readonly string[])[];
  /** The compiler runs in `copy`, whose installed packages are links into the `originals`. */
  readonly copy: string;
  readonly originals: readonly string[];
};

/** The steps of tsc itself, which the package exports but does not declare. */
type Internals = {
  convertToOptionsWithAbsolutePaths(
    options: TS.CompilerOptions,
    toAbsolute: (path: string) => string,
  ): TS.CompilerOptions;
  performIncrementalCompilation(
    input: TS.IncrementalProgramOptions<TS.EmitAndSemanticDiagnosticsBuilderProgram> & {
      readonly system: TS.System;
      afterProgramEmitAndDiagnostics(builder: TS.BuilderProgram): void;
    },
  ): TS.ExitStatus;
  resolveLibrary(...args: [...Library, TS.CompilerHost, TS.ModuleResolutionCache]): unknown;
};

type Library = [name: string, from: string, options: TS.CompilerOptions];

type Emit = (
  file: undefined,
  write: undefined,
  token: undefined,
  onlyDeclarations: boolean,
  transformers: undefined,
  despiteErrors: boolean,
) => TS.EmitResult;

const request: Request = JSON.parse(readFileSync(0, 'utf8'));
const ts: typeof TS & Internals = createRequire(import.meta.url)(request.typescript);
const parsedFiles = new Map<string, Map<string, TS.SourceFile>>();
const parsedConfigs = new Map<string, TS.ParsedCommandLine | undefined>();
const parents = new Map<string, TS.ExtendedConfigCacheEntry>();
const libraries = ts.createModuleResolutionCache(process.cwd(), String);

/** Seen from outside the copy, an installed package's types could not be named in declarations. */
function realpath(path: string): string {
  const real = resolve(ts.sys.realpath?.(path) ?? path);
  const original = request.originals.find((folder) => real.startsWith(folder + sep));
  const inCopy = original && join(request.copy, relative(original, real));
  return inCopy && !real.startsWith(request.copy + sep) && existsSync(inCopy) ? inCopy : real;
}

function hostFor(options: TS.CompilerOptions, system: TS.System): TS.CompilerHost {
  const host = ts.createIncrementalCompilerHost(options, system);
  const { getSourceFile, writeFile } = host;
  const configHost = { ...system, onUnRecoverableConfigFileDiagnostic: () => undefined };
  // Before 5.3 there is no such mode.
  if (ts.JSDocParsingMode) host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getParsedCommandLine = (file) => {
    if (!parsedConfigs.has(file))
      parsedConfigs.set(file, ts.getParsedCommandLineOfConfigFile(file, {}, configHost, parents));
    return parsedConfigs.get(file);
  };
  host.getSourceFile = (file, how, ...rest) => {
    if (!/\.d\.[cm]?ts$/.test(file)) return getSourceFile(file, how, ...rest);
    const key = String(
      typeof how === 'object' ? [how.languageVersion, how.impliedNodeFormat] : how,
    );
    const versions = parsedFiles.get(file) ?? new Map<string, TS.SourceFile>();
    const source = versions.get(key) ?? getSourceFile(file, how, ...rest);
    if (source) parsedFiles.set(file, versions.set(key, source));
    return source;
  };
  host.writeFile = (file, ...rest) => {
    parsedFiles.delete(file);
    writeFile(file, ...rest);
  };
  const resolveLibrary = (...[name, from, own]: Library): unknown =>
    ts.resolveLibrary(name, from, own, host, libraries);
  return Object.assign(host, { resolveLibrary });
}

function compile(commandLine: readonly string[], system: TS.System): TS.ExitStatus {
  const report = (diagnostic: TS.Diagnostic): void => {
    const places = { ...system, getCanonicalFileName: String, getNewLine: () => '\n' };
    system.write(ts.formatDiagnostic(diagnostic, places));
  };
  const { options, errors } = ts.parseCommandLine(commandLine);
  errors.forEach(report);
  const flags = ts.convertToOptionsWithAbsolutePaths(options, (path) =>
    resolve(path).replaceAll(sep, '/'),
  );
  const configHost = { ...system, onUnRecoverableConfigFileDiagnostic: report };
  const config = ts.getParsedCommandLineOfConfigFile(String(flags.project), flags, configHost);
  if (config === undefined || errors.length > 0) return ts.ExitStatus.InvalidProject_OutputsSkipped;

  const programs: TS.Program[] = [];
  const status = ts.performIncrementalCompilation({
    system,
    host: hostFor(config.options, system),
    rootNames: config.fileNames,
    options: config.options,
    projectReferences: config.projectReferences ?? [],
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
    afterProgramEmitAndDiagnostics: (builder) => programs.push(builder.getProgram()),
  });
  // tsc withholds the declarations of a file that has errors in them, and importers then see `any`.
  if (status === ts.ExitStatus.DiagnosticsPresent_OutputsSkipped && !config.options.noEmit) {
    const emit: Emit | undefined = programs[0]?.emit;
    const forced = emit?.(undefined, undefined, undefined, true, undefined, true);
    for (const file of forced?.emittedFiles ?? []) system.write(`TSFILE: ${file}\n`);
  }
  return status;
}

const results = request.commandLines.map((commandLine) => {
  const printed: string[] = [];
  const write = (text: string): void => void printed.push(text);
  const exitCode = compile(commandLine, { ...ts.sys, realpath, write });
  return { exitCode, stdout: printed.join('') };
});
process.stdout.write(JSON.stringify(results));
