// tsc's own syntax: one dash or two, any case, and a boolean that may be followed by its value.
import { posix } from 'node:path';
import type { ScriptCall, ScriptTask } from '@sentiness/check-sdk';
import { escapeGlob } from '@sentiness/kit';
import { configPolicy } from '@sentiness/kit/tsconfig-policy';
import { compilerNamed } from './tool.js';

export type Flag = readonly [name: string, value?: string];

export type CommandLine = {
  /** With `-b`, what the configs reference is checked too. */
  readonly isBuild: boolean;
  /** As they were named: files or folders. */
  readonly configs: readonly string[];
  readonly files: readonly string[];
  /** Those that bear on the answer, or on what others can import. */
  readonly flags: readonly Flag[];
};

const names = (list: string): ReadonlySet<string> => new Set(list.toLowerCase().split(/\s+/));

const SHORT: Readonly<Record<string, string>> = {
  b: 'build',
  d: 'declaration',
  h: 'help',
  i: 'incremental',
  m: 'module',
  p: 'project',
  q: 'quiet',
  t: 'target',
  v: 'version',
  w: 'watch',
};
const SHORT_IN_BUILD = { ...SHORT, d: 'dry', f: 'force', v: 'verbose' };
const WITH_PATH = names('baseUrl rootDir rootDirs typeRoots outDir declarationDir');
const WITH_VALUE = names(`project target module lib jsx types moduleResolution moduleDetection
  moduleSuffixes customConditions jsxFactory jsxFragmentFactory jsxImportSource reactNamespace
  importsNotUsedAsValues maxNodeModuleJsDepth ignoreDeprecations`);
const DROPPED_WITH_VALUE = names(`outFile out tsBuildInfoFile sourceRoot mapRoot
  newLine charset locale generateTrace generateCpuProfile pprofDir builders checkers`);
const DROPPED = names(`emitDeclarationOnly noEmitOnError declarationMap sourceMap inlineSourceMap
  inlineSources emitBOM removeComments incremental assumeChangesOnlyAffectDirectDependencies force
  stopBuildOnErrors singleThreaded pretty verbose quiet listFiles listEmittedFiles explainFiles
  traceResolution diagnostics extendedDiagnostics preserveWatchOutput`);
const NO_CHECK = names('watch init clean dry version help ? all showConfig listFilesOnly noCheck');

export const isNamed = ([name]: Flag, ...wanted: readonly string[]): boolean =>
  wanted.some((one) => one.toLowerCase() === name.toLowerCase());

/** Whether its value is a path from the folder of the call. */
export const hasPath = ([name]: Flag): boolean => WITH_PATH.has(name.toLowerCase());

export const placesOutput = (flag: Flag): boolean => isNamed(flag, 'outDir', 'declarationDir');

export const shapesOutput = (flag: Flag): boolean =>
  placesOutput(flag) || isNamed(flag, 'composite', 'declaration', 'rootDir');

export const wordsOf = (flags: readonly Flag[]): readonly string[] =>
  flags.flatMap(([name, value]) => (value === undefined ? [`--${name}`] : [`--${name}`, value]));

/** Gives `undefined` if tsc would check nothing, or would take more words from a file. */
export function readCommandLine(args: readonly string[]): CommandLine | undefined {
  const isBuild = /^--?b(uild)?$/i.test(args[0] ?? '');
  const short: typeof SHORT = isBuild ? SHORT_IN_BUILD : SHORT;
  const words = args.slice(Number(isBuild));
  const configs: string[] = [];
  const files: string[] = [];
  const flags: Flag[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word.startsWith('@')) return undefined;
    if (!word.startsWith('-')) {
      (isBuild ? configs : files).push(word);
      continue;
    }
    const written = word.replace(/^--?/, '');
    const name = (written.length === 1 && short[written.toLowerCase()]) || written;
    const key = name.toLowerCase();
    const takesValue = [WITH_PATH, WITH_VALUE, DROPPED_WITH_VALUE].some((set) => set.has(key));
    const isGiven = takesValue || /^(true|false|null)$/.test(words[0] ?? '');
    const value = isGiven ? words.shift() : undefined;
    const isOn = value === undefined || value === 'true';
    if (NO_CHECK.has(key) && isOn) return undefined;
    if (key === 'project') configs.push(value ?? '.');
    else if (![NO_CHECK, DROPPED, DROPPED_WITH_VALUE].some((set) => set.has(key)))
      flags.push(isOn ? [name] : [name, value]);
  }
  return { isBuild, configs, files, flags };
}

/** In a task's `args`, it starts each build that no config describes in full. tsc never sees it. */
export const BUILD_MARK = '--may-read';

/** What a task checks, and the builds whose output that may read. */
export function readTask(args: readonly string[]): {
  readonly line: CommandLine | undefined;
  readonly builds: readonly CommandLine[];
} {
  const parts: string[][] = [[]];
  for (const word of args) {
    if (word === BUILD_MARK) parts.push([]);
    else parts.at(-1)?.push(word);
  }
  const [line, ...builds] = parts.map(readCommandLine);
  return { line, builds: builds.filter((build) => build !== undefined) };
}

export function followScript({ folder, program, args, env }: ScriptCall): ScriptTask | undefined {
  const line = compilerNamed(program).name === program ? readCommandLine(args) : undefined;
  if (line === undefined) return undefined;
  const { isBuild, files, flags } = line;
  // tsc takes the last `-p`, and refuses one beside files.
  const configs = isBuild ? line.configs : line.configs.slice(-1);
  if (configs.length > 0 && files.length > 0) return undefined;
  const named = isBuild ? ['-b', ...configs] : configs.flatMap((config) => ['-p', config]);
  return {
    folder,
    program,
    args: [...named, ...wordsOf(flags)],
    ...(files.length > 0 && { targets: files }),
    ...(env && { env }),
    policy: configs
      .filter((config) => config.endsWith('.json'))
      .map((config) => configPolicy(`./${escapeGlob(posix.join(folder, config))}`)),
  };
}
