import type { Change } from '@sentiness/check-sdk';
import type { SourceText } from '@sentiness/kit';
import { innerSpan } from './clones.js';
import type { Copy } from './scan.js';

export type SourceReader = (file: string) => Promise<SourceText>;

/** jscpd's own default for the shortest clone. */
const MIN_LINES = 5;

/** Leaves out what a formatter may change. */
function bare(code: string): string {
  return code.replace(/[\s'"`,;()]/g, '');
}

/** Whether the base's file holds this code, and no less often than today's. */
async function wasThere(change: Change, source: SourceText, copy: Copy): Promise<boolean> {
  const code = bare(source.text.slice(...innerSpan(source, copy)));
  const countIn = (text: string): number => bare(text).split(code).length - 1;
  const movedFrom = change.files.find(({ path }) => path === copy.file)?.movedFrom;
  const onBase = countIn((await change.readBase(movedFrom ?? copy.file)) ?? '');
  return onBase > 0 && onBase >= countIn(source.text);
}

/**
 * Whether the change touched these copies' files, but wrote neither copy. An edit or a reformat
 * moves the ends of a clone or cuts it in pieces, which then no longer pair with the old finding.
 */
export async function isOldCode(
  change: Change,
  read: SourceReader,
  copies: readonly Copy[],
): Promise<boolean> {
  if (!change.files.some(({ path }) => copies.some(({ file }) => file === path))) return false;
  for (const copy of copies)
    if (!(await wasThere(change, await read(copy.file), copy))) return false;
  return true;
}

/**
 * The stretches that the change wrote well inside or at the end of a copy. The copy still starts
 * where it did, so it pairs with its old finding however much it grew.
 */
export async function growthOf(
  change: Change,
  source: SourceText,
  copy: Copy,
): Promise<readonly Copy[]> {
  if (!change.files.some(({ path }) => path === copy.file)) return [];
  const written = await change.changedLines(copy.file);
  if (written.some(({ start, end }) => start < copy.start + MIN_LINES && end > copy.start))
    return [];
  const growth: Copy[] = [];
  for (const { start, end } of written) {
    const stretch = { file: copy.file, start, end: Math.min(end, copy.end) };
    const isLong = start > copy.start && stretch.end - start + 1 >= MIN_LINES;
    if (isLong && !(await wasThere(change, source, stretch))) growth.push(stretch);
  }
  return growth;
}
