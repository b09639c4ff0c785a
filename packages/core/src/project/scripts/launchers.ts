// The programs that only start others.
import { shellCommand } from '@sentiness/kit';
import picomatch from 'picomatch';
import {
  execIn,
  type Launch,
  type Launcher,
  negated,
  runIn,
  type Start,
  type Words,
} from './launch.js';
import { readOptions } from './options.js';
import { manager } from './package-managers.js';
import { packageAt, select } from './workspace.js';

const always = (): boolean => true;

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
  const isMatch = picomatch(pattern.replaceAll(':', separator) || '.', { strictSlashes: true });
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
  /^-\w*c$/.test(flag) && line !== undefined
    ? [{ line: flag.includes('e') ? `set -e; ${line}` : line }]
    : undefined;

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

const COVERAGE_VALUES =
  'branches c config e exclude extension functions include lines n o r report-dir reporter reports-dir src statements temp-dir temp-directory x';

const withCoverage: Launcher = ({ args }) => {
  const { rest, has } = readOptions(args, `${COVERAGE_VALUES} i require`, always);
  const isOwnWork = /^(report|check-coverage|instrument|merge)$/.test(rest[0] ?? 'report');
  return isOwnWork || has('i', 'require') ? undefined : [{ words: rest }];
};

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
  ['c8', withCoverage],
  ['nyc', withCoverage],
  ['node', node],
]);
