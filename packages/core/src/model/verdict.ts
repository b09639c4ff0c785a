import { compareSeverity } from '@sentiness/check-sdk';
import { oneLine, shorten, sum } from '@sentiness/kit';
import type { CheckReport, Report, ReportFinding, Totals } from './report.js';

export const COULD_NOT_JUDGE = 3;

export const NO_TOOL_FOUND =
  'There is no config, and no linter or type checker was found here, so none ran. ' +
  "Start in the project's own folder, or run `sentiness init`.";

const TOP_ISSUES = 5;
const MAX_MESSAGE_IN_A_LINE = 400;

export function totalsOf(findings: readonly Pick<ReportFinding, 'severity'>[]): Totals {
  const totals = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) totals[severity] += 1;
  return totals;
}

function addTotals(all: readonly Totals[]): Totals {
  const total = (severity: keyof Totals): number => sum(all.map((totals) => totals[severity]));
  return { error: total('error'), warning: total('warning'), info: total('info') };
}

export function countOf({ error, warning, info }: Totals): number {
  return error + warning + info;
}

/** The findings that these checks list, the most severe first. */
export function findingsOf(checks: readonly CheckReport[]): ReportFinding[] {
  return checks
    .flatMap((check) => check.findings)
    .sort((a, b) => compareSeverity(a.severity, b.severity));
}

export function placeOf({ file, startLine, startColumn }: ReportFinding['location']): string {
  return [file, startLine, startLine && startColumn].filter(Boolean).join(':');
}

/** Where, and which rule. */
export function nameOfFinding({
  location,
  checkId,
  ruleId,
}: Pick<ReportFinding, 'location' | 'checkId' | 'ruleId'>): string {
  return `${placeOf(location)} [${checkId} ${ruleId}]`;
}

export function describeAdvice({ suggestion }: ReportFinding): string | undefined {
  return suggestion?.command ? `Fix: ${suggestion.command}` : suggestion?.description;
}

/** A line that stands alone: where, which rule, what is wrong, and how to fix it. */
function lineFor(finding: ReportFinding): string {
  const what = shorten(finding.message, MAX_MESSAGE_IN_A_LINE);
  return oneLine([nameOfFinding(finding), what, describeAdvice(finding)].filter(Boolean).join(' '));
}

/** Gives the test for whether a finding blocks. */
export function blocksUnder(settings: {
  readonly warningsAreErrors: boolean;
}): (finding: Pick<ReportFinding, 'severity'>) => boolean {
  return ({ severity }) =>
    severity === 'error' || (severity === 'warning' && settings.warningsAreErrors);
}

/** Whether this check keeps the run from passing. */
export function hasTrouble({ status, totals }: CheckReport, warningsAreErrors: boolean): boolean {
  return status === 'error' || totals.error > 0 || (warningsAreErrors && totals.warning > 0);
}

/** What is to be done about these checks' findings, the most important first. */
export function instructionsFor(
  checks: readonly CheckReport[],
  warningsAreErrors: boolean,
): Omit<Report['agentInstructions'], 'blocking'> {
  const findings = findingsOf(checks);
  const linesOf = (keep: (finding: ReportFinding) => boolean): string[] =>
    findings.filter(keep).map(lineFor);
  const failures = checks
    .filter(({ status }) => status === 'error')
    .map(({ id, errorMessage = '' }) =>
      oneLine(`${id} could not judge: ${shorten(errorMessage, MAX_MESSAGE_IN_A_LINE)}`),
    );
  return {
    mustFix: [...failures, ...linesOf(blocksUnder({ warningsAreErrors }))],
    shouldFix: linesOf(({ severity }) => severity === 'warning' && !warningsAreErrors),
    informational: linesOf(({ severity }) => severity === 'info'),
  };
}

/** The parts of a report that follow from its checks, and from those that `--compact` left out. */
export function conclude(
  checks: readonly CheckReport[],
  {
    warningsAreErrors,
    checksDeferred,
  }: Pick<Report['summary'], 'warningsAreErrors' | 'checksDeferred'>,
  unlistedPasses = 0,
): Pick<Report, 'summary' | 'agentInstructions'> {
  const totals = addTotals(checks.map((check) => check.totals));
  const withStatus = (wanted: CheckReport['status']): number =>
    checks.filter(({ status }) => status === wanted).length;
  const [checksSkipped, checksErrored] = [withStatus('skipped'), withStatus('error')];
  const checksRun = checks.length - checksSkipped + unlistedPasses;
  const isBlocked = totals.error > 0 || (warningsAreErrors && totals.warning > 0);
  const clear = checksRun === 0 ? 'skipped' : 'passed';
  const judged = isBlocked ? 'blocked' : clear;
  const found = withStatus('violations') > 0 ? 'violations' : 'ok';
  const blocking = isBlocked || checksErrored > 0;
  const instructions = instructionsFor(checks, warningsAreErrors);
  const inDiff = checks.flatMap(({ findings }) =>
    findings.filter((finding) => finding.introducedInDiff),
  );
  return {
    summary: {
      verdict: checksErrored > 0 ? 'error' : judged,
      status: checksErrored > 0 ? 'error' : found,
      blocking,
      warningsAreErrors,
      totals,
      newInDiff: totalsOf(inDiff),
      fixed: sum(checks.map(({ fixed }) => fixed)),
      topIssues: [...instructions.mustFix, ...instructions.shouldFix]
        .slice(0, TOP_ISSUES)
        .map((line) => shorten(line, 160)),
      checksRun,
      checksSkipped,
      checksErrored,
      checksDeferred,
    },
    agentInstructions: { blocking, ...instructions },
  };
}

/** 0 passed, 1 blocked by errors, 2 blocked by promoted warnings, 3 could not judge. */
export function exitCodeFor({ summary }: Pick<Report, 'summary'>): 0 | 1 | 2 | 3 {
  if (summary.verdict === 'error') return COULD_NOT_JUDGE;
  if (summary.verdict !== 'blocked') return 0;
  return summary.totals.error > 0 ? 1 : 2;
}
