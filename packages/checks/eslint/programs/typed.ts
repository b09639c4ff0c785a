// Keeps typescript-eslint's programs warm from one request to the next, and never stale.
import Module from 'node:module';
import { isRecord } from '@sentiness/kit';
import { type Disk, intercept } from '@sentiness/kit/programs/disk';
import { Ledger } from '@sentiness/kit/programs/ledger';
import { Sources } from '@sentiness/kit/programs/sources';
import type * as TS from 'typescript';
import type { Program } from './closures.js';

type Service = TS.server.ProjectService & {
  readonly filenameToScriptInfo: ReadonlyMap<string, TS.server.ScriptInfo>;
};

/** The program that gave a file its types, if it is sure to be chosen for the same reasons again. */
export type Parsed = { readonly path: unknown; readonly program: Program | undefined };

const COMPILER = /[/\\]lib[/\\](typescript|tsserverlibrary)\.js$/;
const PARSER_PART = /[/\\]typescript-estree[/\\]dist[/\\](?!clear-caches|index|use-at)/;
// What a config registers as it loads, which it will not do again.
const NEVER_CLEARED = 'clearCandidateTSConfigRootDirs';
// These hold for as long as no file comes or goes.
const OF_LAYOUT = /^clear(TSServerProjectService|TSConfigMatchCache|GlobCache|RealPathCache)$/;

export class Typed {
  /** All that it took to find the programs' files. */
  layout = new Ledger();
  /** The programs that this request made from a config, as opposed to those of a project service. */
  readonly made = new Set<Program>();
  /** The code that this request's programs hold. */
  readonly read = new Set<string>();
  lastParsed: Parsed | undefined;
  readonly #disk: Disk;
  readonly #clearers = new Map<() => unknown, string>();
  readonly #used = new Set<Program>();
  readonly #compilers = new Map<TS.System, Sources>();
  readonly #services = new Set<Service>();
  readonly #lastPrograms = new Map<unknown, TS.Program>();
  #isParsing = false;
  #isConfigured = false;

  constructor(disk: Disk) {
    this.#disk = disk;
    intercept(Module.prototype, 'load', (call, [path], module) => {
      // Loading code is not the work of whoever happens to need it first.
      const result = disk.heardBy(this.#isParsing ? undefined : disk.listener, () => call([path]));
      if (!(module instanceof Module)) return result;
      if (COMPILER.test(String(path))) module.exports = this.#watchCompiler(module.exports);
      if (PARSER_PART.test(String(path))) this.#watchParser(module.exports);
      return result;
    });
  }

  /** Makes the parser forget whatever no longer holds. */
  begin(): void {
    this.made.clear();
    this.read.clear();
    this.#used.clear();
    for (const sources of this.#compilers.values()) sources.begin();
    const isCurrent =
      this.layout.isCurrent() && [...this.#services].every((one) => this.#refresh(one));
    if (!isCurrent) {
      this.layout = new Ledger();
      this.#services.clear();
      this.#lastPrograms.clear();
    }
    for (const [clear, name] of this.#clearers) if (!isCurrent || !OF_LAYOUT.test(name)) clear();
  }

  /** Whether a program of this request has it as a module. */
  isSource(path: string): boolean {
    return [...this.#used].some((program) => program.getSourceFile(path));
  }

  #asParser<Result>(work: () => Result): Result {
    const wasParsing = this.#isParsing;
    this.#isParsing = true;
    try {
      return this.#disk.heardBy(this.layout.note, work);
    } finally {
      this.#isParsing = wasParsing;
    }
  }

  /** A service would learn of edits from watchers, but is given none. False if a file has gone. */
  #refresh(service: Service): boolean {
    return this.#asParser(() =>
      [...service.filenameToScriptInfo.values()].every((info) => {
        const text = service.host.readFile(info.fileName);
        const known = info.getSnapshot();
        if (text === undefined) return false;
        if (text === known.getText(0, known.getLength())) return true;
        if (info.isScriptOpen()) info.open(text);
        else info.reloadFromFile();
        return true;
      }),
    );
  }

  #watchParser(exports: unknown): void {
    if (!isRecord(exports)) return;
    for (const name of Object.keys(exports).filter((one) => /^clear[A-Z]/.test(one))) {
      const clear = exports[name];
      if (typeof clear === 'function' && name !== NEVER_CLEARED)
        this.#clearers.set(() => clear(), name);
    }
    intercept(exports, 'parseAndGenerateServices', (call, args) => {
      this.#isConfigured = false;
      const parsed = this.#asParser(() => call(args));
      const program: Program | undefined = Object(parsed).services?.program ?? undefined;
      if (program) this.#used.add(program);
      const isSure = program && (this.#isConfigured || this.made.has(program));
      this.lastParsed = { path: Object(args[1]).filePath, program: isSure ? program : undefined };
      return parsed;
    });
  }

  /** An older compiler is left alone. All that it reads is then heard, and any edit starts it afresh. */
  #watchCompiler(ts: typeof TS): typeof TS {
    if (!ts.JSDocParsingMode || this.#compilers.has(ts.sys)) return ts;
    const sources = new Sources(
      ts,
      this.#disk,
      (path) => this.#isParsing && Boolean(this.read.add(path)),
    );
    this.#compilers.set(ts.sys, sources);
    if (ts.server?.ProjectService) this.#watchServices(ts.server.ProjectService.prototype, sources);
    // The package's own exports cannot be replaced.
    const copy = { ...ts };
    intercept(copy, 'createProgram', (call, args) => {
      const [rootNames, options, host]: Parameters<typeof ts.createProgram> = Object(args);
      if (!this.#isParsing || !options?.configFilePath || !host || args.length > 3)
        return call(args);
      sources.shareWith(host, options);
      const name = String([options.configFilePath, host.jsDocParsingMode]);
      const program = ts.createProgram(rootNames, options, host, this.#lastPrograms.get(name));
      this.#lastPrograms.set(name, program);
      this.made.add(program);
      return program;
    });
    return copy;
  }

  #watchServices(prototype: object, sources: Sources): void {
    intercept(prototype, 'openClientFile', (call, args, self) => {
      const service: Service = Object(self);
      this.#services.add(service);
      // Between requests, nobody would hear what a timer has it read.
      service.host.setTimeout = () => undefined;
      const opened = call(args);
      this.#isConfigured = Object(opened).configFileName !== undefined;
      return opened;
    });
    // A new service takes over what the last one parsed.
    intercept(prototype, 'setDocument', (call, args) => {
      sources.keep(String(args[1]), String(args[0]), Object(args[2]));
      return call(args);
    });
    intercept(prototype, 'getDocument', (call, args, self) => {
      const service: Service = Object(self);
      const [own, info] = [call(args), service.filenameToScriptInfo.get(String(args[1]))];
      if (own || info === undefined) return own;
      const scriptSnapshot = info.getSnapshot();
      const text = scriptSnapshot.getText(0, scriptSnapshot.getLength());
      const source = sources.find(String(args[1]), String(args[0]), text);
      return source && Object.assign(source, { version: info.getLatestVersion(), scriptSnapshot });
    });
  }
}
