import type { Change, CheckContext } from '@sentiness/check-sdk';
import { readIfPresent, sourceReader } from '@sentiness/kit';
import { type Cycle, cyclesBreaking, membersOf, stepsOf } from './cycles.js';
import { SCRIPT } from './examined.js';
import { importFinder } from './import-site.js';
import type { Texts } from './report.js';
import { cruise } from './report.js';

const MAY_IMPORT = /^.*\b(?:import|require|from)\b.*$/gm;

/** The base's text of each script that the change wrote or deleted. An added one had none. */
async function earlierTexts(change: Change, scripts: ReadonlySet<string>): Promise<Texts> {
  const texts = new Map<string, string>();
  for (const { path, status } of change.files) {
    if (scripts.has(path) || (status === 'deleted' && SCRIPT.test(path)))
      texts.set(path, (await change.readBase(path)) ?? '');
  }
  return texts;
}

/** A cheap search, which spares most changes a second run of the tool. */
async function mayHaveLostImport(ctx: CheckContext, texts: Texts): Promise<boolean> {
  for (const [path, before] of texts) {
    const kept = new Set((await readIfPresent(ctx.fs, path))?.match(MAY_IMPORT));
    if (before.match(MAY_IMPORT)?.some((line) => !kept.has(line))) return true;
  }
  return false;
}

/**
 * The cycles that the change only brought to light, by removing an import or a module of a shorter
 * one. The tool itself is asked what the edited files imported before, as only it knows what counts.
 */
export async function revealedAmong(
  ctx: CheckContext,
  scripts: readonly string[],
  ruleName: string,
  cycles: readonly Cycle[],
): Promise<ReadonlySet<Cycle>> {
  // No cycle is short enough to hide one of two modules.
  const suspects = cycles.filter(({ length }) => length > 2);
  if (ctx.change === null || suspects.length === 0) return new Set();
  const texts = await earlierTexts(ctx.change, new Set(scripts));
  if (!(await mayHaveLostImport(ctx, texts))) return new Set();

  const { modules } = await cruise(ctx, scripts, texts);
  const read = sourceReader({
    ...ctx.fs,
    readFile: async (path) => texts.get(path) ?? ctx.fs.readFile(path),
  });
  const earlier = await cyclesBreaking(ruleName, modules, importFinder(read, modules));
  const reported = new Set(earlier.map(membersOf));
  const imports = new Set(earlier.flatMap(stepsOf).map((step) => step.join('\n')));
  const wasHidden = (cycle: Cycle): boolean =>
    !reported.has(membersOf(cycle)) && stepsOf(cycle).every((step) => imports.has(step.join('\n')));
  const origins = new Map(ctx.change.files.map(({ path, movedFrom }) => [path, movedFrom]));
  return new Set(
    suspects.filter((cycle) => wasHidden(cycle.map((path) => origins.get(path) ?? path))),
  );
}
