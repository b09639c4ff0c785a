import { join } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  fileBatches,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import { describeError, type Report, reportSchema } from './report.js';
import { TOOL } from './tool.js';

const FLAGS = [
  '--metrics=off',
  '--disable-version-check',
  // Else a rule's id depends on the folder of its file.
  '--no-rewrite-rule-ids',
  // Else the report does not list skipped files.
  '--verbose',
  '--no-git-ignore',
  '--max-target-bytes=0',
];

// A baseline would make semgrep report only what it takes to be new.
const ENV = {
  SEMGREP_BASELINE_COMMIT: undefined,
  SEMGREP_BASELINE_REF: undefined,
  SEMGREP_RULES: undefined,
};

// Only 0 is a finished scan. After the others, the report may say what was wrong.
const DOCUMENTED_EXIT_CODES = [0, 2, 3, 4, 5, 7, 8, 13, 14];

async function runBatch(
  ctx: CheckContext,
  args: readonly string[],
  output: string,
): Promise<Report> {
  const options = { env: ENV, exitCodes: DOCUMENTED_EXIT_CODES };
  const result = await runTool(ctx, TOOL, ['scan', `--json-output=${output}`, ...args], options);
  const text = await readIfPresent(ctx.fs, output);
  if (text === undefined) throw toolFailure(TOOL.name, 'wrote no report', result);
  const report = await parseJson(reportSchema, text, "semgrep's report");
  if (result.exitCode === 0) return report;
  const failed = `exited with code ${result.exitCode}`;
  if (report.errors.length === 0) throw toolFailure(TOOL.name, failed, result);
  const causes = report.errors.slice(0, 3).map(describeError).join('\n');
  throw new CheckFailure(`semgrep ${failed}. Fix its rules or its access to them:\n${causes}`);
}

/** Scans the files, in as many runs as the command line needs, and joins the reports. */
export async function runSemgrep(
  ctx: CheckContext,
  configs: readonly string[],
  files: readonly string[],
): Promise<Report> {
  const scratch = await ctx.folders.scratch();
  const flags = [...FLAGS, ...configs.map((config) => `--config=${config}`)];
  const reports: Report[] = [];
  for (const [index, batch] of fileBatches(files).entries()) {
    reports.push(await runBatch(ctx, [...flags, ...batch], join(scratch, `report-${index}.json`)));
  }
  return {
    results: reports.flatMap(({ results }) => results),
    errors: reports.flatMap(({ errors }) => errors),
    paths: {
      scanned: reports.flatMap(({ paths }) => paths.scanned),
      skipped: reports.flatMap(({ paths }) => paths.skipped ?? []),
    },
    skipped_rules: reports.flatMap(({ skipped_rules: rules }) => rules ?? []),
  };
}
