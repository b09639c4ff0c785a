// What a program that only starts others would start.
import { shellCommand } from '@sentiness/kit';
import picomatch from 'picomatch';
import { type Options, readOptions } from './options.js';
import type { Package } from './packages.js';
import { enter, type Place, Unreadable } from './shell.js';
import { packageAt, type Selection, select } from './workspace.js';

type Words = readonly string[];

export type Launch =
  | { readonly script: string; readonly of: Package; readonly args: Words }
  | { readonly excluded: string; readonly of: Package }
  | (Partial<Place> & { readonly words: Words })
  | (Partial<Place> & { readonly line: string });

type Start = Place & { readonly args: Words; readonly packages: readonly Package[] };

/** `undefined` if this command line starts nothing else after all, as with `npm audit`. */
type Launcher = (start: Start) => readonly Launch[] | undefined;

const always = (): boolean => true;
const negated = (filters: Words): Words => filters.map((filter) => `!${filter}`);

function runIn({ chosen, excluded }: Selection, names: Words, args: Words): readonly Launch[] {
  return names.flatMap((script) => [
    ...chosen.filter(({ scripts }) => scripts.has(script)).map((of) => ({ script, of, args })),
    ...excluded.map((of) => ({ excluded: script, of })),
  ]);
}

function execIn({ chosen }: Selection, words: Words): readonly Launch[] {
  return chosen.map(({ folder }) => ({ folder, words }));
}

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

function manager(name: string): Launcher {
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

const npx: Launcher = ({ args }) => {
  const { get, rest } = readOptions(args, 'c call p package', always);
  return get('c', 'call')
    .map((line): Launch => ({ line }))
    .concat({ words: rest });
};

const TURBO_VALUES =
  'F filter cache cache-dir concurrency env-mode log-order log-prefix output-logs ui';

const turbo: Launcher = ({ args, packages }) => {
  const { positionals, rest, get } = readOptions(args, TURBO_VALUES);
  if (/^(watch|prune|boundaries|gen)$/.test(positionals[0] ?? '')) return undefined;
  return positionals.flatMap((task) => {
    const [name = '', owner] = task.split('#').toReversed();
    const roots = { chosen: packages.filter(({ kind }) => kind === 'root'), excluded: [] };
    const filters = owner === undefined ? get('F', 'filter') : [owner];
    return runIn(owner === '//' ? roots : select(packages, '.', filters), [name], rest);
  });
};

const lerna: Launcher = ({ args, packages }) => {
  const { positionals, rest, get } = readOptions(args, 'scope ignore concurrency');
  const [command, ...words] = positionals;
  const selection = select(packages, '.', [...get('scope'), ...negated(get('ignore'))]);
  if (command === 'exec') return execIn(selection, [...words, ...rest]);
  return command === 'run' ? runIn(selection, words.slice(0, 1), rest) : undefined;
};

const NX_VALUES = 'base c configuration exclude head output-style p projects t target targets';

const nx: Launcher = ({ args, packages }) => {
  const { positionals, rest, get } = readOptions(args, NX_VALUES);
  const [command = '', ...words] = positionals;
  const list = (...names: Words): Words => get(...names).flatMap((value) => value.split(','));
  const run = (targets: Words, projects: Words): readonly Launch[] | undefined => {
    const selection = select(packages, '.', [...projects, ...negated(list('exclude'))]);
    const launches = runIn(selection, targets, rest);
    // Only a plugin knows a target that no project states.
    return launches.some((launch) => 'script' in launch) ? launches : undefined;
  };
  if (/^(run-many|affected)$/.test(command))
    return run(
      [...list('t', 'target', 'targets'), ...words.filter((word) => !/^\d+$/.test(word))],
      list('p', 'projects'),
    );
  const [project = '', ...target] = (words[0] ?? '').split(':');
  return command === 'run' ? run([target.join(':')], [project]) : run([command], words.slice(0, 1));
};

/** The scripts of the folder's package that a pattern such as `lint:*` names, with its arguments. */
function runMatching(
  { packages, folder }: Start,
  task: string,
  separator: string,
): readonly Launch[] {
  const [pattern = '', ...args] = task.split(' ').filter((word) => word !== '--');
  const own = packageAt(packages, folder);
  const isMatch = picomatch(pattern.replaceAll(':', separator) || '.');
  const names = [...(own?.scripts.keys() ?? [])].filter((name) =>
    isMatch(name.replaceAll(':', separator)),
  );
  return runIn({ chosen: own ? [own] : [], excluded: [] }, names, args);
}

const runAll: Launcher = (start) =>
  readOptions(start.args, 'max-parallel npm-path').positionals.flatMap((task) =>
    runMatching(start, task, '/'),
  );

const CONCURRENTLY_VALUES =
  'c m max-processes n names p prefix prefix-colors s success t timestamp-format';

const concurrently: Launcher = (start) =>
  readOptions(start.args, CONCURRENTLY_VALUES).positionals.flatMap((line) => {
    const [, task, without] = /^(?:npm|pnpm|yarn|bun|node):(.*?)(?:\(!(.*)\))?$/.exec(line) ?? [];
    if (task === undefined) return { line };
    return runMatching(start, task, ':').filter(
      (launch) => !(without && 'script' in launch && launch.script.includes(without)),
    );
  });

const withVariables: Launcher = ({ args, env }) => {
  const count = args.findIndex((word) => !/^\w+=/.test(word));
  const pairs = args.slice(0, count).map((word) => word.split(/=(.*)/s, 2));
  return [{ env: { ...env, ...Object.fromEntries(pairs) }, words: args.slice(count) }];
};

const shell: Launcher = ({ args: [flag = '', line] }) =>
  /^-\w*c$/.test(flag) && line !== undefined ? [{ line }] : undefined;

const node: Launcher = ({ args, env }) => {
  const { rest, get } = readOptions(args, 'run r require import loader', always);
  const [script] = get('run');
  if (script !== undefined) return [{ line: shellCommand('npm', 'run', script, '--', ...rest) }];
  if (!rest[0]?.includes('node_modules')) return undefined;
  const flags = args.slice(0, -rest.length).join(' ');
  return [{ words: rest, env: flags ? { ...env, NODE_OPTIONS: flags } : env }];
};

function prefix(withValue: string): Launcher {
  return ({ args }) => [{ words: readOptions(args, withValue, always).rest }];
}

export const LAUNCHERS: ReadonlyMap<string, Launcher> = new Map([
  ...['npm', 'pnpm', 'yarn', 'bun'].map((name) => [name, manager(name)] as const),
  ...['npx', 'pnpx', 'bunx'].map((name) => [name, npx] as const),
  ...['npm-run-all', 'npm-run-all2', 'run-s', 'run-p'].map((name) => [name, runAll] as const),
  ...['sh', 'bash', 'zsh'].map((name) => [name, shell] as const),
  ...['corepack', 'exec', 'time', 'nice'].map((name) => [name, prefix('n')] as const),
  ...['nr', 'run'].map(
    (name) =>
      [
        name,
        (start: Start) => manager('yarn')({ ...start, args: ['run', ...start.args] }),
      ] as const,
  ),
  ['turbo', turbo],
  ['nx', nx],
  ['lerna', lerna],
  ['concurrently', concurrently],
  ['cross-env', withVariables],
  ['env', withVariables],
  ['dotenv', prefix('e c v')],
  ['node', node],
]);
