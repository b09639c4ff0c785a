import { join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { type JsonObject, readIfPresent } from '@sentiness/kit';
import CONFIG from '../programs/config.ts?program';
import type { ProjectConfig, Settings } from './project-config.js';
import { type Report, reportSchema } from './report.js';
import { mutatePatterns, type Target } from './targets.js';
import { STRYKER } from './tool.js';

const SANDBOX_HINT =
  'If it works by hand, the tests need the folders above the project: set "tempDirName" to ".stryker-tmp" in the Stryker config.';

function overridesFor(settings: Settings, scratch: string, reportPath: string): JsonObject {
  return {
    reporters: ['json'],
    jsonReporter: { fileName: reportPath },
    logLevel: 'info',
    fileLogLevel: 'off',
    inPlace: false,
    tempDirName: settings.tempDirName ?? join(scratch, 'sandboxes'),
    cleanTempDir: 'always',
    ignorePatterns: [...settings.ignorePatterns, '/.sentiness'],
    // An incremental run reports old results, also for lines that it was not asked about.
    incremental: false,
    dryRunOnly: false,
    allowEmpty: false,
    // With `related`, a file that no test imports ends the run instead of surviving it.
    ...(settings.testRunner === 'vitest' && { vitest: { ...settings.vitest, related: false } }),
  };
}

/** Mutates these targets, or all that the project's config names. */
export async function runStryker(
  ctx: CheckContext,
  { settings, source }: ProjectConfig,
  targets: readonly Target[] | undefined,
): Promise<Report> {
  const scratch = await ctx.folders.scratch();
  const reportPath = join(scratch, 'mutation.json');
  const overrides = {
    ...overridesFor(settings, scratch, reportPath),
    ...(targets && { mutate: targets.flatMap(mutatePatterns) }),
  };
  const configPath = join(scratch, 'stryker.config.mjs');
  await ctx.fs.writeFile(configPath, CONFIG);
  await ctx.fs.writeFile(join(scratch, 'request.json'), JSON.stringify({ source, overrides }));

  const result = await runTool(ctx, STRYKER, ['run', configPath]);
  const text = await readIfPresent(ctx.fs, reportPath);
  if (text === undefined) {
    const { message } = toolFailure(STRYKER.name, 'wrote no report', result);
    throw new CheckFailure(settings.tempDirName ? message : `${message}\n${SANDBOX_HINT}`);
  }
  // The report leaves out a file with no mutants, just as it does one that was never found.
  const instrumented = Number(/Instrumented (\d+) source file/.exec(result.stdout)?.[1] ?? 0);
  if (instrumented < (targets?.length ?? 1)) {
    throw toolFailure(STRYKER.name, 'did not find the files to mutate', result);
  }
  return parseJson(reportSchema, text, "Stryker's report");
}
