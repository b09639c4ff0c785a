// How each runner is started with the check's programs, which stand in the folder `home`.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isUnder, projectPath } from '@sentiness/kit';
import type { Selection } from './protocol.js';
import { expanded, type Suite } from './suite.js';
import { isTestCode, type Runner } from './tool.js';

type Start = Suite & {
  readonly home: string;
  readonly selection: Selection;
  /** The flags that turn coverage on, if it is to be measured. */
  readonly measuring: readonly string[] | undefined;
};

/** `undefined` if nothing is left to run. */
type CommandLine = (start: Start) => readonly string[] | undefined;

// The script reader's mark of a glob that the shell would have expanded.
const UNQUOTED = '[^.]*';

const NODE_VALUE =
  /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file.*|disable-warning|tsconfig|(experimental-)?test-(concurrency|timeout|isolation|(name|skip)-pattern|global-setup|coverage-(in|ex)clude)))$/;

function filters(suite: Suite): readonly string[] {
  return suite.task.args.flatMap((word) =>
    word.includes(UNQUOTED) ? expanded(suite, [word]) : word,
  );
}

const vitest: CommandLine = (start) => [
  'run',
  ...filters(start),
  `--reporter=${join(start.home, 'vitest.cjs')}`,
  '--bail=0',
  '--passWithNoTests',
  ...(start.measuring ?? ['--coverage.enabled=false']),
];

const jest: CommandLine = (start) => [
  ...filters(start),
  `--reporters=${join(start.home, 'jest.cjs')}`,
  ...(start.selection.only || start.selection.changed
    ? [`--testSequencer=${join(start.home, 'jest-sequencer.cjs')}`]
    : []),
  ...['--ci', '--watch=false', '--watchAll=false', '--updateSnapshot=false', '--bail=false'],
  '--passWithNoTests',
  ...(start.measuring ?? ['--coverage=false']),
];

const mocha: CommandLine = (start) => [
  ...filters(start),
  `--reporter=${join(start.home, 'mocha.cjs')}`,
  ...['--no-watch', '--no-bail', '--no-parallel'],
];

/** Node runs any file that it is given, so only those are passed on that the script would reach. */
function narrowedTargets(
  { root, task }: Suite,
  targets: readonly string[],
  only: readonly string[],
): readonly string[] {
  const folder = join(root, task.folder);
  const places = targets.map((target) => projectPath(folder, target));
  const isReached = (file: string): boolean =>
    places.includes(file) ||
    (isTestCode(file) && (places.length === 0 || places.some((place) => isUnder(place, file))));
  return only.filter((file) => existsSync(file) && isReached(projectPath(folder, file)));
}

const node: CommandLine = (start) => {
  const { task, home, selection, measuring = [] } = start;
  const isFlag = (word: string, index: number): boolean =>
    word.startsWith('-') || NODE_VALUE.test(task.args[index - 1] ?? '');
  const targets = expanded(
    start,
    task.args.filter((word, index) => !isFlag(word, index)),
  );
  const files = selection.only ? narrowedTargets(start, targets, selection.only) : targets;
  if (selection.only && files.length === 0) return undefined;
  return [
    ...task.args.filter(isFlag),
    `--test-reporter=${pathToFileURL(resolve(home, 'node.cjs'))}`,
    '--test-reporter-destination=stdout',
    ...measuring,
    ...files,
  ];
};

export const COMMAND_LINES: Readonly<Record<Runner, CommandLine>> = { vitest, jest, mocha, node };
