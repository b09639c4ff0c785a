import { resolve } from 'node:path';
import { type CheckContext, CheckFailure, type Inspection } from '@sentiness/check-sdk';
import { mayBeLinted } from '@sentiness/kit';
import { whyIncomplete } from './completeness.js';
import { withoutIgnored } from './ignored.js';
import { coveredExtensions } from './languages.js';
import { toProblems } from './normalize.js';
import { isInProject, isPack } from './rule-sources.js';
import { runSemgrep } from './run.js';

/** `ctx.cwd` may be a copy of the project, so rules outside it are found from the real one. */
async function locateRules(ctx: CheckContext, source: string): Promise<string> {
  if (isPack(source)) return source;
  const path = resolve(isInProject(source) ? ctx.cwd : ctx.projectRoot, source);
  if (await ctx.fs.exists(path)) return path;
  throw new CheckFailure(
    `There are no semgrep rules at ${source}. Correct the "config" option; a pack starts with "p/".`,
  );
}

/** Core narrows a run on the project's own rules. One on outside rules narrows itself. */
function selfNarrowing(
  ctx: CheckContext,
  sources: readonly string[],
): readonly string[] | undefined {
  if (!ctx.diffOnly || sources.every(isInProject)) return undefined;
  const changed = new Set(ctx.changedFiles);
  return ctx.files.filter((file) => changed.has(file));
}

export async function scanFiles(
  ctx: CheckContext,
  sources: readonly string[],
): Promise<Inspection> {
  const configs = await Promise.all(sources.map((source) => locateRules(ctx, source)));
  const narrowedTo = selfNarrowing(ctx, sources);
  const asked = narrowedTo ?? ctx.files;
  if (asked.length === 0) return { problems: [], narrowedTo };

  const files = await withoutIgnored(ctx, asked);
  const isWholeProject = asked.length === ctx.projectFiles.filter(mayBeLinted).length;
  const report = await runSemgrep(ctx, configs, files);
  const extensions = await coveredExtensions(ctx.fs, configs, report.paths.scanned);
  return {
    problems: await toProblems(ctx, report),
    narrowedTo,
    incompleteReason: whyIncomplete(ctx, report, { files, extensions, isWholeProject }),
  };
}
