// The command lines of npm, pnpm, Yarn and Bun, which differ less than they seem to.
import {
  execIn,
  type Launch,
  type Launcher,
  negated,
  runIn,
  type Start,
  type Words,
} from './launch.js';
import { type Options, readOptions } from './options.js';
import type { Package } from './packages.js';
import { enter, Unreadable } from './shell.js';
import { packageAt, type Selection, select } from './workspace.js';

function namesLike(pattern: string, { scripts }: Package): Words {
  const [, source] = /^\/(.+)\/$/.exec(pattern) ?? [];
  if (source === undefined) return scripts.has(pattern) ? [pattern] : [];
  try {
    const expression = new RegExp(source);
    return [...scripts.keys()].filter((name) => expression.test(name));
  } catch (cause) {
    throw new Unreadable(`has the faulty pattern ${pattern}`, { cause });
  }
}

const RUN = /^(run|run-script)$/;
const EXEC = /^(exec|dlx|x)$/;
const MANAGER_WORD = /^(run|run-script|exec|dlx|x|workspaces?|foreach|recursive)$/;
const BUILT_IN = /^(add|audit|ci|dedupe|i|install|list|ls|outdated|pack|publish|why)$/;
const MANAGER_VALUES =
  'C F c call cwd dir exclude filter filter-prod from include j jobs loglevel package prefix reporter workspace workspace-concurrency';

/** The packages that a package manager is told to work in, unless that is just its own. */
function workspaceRun(start: Start, folder: string, options: Options): Selection | undefined {
  const { positionals, get, has } = options;
  const filters = [
    ...get('F', 'filter', 'filter-prod', 'include', 'workspace', 'w').filter(Boolean),
    ...(positionals[0] === 'workspace' ? positionals.slice(1, 2) : []),
    ...negated(get('exclude')),
  ];
  const isForAll =
    has('r', 'recursive', 'ws', 'workspaces') ||
    /^(workspaces|recursive)$/.test(positionals[0] ?? '');
  return isForAll || filters.length > 0 ? select(start.packages, folder, filters) : undefined;
}

function managerOptions(name: string, args: Words): Options {
  const isCommand = (word: string, before: Words): boolean =>
    before.join() !== 'workspace' &&
    (!MANAGER_WORD.test(word) || before.some((one) => RUN.test(one)));
  if (name !== 'npm') return readOptions(args, MANAGER_VALUES, isCommand);
  // npm alone takes its own options after the script's name too.
  const options = readOptions(args, `${MANAGER_VALUES} w`);
  const own = options.positionals.slice(0, MANAGER_WORD.test(options.positionals[0] ?? '') ? 1 : 0);
  return {
    ...options,
    positionals: own,
    rest: [...options.positionals.slice(own.length), ...options.rest],
  };
}

export function manager(name: string): Launcher {
  return (start) => {
    const options = managerOptions(name, start.args);
    const { positionals, get, has } = options;
    const [first = '', ...more] = options.rest;
    const args = more[0] === '--' ? more.slice(1) : more;
    const isAtRoot = has('workspace-root', 'T', 'top-level') || get('w').includes('');
    const folder = isAtRoot ? '.' : enter(start.folder, get('C', 'dir', 'cwd', 'prefix')[0] ?? '.');
    const own = packageAt(start.packages, folder);
    const many = workspaceRun(start, folder, options);
    const exec = (): readonly Launch[] =>
      many ? execIn(many, options.rest) : [{ folder, words: options.rest }];
    if (positionals.some((word) => EXEC.test(word))) return exec();

    const isRun = positionals.some((word) => RUN.test(word));
    const isOwnCommand = name === 'npm' ? first !== 'test' : BUILT_IN.test(first);
    if (!isRun && (isOwnCommand || (name === 'bun' && /^(test|build)$/.test(first))))
      return undefined;
    const selection = many ?? { chosen: own ? [own] : [], excluded: [] };
    const names = new Set(selection.chosen.flatMap((one) => namesLike(first, one)));
    if (names.size > 0 || has('if-present')) return runIn(selection, [...names], args);
    if (name !== 'npm' && !(name === 'pnpm' && isRun)) return exec();
    throw new Unreadable(`runs the script "${first}", which does not exist`);
  };
}
