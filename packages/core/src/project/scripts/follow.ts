// From a script to the programs that it starts in the end.
import { posix } from 'node:path';
import type { ScriptCall } from '@sentiness/check-sdk';
import { escapeGlob, shellCommand } from '@sentiness/kit';
import picomatch from 'picomatch';
import type { Launch, ScriptLaunch } from './launch.js';
import { LAUNCHERS } from './launchers.js';
import type { Package } from './packages.js';
import { commandsIn, type Place, Unreadable } from './shell.js';
import { deadEnd, type ScriptName, type Step } from './step.js';

type Reached = ScriptName & { readonly isGivenTargets: boolean };

export type Followed = {
  readonly steps: readonly Step[];
  /** The other scripts that it runs. */
  readonly reached: readonly Reached[];
  /** Those that it leaves out by name. */
  readonly excluded: readonly ScriptName[];
};

/** Its steps share it, as a later one may show that it cannot be run. */
type Visited = ScriptName & { isUnrunnable?: boolean };

type Context = Place & {
  readonly via: readonly Visited[];
  readonly of: Package;
  readonly isExcused: boolean;
  readonly depth: number;
};

// Ten scripts that each run the next one ten times would never end.
const MAX_LAUNCHES_PER_PACKAGE = 500;
const MAX_DEPTH = 100;

const CHECKS_NOTHING = /^(true|:|exit|set|wait|sleep|rm|rimraf|del|premove|mkdirp?|chmod|touch)$/;
const COPIES = /^(cp|cpy|mv|shx)$/;

/** `./node_modules/.bin/eslint`, `node_modules/typescript/bin/tsc` and `eslint@9` name a tool too. */
function programOf(word: string): string {
  const path = word.replaceAll('\\', '/');
  const [, installed] =
    /(?:^|\/)node_modules\/(?:\.bin|(?:@[^/]+\/)?[a-z-]+\/(?:bin|lib))\/([\w-]+)(?:\.\w+)?$/.exec(
      path,
    ) ?? [];
  if (/(^|\/)sentiness\/dist\/cli\.js$/.test(path)) return 'sentiness';
  return installed ?? path.replace(/^(?:@[^/]+\/)?([^@/:]+)(@.*)?$/, '$1');
}

class Walk {
  readonly steps: Step[] = [];
  readonly reached: Reached[] = [];
  readonly excluded: ScriptName[] = [];
  readonly #packages: readonly Package[];
  readonly #projectFiles: readonly string[];
  /** Every call so far, those of `pre` scripts included. */
  readonly #calls: Step['before'][number][] = [];
  #launchesLeft: number;
  #lastCopy: { readonly context: Context; readonly call: ScriptCall } | undefined;

  constructor(packages: readonly Package[], projectFiles: readonly string[]) {
    this.#packages = packages;
    this.#projectFiles = projectFiles;
    this.#launchesLeft = MAX_LAUNCHES_PER_PACKAGE * packages.length;
  }

  get isExhausted(): boolean {
    return this.#launchesLeft < 0;
  }

  launch(launch: Launch, outer: Context): void {
    this.#launchesLeft = outer.depth > MAX_DEPTH ? -1 : this.#launchesLeft - 1;
    if (this.isExhausted) return;
    const context = { ...outer, depth: outer.depth + 1 };
    if ('trouble' in launch) this.#stop(context, launch.trouble);
    else if ('excluded' in launch)
      this.excluded.push({ folder: launch.of.folder, name: launch.excluded });
    else if ('script' in launch) this.#script(launch, context);
    else {
      const { folder = context.folder, env = context.env } = launch;
      const inner = {
        ...context,
        folder,
        env,
        isExcused: context.isExcused || launch.isExcused === true,
      };
      try {
        const launches =
          'line' in launch ? this.#line(launch.line, inner) : this.#start(launch.words, inner);
        for (const next of launches) this.launch(next, inner);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        this.#stop(inner, error.message);
      }
    }
  }

