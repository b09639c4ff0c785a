import { sum } from '../system/collections.js';
import type { CheckReport, Report, Totals } from './schema.js';
import { instructionsFor } from './verdict.js';

export type FitOptions = {
  /** Leaves out the checks that have nothing to say. */
  readonly isCompact?: boolean | undefined;
  /** Replaces the size budget. */
  readonly maxFindingsPerCheck?: number | undefined;
};

const BUDGET_BYTES = 44_000;
const FINDINGS_PER_CHECK = 50;
const MAX_LIST_LENGTH = 100;

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function cutCheck(check: CheckReport, maxFindings: number, maxRules: number): CheckReport {
  const findings = check.findings.slice(0, maxFindings).map(({ frame: _, ...finding }) => finding);
  const total = check.truncated?.total ?? check.findings.length;
  const rules = Object.entries(check.byRule);
  const others = sum(rules.slice(maxRules).map(([, count]) => count));
  return {
    ...check,
    byRule: Object.fromEntries(
      others > 0 ? [...rules.slice(0, maxRules), ['(other rules)', others]] : rules,
    ),
    ...(findings.length < total && { truncated: { total, shown: findings.length } }),
    findings,
  };
}

function instructionsOf(
  report: Report,
  checks: readonly CheckReport[],
): Report['agentInstructions'] {
  const { warningsAreErrors, totals, checksErrored } = report.summary;
  const shown = instructionsFor(checks, warningsAreErrors);
  const promoted = warningsAreErrors ? totals.warning : 0;
  const withRest = (lines: readonly string[], total: Totals[keyof Totals]): readonly string[] =>
    lines.length >= total
      ? lines
      : [
          ...lines,
          `… and ${total - lines.length} more. \`sentiness report ${report.runId}\` pages through them.`,
        ];
  return {
    blocking: report.agentInstructions.blocking,
    mustFix: withRest(shown.mustFix, checksErrored + totals.error + promoted),
    shouldFix: withRest(shown.shouldFix, totals.warning - promoted),
    informational: withRest(shown.informational, totals.info),
  };
}

function cutReport(report: Report, maxFindings: number, maxLength: number): Report {
  const truncated = { ...report.truncated };
  const cut = <Item>(name: string, items: readonly Item[]): readonly Item[] => {
    if (items.length <= maxLength) return items;
    truncated[name] = { total: truncated[name]?.total ?? items.length, shown: maxLength };
    return items.slice(0, maxLength);
  };
  const { context, evidence } = report;
  const checks = report.checks.map((check) => cutCheck(check, maxFindings, maxLength));
  const fitted: Report = {
    ...report,
    agentInstructions: instructionsOf(report, checks),
    waivers: cut('waivers', report.waivers),
    context: {
      ...context,
      changedFiles: cut('context.changedFiles', context.changedFiles),
      addedDependencies: cut('context.addedDependencies', context.addedDependencies),
      removedDependencies: cut('context.removedDependencies', context.removedDependencies),
    },
    checks,
    evidence: { ...evidence, artifacts: cut('evidence.artifacts', evidence.artifacts) },
  };
  return Object.keys(truncated).length > 0 ? { ...fitted, truncated } : fitted;
}

/** The report as an agent gets it: short, with true totals, and saying what was cut. */
export function fitReport(whole: Report, { isCompact, maxFindingsPerCheck }: FitOptions): Report {
  const checks = whole.checks.filter(({ status }) => !isCompact || status !== 'ok');
  const report = { ...whole, checks };
  if (maxFindingsPerCheck !== undefined) {
    return cutReport(report, maxFindingsPerCheck, Number.POSITIVE_INFINITY);
  }
  for (let findings = FINDINGS_PER_CHECK; ; findings -= Math.ceil(findings / 10)) {
    const fitted = cutReport(report, findings, Math.min(MAX_LIST_LENGTH, 5 + findings * 3));
    if (findings === 0 || Buffer.byteLength(toJson(fitted)) <= BUDGET_BYTES) return fitted;
  }
}
