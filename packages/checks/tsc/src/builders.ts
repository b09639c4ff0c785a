// Which project makes the declarations that another one reads.
import { dirname, posix, resolve } from 'node:path';
import { type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { ancestors, isUnder, projectPath, remember } from '@sentiness/kit';
import type { CommandLine, Flag } from './command-line.js';
import { type Chain, emitsDeclarations, readChain, withFlags } from './config-chain.js';
import { type Config, configPath, ROOT_CONFIG, readConfig } from './configs.js';
import type { Package } from './packages.js';

export type Project = Config & {
  readonly chain: Chain;
  /** Those that a script builds it with. The options of `chain` have them too. */
  readonly flags: readonly Flag[];
};

const PLAIN_BUILD = /^(?!.*tsc-alias).*\b(tsc|tsgo)(?!.*--noEmit)(\s|$)/i;
const LIKELY_BUILDERS = ['tsconfig.build.json', 'tsconfig.lib.json', ROOT_CONFIG];

/** Whether another tool fills its output folder, and may put more there than tsc does. */
export function isBundled(own: Package | undefined, { chain }: Project): boolean {
  const build = own?.scripts.build;
  return typeof build === 'string' && (chain.options.noEmit === true || !PLAIN_BUILD.test(build));
}

export class Builders {
  readonly #ctx: CheckContext;
  readonly #builds: readonly CommandLine[];
  readonly #loaded = new Map<string, Promise<Project>>();
  readonly #byPackage = new Map<Package, Project | undefined>();
  #all: Promise<readonly Project[]> | undefined;

  constructor(ctx: CheckContext, builds: readonly CommandLine[]) {
    this.#ctx = ctx;
    this.#builds = builds;
  }

  load(file: string, namedBy: string): Promise<Project> {
    const ctx = this.#ctx;
    return remember(this.#loaded, file, async () => ({
      ...(await readConfig(ctx, file, namedBy)),
      chain: await readChain(ctx.fs, resolve(ctx.cwd, file)),
      flags: [],
    }));
  }

  /** The chains of all configs that had a say so far. */
  async consulted(): Promise<readonly Chain[]> {
    const results = await Promise.allSettled(this.#loaded.values());
    return results.flatMap((one) => (one.status === 'fulfilled' ? one.value.chain : []));
  }

  /** The project into whose output a package's entry points lead, whether tsc emits it or not. */
  async ofPackage(own: Package): Promise<Project | undefined> {
    const { folder, entries } = own;
    const isOwn = ({ file, flags }: Project): boolean =>
      flags.length > 0 || posix.dirname(file) === folder;
    const isEntered = (one: Project): boolean =>
      !this.#holds(one, folder) && entries.some((entry) => this.#holds(one, entry));
    const all = await this.#emitters();
    return remember(this.#byPackage, own, () => all.find((one) => isOwn(one) && isEntered(one)));
  }

  /** The project that emits declarations at a path. Of nested output folders, the inner one counts. */
  async ofPath(path: string): Promise<Project | undefined> {
    const depthOf = (one: Project): number => this.outputOf(one)?.length ?? 0;
    return (await this.#emitters())
      .filter((one) => emitsDeclarations(one.chain.options) && this.#holds(one, path))
      .sort((a, b) => depthOf(b) - depthOf(a))[0];
  }

  /** The folder of a project's declarations, unless they lie among its sources. */
  outputOf({ file, chain: { options } }: Project): string | undefined {
    const { cwd } = this.#ctx;
    const output = options.declarationDir ?? options.outDir;
    const isAmongSources = !output || ancestors(dirname(resolve(cwd, file))).includes(output);
    return isAmongSources ? undefined : projectPath(cwd, output);
  }

  #holds(project: Project, path: string): boolean {
    const folder = this.outputOf(project);
    return folder !== undefined && isUnder(folder, path);
  }

  /** The projects that have an output folder, the likeliest to fill it first. */
  #emitters(): Promise<readonly Project[]> {
    this.#all ??= this.#findAll();
    return this.#all;
  }

  async #findAll(): Promise<readonly Project[]> {
    const ctx = this.#ctx;
    const folder = ctx.task?.folder ?? '.';
    const rank = (file: string): number => LIKELY_BUILDERS.indexOf(posix.basename(file)) >>> 0;
    const scripted = this.#builds.map(async ({ configs: [path = '.'], flags }) => {
      const project = await this.#loadIfSound(configPath(ctx, folder, path));
      const from = resolve(ctx.cwd, folder);
      return project && { ...project, flags, chain: withFlags(project.chain, flags, from) };
    });
    const plain = ctx.projectFiles
      .filter((file) => /^tsconfig.*\.json$/.test(posix.basename(file)))
      // A config further down, such as that of the tests, may only inherit the output folder.
      .sort((a, b) => ancestors(a).length - ancestors(b).length || rank(a) - rank(b))
      .map((file) => this.#loadIfSound(file));
    return (await Promise.all([...scripted, ...plain])).flatMap((one) =>
      one && !one.isSolution && this.outputOf(one) ? one : [],
    );
  }

  /** A broken config emits nothing, and its fault is for the task that checks it. */
  async #loadIfSound(file: string): Promise<Project | undefined> {
    try {
      return await this.load(file, 'the workspace');
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      this.#ctx.logger.debug(`tsc builds nothing with ${file}: ${error.message}`);
      return undefined;
    }
  }
}