  #add({ via, isExcused }: Context, call: ScriptCall, trouble?: string): void {
    const folders = new Set([call, ...via].map(({ folder }) => folder));
    const before = this.#calls.filter((one) => folders.has(one.via.at(-1)?.folder ?? one.folder));
    this.steps.push({
      via,
      before,
      isExcused,
      call,
      ...(trouble && { trouble, isEndless: false }),
    });
    this.#calls.push({ ...call, via });
  }

  #stop(context: Context, trouble: string): void {
    const { folder = '.', name = '' } = context.via.at(-1) ?? {};
    this.#add(context, { folder, program: 'npm', args: ['run', name] }, trouble);
  }

  #endless({ via }: Context, trouble: string): void {
    this.steps.push(deadEnd(via, trouble, true));
    for (const script of via) script.isUnrunnable = true;
  }

  /** A `pre` or `post` script checks nothing, so its calls are no steps. True if it might never end. */
  #beside(script: string, of: Package, context: Context): boolean {
    if (!of.scripts.has(script)) return false;
    const first = this.steps.length;
    const lists = [this.steps, this.reached, this.excluded].map(
      (list) => [list, list.length] as const,
    );
    this.launch({ script, of, args: [] }, context);
    const isEndless = this.steps.slice(first).some((step) => 'trouble' in step && step.isEndless);
    for (const [list, length] of lists) list.length = length;
    return isEndless;
  }

  #script(launch: ScriptLaunch, context: Context): void {
    const { script: name, of, args } = launch;
    const { folder } = of;
    if (context.via.some((one) => one.folder === folder && one.name === name)) {
      this.#endless(context, 'calls itself');
      return;
    }
    const isGivenTargets = /^[^-]/.test(args[0] ?? '');
    if (context.via.length > 0) this.reached.push({ folder, name, isGivenTargets });
    const script: Visited = { folder, name };
    if (this.#beside(`pre${name}`, of, context) || of.targets.has(name)) script.isUnrunnable = true;
    const line = `${of.scripts.get(name)} ${shellCommand(...args)}`;
    const first = this.steps.length;
    this.launch({ line, folder }, { ...context, of, via: [...context.via, script] });
    // Copying checks nothing, but may be all that a build does.
    const copy = this.#lastCopy;
    if (name === 'build' && this.steps.length === first && copy?.context.via.includes(script))
      this.#add(copy.context, copy.call);
    if (this.#beside(`post${name}`, of, context)) script.isUnrunnable = true;
  }

  #line(line: string, context: Context): readonly Launch[] {
    const hasMatch = (folder: string, glob: string): boolean => {
      const pattern = posix.join(escapeGlob(folder), glob);
      const isMatch = picomatch([pattern, `${pattern}/**`], { dot: true, windows: false });
      return this.#projectFiles.some((file) => isMatch(file));
    };
    return commandsIn(line, context, { known: context.of.variables, hasMatch });
  }

  #start([word = 'true', ...args]: readonly string[], context: Context): readonly Launch[] {
    const { folder, env } = context;
    const program = programOf(word);
    const next = LAUNCHERS.get(program)?.({ folder, env, args, packages: this.#packages });
    if (next !== undefined || CHECKS_NOTHING.test(program)) return next ?? [];
    const call = { folder, program, args, ...(Object.keys(env).length > 0 && { env }) };
    if (program === 'sentiness') this.#endless(context, 'starts Sentiness');
    else if (COPIES.test(program)) this.#lastCopy = { context, call };
    else this.#add(context, call);
    return [];
  }
}

/** Nothing is run, and it always ends. */
export function followScript(
  packages: readonly Package[],
  projectFiles: readonly string[],
  of: Package,
  name: string,
): Followed {
  const walk = new Walk(packages, projectFiles);
  const { folder } = of;
  walk.launch(
    { script: name, of, args: [] },
    { folder, env: {}, via: [], of, isExcused: false, depth: 0 },
  );
  if (!walk.isExhausted) return walk;
  return {
    steps: [deadEnd([{ folder, name }], 'starts too many others', true)],
    reached: [],
    excluded: [],
  };
}
