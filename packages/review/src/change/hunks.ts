import { maskFile } from '@sentiness/kit';
import { diffArrays } from 'diff';
import { linesOf } from '../text.js';

/** A piece of one file's diff: the least that a call can be about. */
export type Hunk = {
  /** In today's file. Removed lines count as standing at the line that follows them. */
  readonly startLine: number;
  readonly endLine: number;
  /** As the model reads it, with secrets masked. */
  readonly text: string;
};

type Row = { readonly line: number; readonly isChanged: boolean; readonly text: string };

const CONTEXT_LINES = 20;
const MAX_HUNK_CHARS = 4000;
// Past this many edits the search is slow, and the file is as good as rewritten.
const MAX_EDITS = 3000;

/** The marker and number that stand before each line of code. */
export const GUTTER = /^[ +-]* *\d*\| ?/gm;

/** The real texts are compared, so that a secret which changes is still a change. */
function rowsOf(path: string, before: string, after: string): readonly Row[] {
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const [oldMasked, newMasked] = [linesOf(maskFile(path, before)), linesOf(maskFile(path, after))];
  const canShareLines = oldLines.length > 0 && newLines.length > 0;
  const parts = (canShareLines &&
    diffArrays([...oldLines], [...newLines], { maxEditLength: MAX_EDITS })) || [
    { added: false, removed: true, count: oldLines.length },
    { added: true, removed: false, count: newLines.length },
  ];
  let [oldIndex, newIndex] = [0, 0];
  return parts.flatMap(({ added, removed, count }) =>
    Array.from({ length: count }, (): Row => {
      const line = newIndex + 1;
      const text = removed
        ? `-| ${oldMasked[oldIndex]}`
        : `${added ? '+' : ' '}${line}| ${newMasked[newIndex]}`;
      if (!added) oldIndex += 1;
      if (!removed) newIndex += 1;
      return { line, isChanged: added || removed, text };
    }),
  );
}

/** Runs of changed rows with their context, none longer than a hunk may be. */
function groupsOf(rows: readonly Row[]): readonly (readonly Row[])[] {
  const groups: Row[][] = [];
  let size = Infinity;
  rows.forEach((row, index) => {
    const around = rows.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
    if (!around.some(({ isChanged }) => isChanged)) {
      size = Infinity;
      return;
    }
    if (size + row.text.length > MAX_HUNK_CHARS) {
      groups.push([]);
      size = 0;
    }
    groups.at(-1)?.push(row);
    size += row.text.length + 1;
  });
  return groups.filter((group) => group.some(({ isChanged }) => isChanged));
}

export function hunksOf(path: string, before: string, after: string): readonly Hunk[] {
  return groupsOf(rowsOf(path, before, after)).map((rows) => {
    const lines = rows.filter(({ isChanged }) => isChanged).map(({ line }) => line);
    return {
      startLine: Math.min(...lines),
      endLine: Math.max(...lines),
      text: rows.map(({ text }) => text).join('\n'),
    };
  });
}
