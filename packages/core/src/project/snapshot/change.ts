import { posix } from 'node:path';
import type { Change, ChangedFile, LineRange } from '@sentiness/check-sdk';
import { createLimiter, groupBy, once, remember } from '@sentiness/kit';
import { decode } from '@sentiness/kit/disk';
import { isInsideProject } from './root.js';
import { type Checkout, readFrom, type Snapshot } from './snapshot.js';

export type Base = {
  readonly ref: string;
  readonly commit: string;
  readonly snapshot: Snapshot;
  /** The other parents of a merge being committed. What they have is old too. */
  readonly mergedIn: readonly Snapshot[];
};

const PARALLEL_READS = 4;
const MAX_LINE_EDITS = 5000;

async function linesAdded(before: string, after: string): Promise<readonly LineRange[]> {
  const { diffArrays } = await import('diff');
  const linesOf = (text: string): string[] =>
    text === ''
      ? []
      : text
          .replace(/\r?\n$/, '')
          .split(/\r?\n/)
          .map((line) => line.trim());
  const lines = linesOf(after);
  const parts = diffArrays(linesOf(before), lines, { maxEditLength: MAX_LINE_EDITS });
  if (parts === undefined) return [{ start: 1, end: lines.length }];
  const ranges: LineRange[] = [];
  let start = 1;
  for (const { added, removed, count } of parts) {
    if (added) ranges.push({ start, end: start + count - 1 });
    if (!removed) start += count;
  }
  return ranges;
}

/** The difference between the base and `subject`, as checks see it. */
export function describeChange(
  checkout: Checkout,
  base: Base,
  subject: Snapshot,
  differences: readonly ChangedFile[],
): Change {
  const isOwnWork = ({ path }: ChangedFile): boolean =>
    base.mergedIn.every((parent) => parent.get(path)?.id !== subject.get(path)?.id);
  const isPresent = ({ path }: ChangedFile): boolean =>
    !(subject.get(path) ?? base.snapshot.get(path))?.isAbsent;
  const files = differences.filter(
    (file) => isInsideProject(file.path) && isOwnWork(file) && isPresent(file),
  );
  const limit = createLimiter(PARALLEL_READS);
  const read = async (snapshot: Snapshot, path: string): Promise<string | undefined> => {
    const bytes = await limit(() => readFrom(checkout, snapshot, path));
    return bytes && decode(bytes);
  };
  const baseTexts = new Map<string, Promise<string | undefined>>();
  const readBase: Change['readBase'] = (path) =>
    remember(baseTexts, path, () => read(base.snapshot, path));

  const byPath = once(() => new Map(files.map((file) => [file.path, file])));
  const deleted = files.filter(({ status }) => status === 'deleted');
  const deletedByName = once(() => groupBy(deleted, ({ path }) => posix.parse(path).name));
  return {
    baseCommit: base.commit,
    files,
    readBase,
    async changedLines(path) {
      const file = byPath().get(path);
      if (file === undefined || file.movedFrom !== undefined) return [];
      // A file that was moved and edited most often keeps its name.
      const namesake = deletedByName().get(posix.parse(path).name)?.[0]?.path;
      const before = await readBase(file.status === 'added' ? (namesake ?? path) : path);
      return linesAdded(before ?? '', (await read(subject, path)) ?? '');
    },
  };
}
