import type { LineHits } from './formats.js';

/** How some lines of one file fared. */
export type Tally = {
  readonly file: string;
  readonly total: number;
  /** In ascending order. */
  readonly uncovered: readonly number[];
};

export function tally(file: string, hits: LineHits, lines: Iterable<number> = hits.keys()): Tally {
  const measured = [...lines].filter((line) => hits.has(line)).sort((a, b) => a - b);
  return { file, total: measured.length, uncovered: measured.filter((line) => !hits.get(line)) };
}

/** The covered share, rounded down to two decimals, or `undefined` if there are no lines. */
export function percentCovered(tallies: readonly Tally[]): number | undefined {
  const total = tallies.reduce((sum, { total }) => sum + total, 0);
  const uncovered = tallies.reduce((sum, { uncovered }) => sum + uncovered.length, 0);
  return total === 0 ? undefined : Math.floor(((total - uncovered) * 10_000) / total) / 100;
}

export function isBelow(threshold: number, counted: Tally): boolean {
  return (percentCovered([counted]) ?? 100) < threshold;
}
