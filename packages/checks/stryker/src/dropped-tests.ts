import { join } from 'node:path';
import { type CheckContext, parseJson, runTool, type Tool } from '@sentiness/check-sdk';
import { excerpt, projectPath, readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import type { Settings } from './project-config.js';
import type { Report } from './report.js';
import { globMatcher, sandboxFilter } from './targets.js';

const VITEST: Tool = { name: 'vitest', npmPackage: 'vitest' };

const listSchema = z.array(z.object({ file: z.string() }));

/**
 * Stryker's vitest runner drops a test file that fails to load, without a word. This compares the
 * files that it ran with those that vitest lists, and says what is amiss, if anything.
 */
export async function droppedTestsReason(
  ctx: CheckContext,
  settings: Settings,
  report: Report,
): Promise<string | undefined> {
  if (settings.testRunner !== 'vitest') return undefined;
  const listPath = join(await ctx.folders.scratch(), 'tests.json');
  const { configFile, dir } = settings.vitest ?? {};
  const { exitCode, stderr } = await runTool(ctx, VITEST, [
    'list',
    `--json=${listPath}`,
    // The project's own reporters would overwrite their files in the project.
    '--reporter=dot',
    '--coverage.enabled=false',
    ...(configFile ? [`--config=${configFile}`] : []),
    ...(dir ? [`--dir=${dir}`] : []),
  ]);
  const text = await readIfPresent(ctx.fs, listPath);
  if (exitCode !== 0 || text === undefined) {
    return `A test file does not load, so Stryker ran without it. Fix what "vitest list" reports:\n${excerpt(stderr)}`;
  }

  const cwd = await ctx.fs.realpath(ctx.cwd);
  const tests = await parseJson(listSchema, text, "vitest's list of tests");
  const { testFiles } = settings;
  const matchesGlob = await globMatcher(ctx);
  const dropped = [...new Set(tests.map(({ file }) => projectPath(cwd, file)))]
    .filter((file) => !(file in report.testFiles) && !file.startsWith('../'))
    .filter((file) => testFiles.length === 0 || testFiles.some((glob) => matchesGlob(file, glob)))
    .filter(sandboxFilter(settings));
  if (dropped.length === 0) return undefined;
  return `Stryker did not run ${dropped.join(', ')}. Its sandbox may lack something that is imported there: see to "ignorePatterns" and "tempDirName" in its config.`;
}
