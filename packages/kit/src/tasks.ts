// What the checks that follow scripts have in common.
import { posix } from 'node:path';
import { parseArgs } from 'node:util';
import picomatch from 'picomatch';
import { escapeGlob, isSample, isUnder, shellCommand } from './paths.js';

type Words = readonly string[];

type Task = {
  readonly folder: string;
  readonly args?: Words | undefined;
  readonly targets?: Words | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
};

/** A name such as `app/[id]` is tried as it stands, and as a glob. */
function matcherOf(folder: string, target: string): (path: string) => boolean {
  const from = (start: string): string => posix.join(start, target, '.').replace(/\/$/, '');
  const place = from(folder);
  if (!picomatch.scan(target).isGlob) return (path) => isUnder(place, path);
  const glob = from(escapeGlob(folder));
  const matches = picomatch([glob, `${glob}/**`], { dot: true, windows: false });
  return (path) => isUnder(place, path) || matches(path);
}

/** The paths that a task covers: those of its targets, or else all in its folder. */
export function filesOfTask({ folder, targets }: Task, paths: Words): Words {
  if (targets === undefined) return folder === '.' ? paths : paths.filter(matcherOf(folder, '.'));
  const isExclusion = (target: string): boolean => /^!(?!\()/.test(target);
  const named = targets.filter((target) => !isExclusion(target));
  const wanted = (targets[0] && named.length === 0 ? ['.'] : named).map((target) =>
    matcherOf(folder, target),
  );
  const unwanted = targets.filter(isExclusion).map((target) => matcherOf(folder, target.slice(1)));
  return paths.filter(
    (path) => wanted.some((has) => has(path)) && !unwanted.some((has) => has(path)),
  );
}

/** A project path as the task's tool must be given it. */
export function fromTask(task: Task | undefined, path: string): string {
  const folder = task?.folder ?? '.';
  return folder === '.' ? path : posix.relative(`/${folder}`, `/${path}`);
}

/** A command to paste at the project root, which starts the task's tool on one file. */
export function commandOn(task: Task | undefined, file: string, ...words: Words): string {
  const command = shellCommand('npx', ...words, `./${fromTask(task, file)}`);
  const folder = task?.folder ?? '.';
  return folder === '.' ? command : `(${shellCommand('cd', `./${folder}`)} && ${command})`;
}

/**
 * What a flag means for a task. One that is not listed takes no value, and is kept.
 * - `value`: it takes a value. With `file`, that value is a config.
 * - `drop`, `drop-value`: it is about output, caching or speed.
 * - `write`: it changes files.
 * - `no-check`: with it the tool does something else, as with `--help` or `--watch`.
 */
type Role = 'keep' | 'value' | 'file' | 'drop' | 'drop-value' | 'write' | 'no-check';

/** By long name. A short one follows it, as in `'config c'`. */
export type FlagRoles = Readonly<Record<string, Role>>;

type ReadCall = Task & { readonly args: Words; readonly policy: Words; readonly writes: boolean };

const ALWAYS: FlagRoles = { help: 'no-check', version: 'no-check' };
const WITH_VALUE: readonly Role[] = ['value', 'file', 'drop-value'];
const KEPT: readonly Role[] = ['keep', 'value', 'file'];

/** The task for a call of a tool with the usual syntax. Each flag that it keeps is `--name[=value]`. */
export function readCall({ folder, args = [], env }: Task, roles: FlagRoles): ReadCall | undefined {
  const options = Object.fromEntries(
    Object.entries({ ...ALWAYS, ...roles }).map(([names, role]) => {
      const [name = '', short] = names.split(' ');
      const type = WITH_VALUE.includes(role) ? ('string' as const) : ('boolean' as const);
      return [name, { role, type, ...(short && { short }) }];
    }),
  );
  const { tokens, positionals } = parseArgs({
    // Unlike Node, the tools take `-c=file` for `-c file`.
    args: args.flatMap((arg) => /^(-\w)=(.*)$/s.exec(arg)?.slice(1) ?? arg),
    options,
    strict: false,
    tokens: true,
  });
  const flags = tokens
    .filter((token) => token.kind === 'option')
    .map(({ name, value }) => ({ name, value, role: options[name]?.role ?? 'keep' }));
  if (flags.some(({ role }) => role === 'no-check')) return undefined;
  return {
    folder,
    args: flags
      .filter(({ role }) => KEPT.includes(role))
      .map(
        ({ name, value }) =>
          `${name.length > 1 ? '--' : '-'}${name}${value === undefined ? '' : `=${value}`}`,
      ),
    ...(positionals.length > 0 && { targets: positionals }),
    ...(env && { env }),
    policy: flags
      .filter(({ role }) => role === 'file')
      .map(({ value = '' }) => `./${escapeGlob(posix.join(folder, value))}`),
    writes: flags.some(({ role }) => role === 'write'),
  };
}

/** The values that a task gives a flag. A flag without one has the empty text. */
export function flagValues(task: Task | undefined, name: string): Words {
  return (task?.args ?? [])
    .filter((arg) => arg === `--${name}` || arg.startsWith(`--${name}=`))
    .map((arg) => arg.slice(name.length + 3));
}

/** A tool that fails on more than `limit` warnings makes errors of them all. Only new ones block. */
export function underWarningLimit<Problem extends { readonly severity: string }>(
  problems: readonly Problem[],
  limit: number,
): readonly Problem[] {
  const isWarning = ({ severity }: Problem): boolean => severity === 'warning';
  if (limit < 0 || problems.filter(isWarning).length <= limit) return problems;
  return problems.map((one) => (isWarning(one) ? { ...one, severity: 'error' } : one));
}

/**
 * The tasks of a tool that no script starts: one for the topmost config, and one for each package
 * below it that has its own. A file belongs to the nearest.
 */
export function tasksByConfig(projectFiles: Words, configs: Words): readonly Task[] {
  const all = [...new Set(configs.filter((file) => !isSample(file)).map(posix.dirname))];
  const isBelow = (outer: string, inner: string): boolean =>
    outer !== inner && isUnder(outer, inner);
  const folders = all.filter(
    (folder) =>
      !all.some((outer) => isBelow(outer, folder)) ||
      projectFiles.includes(`${folder}/package.json`),
  );
  return folders.map((folder) => {
    const targets = folders
      .filter((inner) => isBelow(folder, inner))
      .map((inner) => `!${fromTask({ folder }, inner)}`);
    return targets.length > 0 ? { folder, targets } : { folder };
  });
}
