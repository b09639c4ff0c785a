import { CheckFailure, parseJson } from '@sentiness/check-sdk';
import * as z from 'zod/mini';

/** How often each line ran. A line on which no statement starts has no entry. */
export type LineHits = ReadonlyMap<number, number>;

/** Line hits by file. */
export type Coverage = ReadonlyMap<string, LineHits>;

const istanbulSchema = z.record(
  z.string(),
  z.object({
    statementMap: z.record(z.string(), z.object({ start: z.object({ line: z.int() }) })),
    s: z.record(z.string(), z.number()),
  }),
);

export function recordHits(lines: Map<number, number>, line: number, hits: number): void {
  lines.set(line, Math.max(hits, lines.get(line) ?? 0));
}

async function parseIstanbul(text: string, name: string): Promise<Coverage> {
  const coverage = new Map<string, LineHits>();
  for (const [path, file] of Object.entries(await parseJson(istanbulSchema, text, name))) {
    const lines = new Map<number, number>();
    for (const [id, { start }] of Object.entries(file.statementMap)) {
      recordHits(lines, start.line, file.s[id] ?? 0);
    }
    coverage.set(path, lines);
  }
  return coverage;
}

function parseLcov(text: string, name: string): Coverage {
  if (!text.endsWith('end_of_record')) {
    throw new CheckFailure(`${name} is empty, cut short, or in an unknown format.`);
  }
  const coverage = new Map<string, Map<number, number>>();
  let lines: Map<number, number> | undefined;
  for (const row of text.split(/\r?\n/)) {
    if (row.startsWith('SF:')) {
      // Joined reports have several records for one file.
      const path = row.slice('SF:'.length);
      lines = coverage.get(path) ?? new Map<number, number>();
      coverage.set(path, lines);
    } else if (row.startsWith('DA:')) {
      const [, line, hits] = /^DA:(\d+),(-?\d+)/.exec(row) ?? [];
      if (lines === undefined || line === undefined) {
        throw new CheckFailure(`${name} has a damaged line: "${row}".`);
      }
      recordHits(lines, Number(line), Number(hits));
    }
  }
  return coverage;
}

/** Reads Istanbul JSON or lcov. Files keep the paths that the report gives them. */
export async function parseCoverage(content: string, name: string): Promise<Coverage> {
  const text = content.trim();
  try {
    return text.startsWith('{') ? await parseIstanbul(text, name) : parseLcov(text, name);
  } catch (cause) {
    if (!(cause instanceof CheckFailure)) throw cause;
    const remedy = 'Rerun your tests with the "json" or the "lcov" coverage reporter.';
    throw new CheckFailure(`${cause.message} ${remedy}`, { cause });
  }
}
