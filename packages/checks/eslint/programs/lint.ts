// Lints the files whose findings are not known, and tells what the findings of each depend on.
import { isInstalled, messageOf, remember } from '@sentiness/kit';
import { type Surroundings, serve } from '@sentiness/kit/programs/serve';
import type { ESLint } from 'eslint';
import type * as TS from 'typescript';
import { canStayLoaded, readsOneFile } from '../src/plugins.js';
import { Engine, type Setup } from './engine.js';
import format from './formatter.cjs';
import { ALONE, type Group, groupNameOf, IGNORED, Keys } from './keys.js';
import { Typed } from './typed.js';

type File = {
  readonly path: string;
  /** The argument that makes ESLint lint it. */
  readonly target: string;
  readonly knownKeys: readonly string[];
};

export type Request = {
  /** The folder of the package. */
  readonly eslint: string;
  readonly root: string;
  readonly flags: readonly string[];
  readonly files: readonly File[];
  /** Under eslintrc, what to walk in search of them. */
  readonly walked: readonly string[] | undefined;
  /** The project's tsconfig files, if the findings will be kept with what they depend on. */
  readonly tsconfigs: readonly string[] | undefined;
};

type Tools = Surroundings & {
  readonly engine: Engine;
  readonly typed: Typed;
  readonly textHashes: WeakMap<TS.SourceFile, string>;
};

const isManifest = (path: string): boolean => /[/\\]package\.json$/.test(path);

class Run {
  readonly #tools: Tools;
  readonly #request: Request;
  readonly #keys: Keys;
  readonly #results: ESLint.LintResult[] = [];
  /** The files that ESLint was given, and of those that it linted, what the key is made of. */
  readonly #given = new Set<File>();
  readonly #linted = new Map<string, Group | typeof ALONE | undefined>();
  readonly #skipped = new Map<File, string>();
  #hasRules = false;

  constructor(tools: Tools, request: Request) {
    this.#tools = tools;
    this.#request = request;
    this.#keys = new Keys(tools.typed, request.root, request.tsconfigs ?? [], tools.textHashes);
  }

  async answer(): Promise<object> {
    const { disk, held, engine, typed } = this.#tools;
    const { files, tsconfigs } = this.#request;
    const targets = new Set(files.map(({ path }) => path));
    typed.begin();
    engine.around = (setup, lint) => this.#lintOne(setup, lint);
    // Between files, ESLint reads them and loads configs. Sentiness keeps track of the rest of this.
    disk.listener = (use, path) => {
      if (use === 'read' && !targets.has(path) && !isInstalled(path) && !isManifest(path))
        held.note(use, path);
    };
    await this.#lint(files.filter(({ knownKeys }) => knownKeys.length === 0));
    await this.#loadGroups();
    disk.heardBy(undefined, () => this.#skipKnown());
    await this.#lint(this.#undecided());
    disk.listener = undefined;
    typed.layout.settle();

    const reports: readonly { readonly filePath: string }[] = JSON.parse(format(this.#results));
    if (reports.some(({ filePath }) => !this.#linted.has(filePath)))
      disk.gap ??= 'lints out of sight';
    const told = tsconfigs && {
      keys: this.#allKeys(),
      consulted: disk.gap ? undefined : this.#consulted(),
    };
    return { reports, hasRules: this.#hasRules, gap: disk.gap, ...told };
  }

  #undecided(): readonly File[] {
    return this.#request.files.filter((file) => !this.#given.has(file) && !this.#skipped.has(file));
  }

  async #lint(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    const { flags, walked } = this.#request;
    for (const file of files) this.#given.add(file);
    const args = [...flags, '--', ...(walked ?? files.map(({ target }) => target))];
    for (const result of await this.#tools.engine.run(
      args,
      walked && files.map(({ path }) => path),
    ))
      this.#results.push(result);
  }

  #lintOne(setup: Setup | undefined, lint: () => unknown): unknown {
    const { disk, held, typed } = this.#tools;
    disk.onProgress();
    typed.lastParsed = undefined;
    const messages = disk.heardBy(held.note, lint);
    if (setup === undefined || setup.parserOptions.programs) disk.gap ??= 'has a setup of its own';
    if (setup === undefined) return messages;
    if (!canStayLoaded(setup.plugins)) this.#tools.retire();
    this.#hasRules ||= setup.hasRules;
    this.#linted.set(
      setup.path,
      disk.heardBy(undefined, () => this.#basisOf(setup)),
    );
    return messages;
  }

  #basisOf({
    path,
    plugins,
    parser,
    parserOptions,
    hasProcessor,
  }: Setup): Group | typeof ALONE | undefined {
    const { project, projectService, extraFileExtensions, EXPERIMENTAL_useProjectService } =
      parserOptions;
    const { lastParsed } = this.#tools.typed;
    if (hasProcessor || EXPERIMENTAL_useProjectService || !readsOneFile(plugins, parser))
      return undefined;
    if (!project && !projectService) return ALONE;
    // The compiler's text of such a file depends on whether it has been linted yet.
    if (extraFileExtensions?.length || lastParsed?.path !== path) return undefined;
    const { program } = lastParsed;
    return program?.forEachResolvedModule && this.#keys.join(path, program, parserOptions);
  }

  /** Lints one file of each group whose program is not loaded yet. */
  async #loadGroups(): Promise<void> {
    const byGroup = new Map<string | undefined, File>();
    for (const file of this.#undecided()) {
      const name = groupNameOf(file.knownKeys[0] ?? '');
      if (name && !this.#keys.group(name) && !byGroup.has(name)) byGroup.set(name, file);
    }
    await this.#lint([...byGroup.values()]);
  }

  #skipKnown(): void {
    const keyOf = this.#keys.maker();
    for (const file of this.#undecided()) {
      const holds = (key: string): boolean =>
        key === IGNORED ||
        key === ALONE ||
        key === keyOf(file.path, this.#keys.group(groupNameOf(key)));
      const key = file.knownKeys.find(holds);
      if (key !== undefined) this.#skipped.set(file, key);
    }
  }

  /** In the order of the files. */
  #allKeys(): readonly (string | undefined)[] {
    const keyOf = this.#keys.maker();
    return this.#request.files.map((file) => {
      if (!this.#given.has(file) || this.#tools.disk.gap) return this.#skipped.get(file);
      if (!this.#linted.has(file.path)) return IGNORED;
      const basis = this.#linted.get(file.path);
      return typeof basis === 'string' ? basis : keyOf(file.path, basis);
    });
  }

  #consulted(): object {
    const { held, typed } = this.#tools;
    const layout = typed.layout.consulted();
    const linted = this.#request.files.filter(
      (file) => this.#linted.has(file.path) || (this.#skipped.get(file) ?? IGNORED) !== IGNORED,
    );
    const read = [
      ...linted.map(({ path }) => path),
      ...typed.read,
      ...layout.read.filter((path) => !isManifest(path) || typed.isSource(path)),
    ];
    return { read, compiler: layout, plugins: held.consulted() };
  }
}

serve<Request>((surroundings) => {
  const { disk, held } = surroundings;
  const retire = (): void => surroundings.retire();
  const shared = { disk, held, retire, typed: new Typed(disk), textHashes: new WeakMap() };
  const engines = new Map<string, Engine>();
  return async (request) => {
    try {
      const engine = remember(engines, request.eslint, () => new Engine(request.eslint));
      return await new Run({ ...shared, engine }, request).answer();
    } catch (error) {
      retire();
      process.exitCode = 2;
      return { failure: messageOf(error) };
    }
  };
});
