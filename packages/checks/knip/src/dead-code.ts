import type { FileSystem } from '@sentiness/check-sdk';
import {
  type CheckContext,
  CheckFailure,
  type Location,
  type Problem,
  type Severity,
} from '@sentiness/check-sdk';
import { type SourceReader, sourceReader } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import { syntaxErrors } from '@sentiness/kit/syntax-errors';
import * as z from 'zod/mini';
import { type Issue, type Report, runKnip } from './report.js';
import { ruleFor } from './rules.js';
import { KNIP } from './tool.js';

const globs = z.optional(z.union([z.string(), z.array(z.string())]));
const configSchema = z.object({
  rules: z.optional(z.record(z.string(), z.unknown())),
  ignore: globs,
  ignoreFiles: globs,
});
const manifestSchema = z.object({ knip: z.optional(configSchema) });

type StatedConfig = z.infer<typeof configSchema>;

/** What the project wrote in its knip config, as far as that can be read without running code. */
async function readStatedConfig(fs: FileSystem, configFile: string): Promise<StatedConfig> {
  const manifest = await readJsonFile(fs, 'package.json', manifestSchema);
  const isJson = /knip\.jsonc?$/.test(configFile);
  return { ...manifest?.knip, ...(isJson && (await readJsonFile(fs, configFile, configSchema))) };
}

const IDLE_PATTERN_SEVERITIES: Readonly<Record<string, Severity>> = {
  // Files that no `project` pattern covers are not examined at all.
  'project-empty': 'error',
  'entry-empty': 'warning',
};

/** knip's default is "error" for nearly everything, so that counts only where it is stated. */
function severityOf({ type, severity }: Issue, { rules }: StatedConfig): Severity {
  if (severity === 'warn') return 'warning';
  return rules?.[type] === 'error' ? 'error' : ruleFor(type).severity;
}

async function locationOf(issue: Issue, read: SourceReader): Promise<Location> {
  const file = issue.filePath;
  const { line, col } = issue.line === undefined ? (issue.symbols?.[0] ?? issue) : issue;
  const countsBom = line === 1 && (await read(file)).hasBom;
  return { file, startLine: line, startColumn: col && Math.max(countsBom ? col - 1 : col, 1) };
}

function nameOf({ symbol, symbols, parentSymbol }: Issue): string {
  if (symbols !== undefined) return symbols.map((each) => each.symbol).join(', ');
  return parentSymbol === undefined ? symbol : `${parentSymbol}.${symbol}`;
}

/** Hooks and agents start Sentiness where knip does not look, and it is running right now. */
function isAboutUs({ type, symbol }: Issue): boolean {
  return symbol === 'sentiness' && ruleFor(type).id === 'unused-dependency';
}

async function issueProblems(
  ctx: CheckContext,
  report: Report,
  stated: StatedConfig,
): Promise<readonly Problem[]> {
  const read = sourceReader(ctx.fs);
  const toProblem = async (issue: Issue): Promise<Problem> => {
    const rule = ruleFor(issue.type);
    return {
      ruleId: rule.id,
      severity: severityOf(issue, stated),
      message: rule.describe(nameOf(issue)),
      location: await locationOf(issue, read),
      ...(rule.isAboutPackage && { discriminator: issue.symbol }),
    };
  };
  return Promise.all(report.issues.filter((issue) => !isAboutUs(issue)).map(toProblem));
}

function idlePatternProblems({ hints, configFilePath }: Report): readonly Problem[] {
  return hints.flatMap(({ type, identifier }) => {
    const severity = IDLE_PATTERN_SEVERITIES[type];
    if (severity === undefined) return [];
    return {
      ruleId: 'unmatched-pattern',
      severity,
      message: `The pattern ${identifier} matches no file. Correct it, or remove it.`,
      location: { file: configFilePath },
      discriminator: identifier,
    };
  });
}

export async function findDeadCode(ctx: CheckContext): Promise<readonly Problem[]> {
  const report = await runKnip(ctx);
  if (report.examined === 0 && report.issues.length === 0) {
    throw new CheckFailure(
      'knip found no file to examine. Set "entry" and "project" in its config.',
    );
  }
  const stated = await readStatedConfig(ctx.fs, report.configFilePath);
  const ignored = [stated.ignore ?? [], stated.ignoreFiles ?? []].flat();
  return [
    ...(await issueProblems(ctx, report, stated)),
    ...idlePatternProblems(report),
    ...(await syntaxErrors(ctx.fs, ctx.files, KNIP.name, ignored)),
  ];
}
