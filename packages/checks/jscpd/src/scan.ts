import { dirname, join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { projectPath, readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import type { Settings } from './settings.js';
import { JSCPD } from './tool.js';

/** Some lines of a file, both ends included. */
export type Copy = { readonly file: string; readonly start: number; readonly end: number };

export type Scan = {
  readonly pairs: readonly (readonly [Copy, Copy])[];
  readonly duplicatedPercent: number;
};

const sideSchema = z.object({ name: z.string(), start: z.number(), end: z.number() });
const reportSchema = z.object({
  duplicates: z.array(z.object({ firstFile: sideSchema, secondFile: sideSchema })),
  statistics: z.object({ total: z.object({ sources: z.number(), percentage: z.number() }) }),
});

const NO_CODE =
  'jscpd found no code to compare. Check "path", "format" and "ignore" in its config.';

/** The paths to scan, as arguments. The base may well lack a folder that the change added. */
async function rootsIn(
  ctx: CheckContext,
  tree: string,
  cwd: string,
  paths: readonly string[],
): Promise<readonly string[]> {
  const roots: string[] = [];
  for (const path of paths) {
    const root = join(tree, path);
    if (await ctx.fs.exists(root)) roots.push(`./${projectPath(cwd, root)}`);
    else if (ctx.cwd === ctx.projectRoot) {
      throw new CheckFailure(
        `There is no code in "${path}". Correct "path" in jscpd's config, or its script.`,
      );
    }
  }
  if (roots.length === 0) throw new CheckFailure(NO_CODE);
  return roots;
}

/** Runs jscpd on the laid-out files. */
export async function scan(ctx: CheckContext, tree: string, settings: Settings): Promise<Scan> {
  const cwd = join(tree, ctx.task?.folder ?? '.');
  const configFile = join(tree, settings.configFile);
  const reportFolder = join(await ctx.folders.scratch(), 'report');
  await ctx.fs.rm(reportFolder, { recursive: true, force: true });
  for (const folder of [cwd, dirname(configFile)]) await ctx.fs.mkdir(folder, { recursive: true });
  await ctx.fs.writeFile(configFile, JSON.stringify(settings.config));
  const roots = await rootsIn(ctx, tree, cwd, settings.roots);

  const output = ['--reporters', 'json', '--output', reportFolder, '--silent', '--absolute'];
  const args = [...settings.args, ...output, '--no-gitignore', ...roots];
  const result = await runTool(ctx, JSCPD, args, { cwd, exitCodes: [0] });
  if (/^config file .*invalid/m.test(result.stderr)) {
    throw toolFailure(JSCPD.name, 'rejected a value in its config', result);
  }
  const text = await readIfPresent(ctx.fs, join(reportFolder, 'jscpd-report.json'));
  // For an empty scan, jscpd 4 writes no report.
  if (text === undefined) {
    throw toolFailure(JSCPD.name, 'found no code, or wrote no report', result);
  }
  const { duplicates, statistics } = await parseJson(reportSchema, text, "jscpd's report");
  if (statistics.total.sources === 0) throw new CheckFailure(NO_CODE);
  const toCopy = ({ name, start, end }: z.infer<typeof sideSchema>): Copy => ({
    file: projectPath(tree, name),
    start,
    end,
  });
  return {
    pairs: duplicates.map(({ firstFile, secondFile }) => [toCopy(firstFile), toCopy(secondFile)]),
    duplicatedPercent: statistics.total.percentage,
  };
}
