import type { Change, CheckContext } from '@sentiness/check-sdk';
import type { Coverage, LineHits } from './formats.js';

/** How some lines of one file fared. */
export type Tally = {
  readonly file: string;
  readonly total: number;
  /** In ascending order. */
  readonly uncovered: readonly number[];
};

function tally(file: string, hits: LineHits, lines: Iterable<number> = hits.keys()): Tally {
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

async function readCodeLines(ctx: CheckContext, file: string): Promise<readonly number[]> {
  const { codeLines } = await import('./code-lines.js');
  return codeLines(file, await ctx.fs.readFile(file));
}

/** `c8 --all` lists every line of a file that was never loaded, even if it holds only types. */
function isListedBlindly(hits: LineHits): boolean {
  return hits.has(1) && [...hits].every(([line, count]) => count === 0 && line <= hits.size);
}

/** Counts all the lines of each measured file. */
export async function measureFiles(
  ctx: CheckContext,
  coverage: Coverage,
): Promise<readonly Tally[]> {
  const tallies: Tally[] = [];
  for (const [file, hits] of coverage) {
    if (isListedBlindly(hits) && (await readCodeLines(ctx, file)).length === 0) continue;
    if (hits.size > 0) tallies.push(tally(file, hits));
  }
  return tallies;
}

/** Counts the changed lines of each of these files that has any code. */
export async function measureChange(
  ctx: CheckContext,
  change: Change,
  files: readonly string[],
  coverage: Coverage,
): Promise<readonly Tally[]> {
  const tallies: Tally[] = [];
  for (const file of files) {
    const code = await readCodeLines(ctx, file);
    if (code.length === 0) continue;
    const ranges = await change.changedLines(file);
    const changed = code.filter((line) =>
      ranges.some(({ start, end }) => start <= line && line <= end),
    );
    // A file that no test loads is absent from a report, rather than at 0%.
    const hits = coverage.get(file) ?? new Map(code.map((line) => [line, 0]));
    tallies.push(tally(file, hits, changed));
  }
  return tallies;
}
