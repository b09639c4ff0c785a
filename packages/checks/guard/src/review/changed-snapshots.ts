import { posix } from 'node:path';
import { plural, shorten } from '@sentiness/kit';
import type { Observation } from '../shared/rules.js';
import { type TestCase, testAt } from '../tests/inventory.js';
import { inlineSnapshots, type Snapshot, storedSnapshots } from '../tests/snapshots.js';
import type { Edit } from './edits.js';
import { type FollowedTests, pairByKeys } from './pair-tests.js';

const MAX_LISTED = 20;
const MAX_QUOTE = 60;

type Pair = readonly [old: Snapshot, today: Snapshot];

const textOf = ({ lines }: Snapshot): string => lines.join('\n');

/** Under each key, the unchanged ones pair off first. So an added one is taken for no other. */
function pairSnapshots<One extends Snapshot>(
  before: readonly One[],
  after: readonly One[],
  owners: readonly ((one: One) => string)[],
): Pair[] {
  const keys = owners.flatMap((ownerOf) => [
    (one: One) => `${ownerOf(one)}\n${textOf(one)}`,
    ownerOf,
  ]);
  return [...pairByKeys(before, after, keys)];
}

function storedPairs(edits: readonly Edit[]): Pair[] {
  const on = (side: 'before' | 'after'): Snapshot[] =>
    edits.flatMap(({ path, [side]: text }) =>
      text === undefined ? [] : storedSnapshots(path, text),
    );
  return pairSnapshots(on('before'), on('after'), [
    ({ file, test }) => [file, test].join('\n'),
    // A file that was moved and edited most often keeps its name, but for a test's extensions.
    ({ file, test }) => {
      const name = posix.basename(file);
      return test === undefined ? name : [name.split('.')[0], test].join('\n');
    },
  ]);
}

/** An inline snapshot follows its test, to another title or file. */
function inlinePairs({ files, pairs }: FollowedTests): Pair[] {
  const within = (test: TestCase | undefined, one: Snapshot): Snapshot & { owner: string } => ({
    ...one,
    test: test?.title,
    owner: test ? `${test.file}:${test.line}` : one.file,
  });
  const old = files.flatMap(({ path, before = '', oldTests }) =>
    inlineSnapshots(path, before).flatMap((one) => {
      const test = testAt(oldTests, one.line);
      return test && !pairs.has(test) ? [] : within(test && pairs.get(test), one);
    }),
  );
  const today = files.flatMap(({ path, after = '', tests }) =>
    inlineSnapshots(path, after).map((one) => within(testAt(tests, one.line), one)),
  );
  return pairSnapshots(old, today, [({ owner }) => owner]);
}

/** The first line that differs, from shortly before it does. Nothing for a picture. */
function firstDifference([old, today]: Pair): string {
  if (textOf(today).includes('\0')) return '';
  const longer = old.lines.length > today.lines.length ? old : today;
  const row = longer.lines.findIndex((_, index) => old.lines[index] !== today.lines[index]);
  const [before = '', after = ''] = [old.lines[row], today.lines[row]];
  let column = 0;
  while (column < before.length && before[column] === after[column]) column += 1;
  const start = column < MAX_QUOTE - 10 ? 0 : column - MAX_QUOTE / 2;
  const quote = (line: string): string =>
    line === '' ? 'nothing' : `\`${start > 0 ? '…' : ''}${shorten(line.slice(start), MAX_QUOTE)}\``;
  return `: it has ${quote(after)} where it had ${quote(before)}`;
}

function describe(pair: Pair): Observation {
  const [, { file, line, test }] = pair;
  const which = test === undefined ? `in ${file}` : `of "${test}"`;
  return {
    ruleId: 'changed-snapshot',
    message: `The snapshot ${which} was rewritten${firstDifference(pair)}.`,
    location: { file, startLine: line },
    discriminator: test ?? '',
  };
}

function describeRest(rest: readonly Pair[]): Observation[] {
  const files = [...new Set(rest.map(([, { file }]) => file))];
  const [file] = files;
  if (file === undefined) return [];
  const count = plural(rest.length, 'more snapshot was', 'more snapshots were');
  const message = `${count} rewritten, in ${plural(files.length, 'file')}.`;
  return [{ ruleId: 'changed-snapshot', message, location: { file }, discriminator: message }];
}

/** The snapshots that now hold another value. One that came or went is none of these. */
export function findChangedSnapshots(
  snapshotFiles: readonly Edit[],
  tests: FollowedTests,
): Observation[] {
  const changed = [...inlinePairs(tests), ...storedPairs(snapshotFiles)].filter(
    ([old, today]) => textOf(old) !== textOf(today),
  );
  return [
    ...changed.slice(0, MAX_LISTED).map(describe),
    ...describeRest(changed.slice(MAX_LISTED)),
  ];
}
