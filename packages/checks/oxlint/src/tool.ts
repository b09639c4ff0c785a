import {
  type CheckContext,
  parseJson,
  runTool,
  type Tool,
  toolFailure,
} from '@sentiness/check-sdk';
import * as z from 'zod/mini';

export const OXLINT: Tool = { name: 'oxlint', npmPackage: 'oxlint', versions: '^1.70.0' };

const JSON_CONFIG_FILES = ['.oxlintrc.json', '.oxlintrc.jsonc'];
export const CONFIG_FILES = [...JSON_CONFIG_FILES, 'oxlint.config.ts', 'oxlint.config.mts'];

const diagnosticSchema = z.object({
  message: z.string(),
  code: z.optional(z.string()),
  severity: z.enum(['error', 'warning', 'advice']),
  url: z.optional(z.string()),
  help: z.optional(z.string()),
  filename: z.optional(z.string()),
  labels: z.array(z.object({ span: z.object({ offset: z.number(), length: z.number() }) })),
});

const reportSchema = z.object({
  diagnostics: z.array(diagnosticSchema),
  /** `null` when nested configs apply. */
  number_of_rules: z.nullable(z.number()),
});

export type Diagnostic = z.output<typeof diagnosticSchema>;
export type Report = z.output<typeof reportSchema>;

export async function lint(
  ctx: CheckContext,
  args: readonly string[],
  cwd: string = ctx.cwd,
): Promise<Report> {
  const flags = ['--format=json', '--no-error-on-unmatched-pattern'];
  const result = await runTool(ctx, OXLINT, [...flags, ...args], { cwd });
  // A JavaScript plugin or config can print before the report.
  const start = result.stdout.search(/^\{ "diagnostics":/m);
  if (start === -1) throw toolFailure('oxlint', 'gave no report', result);
  const report = await parseJson(reportSchema, result.stdout.slice(start), "oxlint's report");
  if (result.exitCode !== 0 && report.diagnostics.length === 0) {
    throw toolFailure('oxlint', 'failed without naming a problem', result);
  }
  return report;
}
