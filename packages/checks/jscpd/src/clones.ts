import type { Change } from '@sentiness/check-sdk';
import type { SourceText } from '@sentiness/kit';
import type { Copy, Scan } from './scan.js';

export type Clone = { readonly original: Copy; readonly copies: readonly Copy[] };

export function describeCopy({ file, start, end }: Copy): string {
  return `${file}:${start}-${end}`;
}

/** The offsets of a copy's whole lines: a clone starts and ends mid-line. */
export function innerSpan(source: SourceText, { start, end }: Copy): readonly [number, number] {
  const [first, last] = end - start > 1 ? [start + 1, end - 1] : [start, end];
  const offsetOf = (line: number): number => source.offsetAt({ line, column: 1 });
  return [offsetOf(first), offsetOf(last + 1)];
}

/** The places of one piece of code. */
export type Group = readonly Copy[];

/** Joins pairs that share a side: which pairs jscpd makes of three copies depends on their order. */
export function groupPairs(pairs: Scan['pairs']): readonly Group[] {
  const groups = new Map<string, Map<string, Copy>>();
  const groupOf = (copy: Copy): Map<string, Copy> =>
    groups.get(describeCopy(copy)) ?? new Map([[describeCopy(copy), copy]]);
  for (const [first, second] of pairs) {
    const joined = new Map([...groupOf(first), ...groupOf(second)]);
    for (const key of joined.keys()) groups.set(key, joined);
  }
  return Array.from(new Set(groups.values()), (group) => [...group.values()]);
}

/** The share of a copy's lines that the change wrote. */
async function newness(change: Change | null, { file, start, end }: Copy): Promise<number> {
  if (!change?.files.some(({ path }) => path === file)) return 0;
  const overlaps = (await change.changedLines(file)).map((range) =>
    Math.max(Math.min(range.end, end) - Math.max(range.start, start) + 1, 0),
  );
  return overlaps.reduce((sum, lines) => sum + lines, 0) / (end - start + 1);
}

/** The files in which the change wrote part of a copy. */
export async function filesWithNewCopies(
  groups: readonly Group[],
  change: Change | null,
): Promise<ReadonlySet<string>> {
  const files = new Set<string>();
  for (const copy of groups.flat()) if ((await newness(change, copy)) > 0) files.add(copy.file);
  return files;
}

function byPlace(a: Copy, b: Copy): number {
  return a.file.localeCompare(b.file, 'en') || a.start - b.start;
}

/** A group's copies in `files`, with one from elsewhere for them to repeat. */
export function narrowTo(files: ReadonlySet<string>, group: Group): Group {
  const elsewhere = group.filter(({ file }) => !files.has(file)).sort(byPlace);
  return [...group.filter(({ file }) => files.has(file)), ...elsewhere.slice(0, 1)];
}

/** The oldest place counts as the original, and among equals the first by path. */
export async function toClones(
  groups: readonly Group[],
  change: Change | null,
): Promise<readonly Clone[]> {
  const clones: Clone[] = [];
  for (const group of groups) {
    const ranked = await Promise.all(
      group.map(async (copy) => ({ copy, newness: await newness(change, copy) })),
    );
    const [original, ...copies] = ranked
      .sort((a, b) => a.newness - b.newness || byPlace(a.copy, b.copy))
      .map(({ copy }) => copy);
    if (original !== undefined) clones.push({ original, copies });
  }
  return clones;
}
