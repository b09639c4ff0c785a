import { resolve } from 'node:path';
import { type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import { type Coverage, type LineHits, parseCoverage } from './formats.js';
import { withProjectPaths } from './report-paths.js';

export type ReportFile = {
  /** Relative to the project root. */
  readonly path: string;
  readonly mtimeMs: number;
};

/** The newest of these reports. They are made in the real project, never in a copy of it. */
export async function findReport(
  ctx: CheckContext,
  candidates: readonly string[],
): Promise<ReportFile | undefined> {
  const found: ReportFile[] = [];
  for (const candidate of candidates) {
    const path = resolve(ctx.projectRoot, candidate);
    if (!(await ctx.fs.exists(path))) continue;
    const { isFile, mtimeMs } = await ctx.fs.stat(path);
    if (!isFile) {
      throw new CheckFailure(`${candidate} is a folder. Set "report" to the report file in it.`);
    }
    found.push({ path: projectPath(ctx.projectRoot, path), mtimeMs });
  }
  return found.sort((a, b) => b.mtimeMs - a.mtimeMs)[0];
}

/** What a report says about these files of the project. */
export async function readReport(
  ctx: CheckContext,
  report: ReportFile,
  files: readonly string[],
): Promise<Coverage> {
  const text = await ctx.fs.readFile(resolve(ctx.projectRoot, report.path));
  // A file that moved unchanged may still be listed under its former path.
  const formerPaths = new Map(
    ctx.change?.files.flatMap(({ path, movedFrom }) => (movedFrom ? [[path, movedFrom]] : [])),
  );
  const reported = withProjectPaths(await parseCoverage(text, report.path), {
    root: await ctx.fs.realpath(ctx.projectRoot),
    files: new Set([...ctx.projectFiles, ...formerPaths.values()]),
    reportPath: report.path,
  });
  const coverage = new Map<string, LineHits>();
  for (const file of files) {
    const lines = reported.get(file) ?? reported.get(formerPaths.get(file) ?? file);
    if (lines !== undefined) coverage.set(file, lines);
  }
  return coverage;
}
