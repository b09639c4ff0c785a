import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { type Change, type CheckContext, CheckFailure, type LineRange } from '@sentiness/check-sdk';
import { findPackage, findProgram } from '@sentiness/kit';
import ignore from 'ignore';
import * as z from 'zod/mini';
import type { Settings } from './project-config.js';
import { STRYKER } from './tool.js';

/** The lines of one file that a run mutates. */
export type Target = { readonly file: string; readonly ranges: readonly LineRange[] };

const WHOLE_FILE: LineRange = { start: 1, end: Number.POSITIVE_INFINITY };

// `src/a.ts:5-9`, or with columns `src/a.ts:5:2-9:14`.
const RANGED_PATTERN = /^(.*?):(\d+)(?::\d+)?-(\d+)(?::\d+)?$/;

export type GlobMatcher = (file: string, glob: string) => boolean;

const minimatchSchema = z.object({
  minimatch: z.custom<GlobMatcher>((value) => typeof value === 'function'),
});

/** Stryker's own matcher. Libraries disagree on such globs as `src/(shop)/*` and `!(index).ts`. */
export async function globMatcher(ctx: CheckContext): Promise<GlobMatcher> {
  const installed = await findPackage(ctx.fs, ctx.cwd, '@stryker-mutator/core');
  const program = installed ? undefined : await findProgram(ctx, STRYKER.name);
  const from = program
    ? await ctx.fs.realpath(program)
    : join(installed?.folder ?? ctx.cwd, 'package.json');
  try {
    const { minimatch } = minimatchSchema.parse(createRequire(from)('minimatch'));
    return (file, glob) => minimatch(file, posix.normalize(glob.replaceAll('\\', '/')));
  } catch (cause) {
    throw new CheckFailure(
      "Stryker's own minimatch cannot be loaded. Install the project's dependencies again.",
      { cause },
    );
  }
}

/** Matches the files that Stryker copies into its sandbox. */
export function sandboxFilter({ ignorePatterns }: Settings): (file: string) => boolean {
  return ignore().add(ignorePatterns).createFilter();
}

/** The lines of a file that `mutate` allows. A later pattern overrules an earlier one. */
function allowedRanges(
  file: string,
  mutate: readonly string[],
  matchesGlob: GlobMatcher,
): readonly LineRange[] {
  let ranges: LineRange[] = [];
  for (const pattern of mutate) {
    const isExclusion = pattern.startsWith('!');
    const body = isExclusion ? pattern.slice(1) : pattern;
    const [, glob = body, start, end] = RANGED_PATTERN.exec(body) ?? [];
    if (!matchesGlob(file, glob)) continue;
    if (isExclusion) ranges = [];
    else ranges.push(start ? { start: Number(start), end: Number(end) } : WHOLE_FILE);
  }
  return ranges;
}

function overlap(a: LineRange, b: LineRange): readonly LineRange[] {
  const [start, end] = [Math.max(a.start, b.start), Math.min(a.end, b.end)];
  return start <= end ? [{ start, end }] : [];
}

/** The changed lines that the project's own config would mutate. */
export async function changedTargets(
  change: Pick<Change, 'changedLines'>,
  changedFiles: readonly string[],
  settings: Settings,
  matchesGlob: GlobMatcher,
): Promise<readonly Target[]> {
  const targets: Target[] = [];
  for (const file of changedFiles.filter(sandboxFilter(settings))) {
    const allowed = allowedRanges(file, settings.mutate, matchesGlob);
    if (allowed.length === 0) continue;
    const changed = await change.changedLines(file);
    const ranges = changed.flatMap((lines) => allowed.flatMap((range) => overlap(lines, range)));
    if (ranges.length > 0) targets.push({ file, ranges });
  }
  return targets;
}

/** A target as entries of `mutate`, which are globs: `[id]` must be written `[[]id[]]`. */
export function mutatePatterns({ file, ranges }: Target): readonly string[] {
  const glob = file.replace(/[?*()[\]]/g, '[$&]');
  return ranges.map(({ start, end }) => `./${glob}:${start}-${end}`);
}
