// A key names all but a file's own text and the policy that its findings depend on.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { ancestors, isInstalled, once, remember, sha256 } from '@sentiness/kit';
import type { Linter } from 'eslint';
import type * as TS from 'typescript';
import { Closures, type Program } from './closures.js';
import type { Typed } from './typed.js';

/** The keys of a file that ESLint passes over, and of one that it lints by itself. */
export const [IGNORED, ALONE] = ['ignored', 'alone'];

/** Files that are given their program in the same way. Linting one of them loads it for all. */
export type Group = {
  readonly name: string;
  readonly nearest: string;
  readonly program: Program;
  readonly usesService: boolean;
};

const short = (text: string): string => sha256(text).slice(0, 24);

export const groupNameOf = (key: string): string | undefined => /^(\w+):/.exec(key)?.[1];

/** For one request. */
export class Keys {
  readonly #typed: Typed;
  readonly #configs: readonly string[];
  readonly #textHashes: WeakMap<TS.SourceFile, string>;
  readonly #portable: (text: string) => string;
  readonly #groups = new Map<string, Group>();
  readonly #nearest = new Map<string, string>();
  readonly #closures = new Map<Program, Closures>();
  readonly #roots = new Map<Program, ReadonlySet<string>>();

  /** `configs` are the project's tsconfig files, so that keys do not depend on which were needed. */
  constructor(
    typed: Typed,
    root: string,
    configs: readonly string[],
    textHashes: WeakMap<TS.SourceFile, string>,
  ) {
    this.#typed = typed;
    this.#configs = configs;
    this.#textHashes = textHashes;
    const spellings = [JSON.stringify(root).slice(1, -1), root.replaceAll(sep, '/')];
    this.#portable = (text) =>
      spellings
        .reduce((rest, one) => rest.replaceAll(one, '.'), text)
        .replace(/"[^"]*?\/node_modules\//g, '"');
  }

  /** Notes the program that a file was linted with. */
  join(path: string, program: Program, options: Linter.ParserOptions): Group {
    const { project, projectService, tsconfigRootDir } = options;
    const nearest = this.#nearestConfig(path);
    const facts = [
      nearest,
      program.getCompilerOptions().configFilePath,
      project,
      projectService,
      tsconfigRootDir,
    ];
    const name = short(this.#portable(JSON.stringify(facts)));
    const group = { name, nearest, program, usesService: Boolean(projectService) };
    this.#groups.set(name, group);
    return group;
  }

  group(name: string | undefined): Group | undefined {
    return this.#groups.get(name ?? '');
  }

  /** Gives keys as they are now, with the programs that have been loaded so far. */
  maker(): (path: string, group: Group | undefined) => string | undefined {
    const configs = once(() => this.#configsHash());
    return (path, group) => {
      if (group === undefined || group.nearest !== this.#nearestConfig(path)) return undefined;
      const { name, program, usesService } = group;
      const roots = remember(
        this.#roots,
        program,
        () => new Set(program.getRootFileNames().map((one) => resolve(one))),
      );
      // A service chooses by the configs alone only for a file that one of them names.
      if (usesService && !roots.has(path)) return undefined;
      const closures = remember(
        this.#closures,
        program,
        () => new Closures(program, this.#portable, this.#textHashes),
      );
      const own = closures.keyOf(path);
      // Without one, the first program to hold a file wins.
      const rivals = usesService
        ? []
        : [...this.#typed.made].filter((one) => one.getSourceFile(path));
      const names = rivals.map((one) => one.getCompilerOptions().configFilePath).sort();
      return own && `${name}:${short(own + configs() + this.#portable(JSON.stringify(names)))}`;
    };
  }

  #nearestConfig(path: string): string {
    return remember(this.#nearest, dirname(path), () => {
      const names = ancestors(dirname(path)).flatMap((folder) => [
        join(folder, 'tsconfig.json'),
        join(folder, 'jsconfig.json'),
      ]);
      return names.find((name) => existsSync(name)) ?? '';
    });
  }

  /** A config that gave a file no program before may do so now, whatever it is called. */
  #configsHash(): string {
    const isConfig = (path: string): boolean =>
      /(?<![/\\]package)\.json$/.test(path) && !isInstalled(path) && !this.#typed.isSource(path);
    const paths = new Set([
      ...this.#configs,
      ...this.#typed.layout.consulted().read.filter(isConfig),
    ]);
    const texts = [...paths]
      .sort()
      .map((path) => [path, existsSync(path) && sha256(readFileSync(path))]);
    return sha256(this.#portable(JSON.stringify(texts)));
  }
}
