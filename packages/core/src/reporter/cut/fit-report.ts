import { compareSeverity } from '@sentiness/check-sdk';
import type { Report, ReportFinding } from '../../model/report.js';
import { cutDetails, keepFindings, type Limits } from './cut-report.js';

export type FitOptions = {
  /** Leaves out the checks that have nothing to say. */
  readonly isCompact?: boolean | undefined;
  /** Replaces the size budget. */
  readonly maxFindingsPerCheck?: number | undefined;
  /** Cuts nothing, whatever the other options say. */
  readonly isUncut?: boolean | undefined;
};

export type RenderOptions = FitOptions & {
  /** True when a person is reading on a terminal. */
  readonly isTerminal: boolean;
  readonly hasColor: boolean;
};

// The promise is 48 KB, and a job or a protocol may wrap the report in a few fields of its own.
const BUDGET_BYTES = 44_000;
const DETAILS_BUDGET_BYTES = 28_000;
const FINDINGS_PER_CHECK = 50;

const LOOSER_LIMITS: readonly Limits[] = [
  { listLength: 100, textLength: 4000, checks: Infinity },
  { listLength: 20, textLength: 1200, checks: Infinity },
  { listLength: 5, textLength: 300, checks: Infinity },
  { listLength: 1, textLength: 100, checks: Infinity },
  { listLength: 1, textLength: 100, checks: 20 },
];
const TIGHTEST_LIMITS: Limits = { listLength: 0, textLength: 100, checks: 10 };

// JSON allows these as they are, but a terminal obeys the first, and a CI log `##[`.
const UNSAFE_IN_A_LOG = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#(?:vso)?\[)/g;

/** With an `indent` of 0, it is one line. */
export function toJson(value: unknown, indent = 2): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, indent).replace(UNSAFE_IN_A_LOG, escaped)}\n`;
}

function isWithin(bytes: number, report: Report): boolean {
  return Buffer.byteLength(toJson(report)) <= bytes;
}

function withoutFrames(report: Report, maxFindingsPerCheck: number): Report {
  const checks = report.checks.map((check) => ({
    ...check,
    findings: check.findings.slice(0, maxFindingsPerCheck).map(({ frame: _, ...rest }) => rest),
  }));
  return { ...report, checks };
}

/** The most severe first, and within a severity the groups take turns, so none crowds out another. */
export function inTurns(groups: readonly (readonly ReportFinding[])[]): readonly ReportFinding[] {
  return groups
    .flatMap((findings) => findings.map((finding, turn) => ({ finding, turn })))
    .sort((a, b) => compareSeverity(a.finding.severity, b.finding.severity) || a.turn - b.turn)
    .map(({ finding }) => finding);
}

export function inOrderOfNeed({ checks }: Report): readonly ReportFinding[] {
  return inTurns(checks.map(({ findings }) => findings));
}

function withRoomForFindings(report: Report): Report {
  const leavesRoom = (limits: Limits): boolean =>
    isWithin(DETAILS_BUDGET_BYTES, keepFindings(cutDetails(report, limits), new Set()));
  return cutDetails(report, LOOSER_LIMITS.find(leavesRoom) ?? TIGHTEST_LIMITS);
}

function withFindingsThatFit(report: Report): Report {
  const findings = inOrderOfNeed(report);
  const listing = (count: number): Report =>
    keepFindings(report, new Set(findings.slice(0, count)));
  let [fits, tooMany] = [0, findings.length + 1];
  // Most reports fit whole, so the search starts there.
  for (let count = findings.length; count > fits; count = Math.floor((fits + tooMany) / 2)) {
    if (isWithin(BUDGET_BYTES, listing(count))) fits = count;
    else tooMany = count;
  }
  return listing(fits);
}

/** The report as an agent gets it: short, with true totals, and saying what was cut. */
export function fitReport(whole: Report, options: FitOptions): Report {
  if (options.isUncut) return whole;
  const checks = whole.checks.filter(({ status }) => !options.isCompact || status !== 'ok');
  const listingAll = (report: Report): Report =>
    keepFindings(report, new Set(inOrderOfNeed(report)));
  const atMost = (perCheck: number): Report => withoutFrames({ ...whole, checks }, perCheck);
  // A finding that was cut from its page could be reached on no other.
  if (whole.view) return listingAll(withRoomForFindings(atMost(Infinity)));
  if (options.maxFindingsPerCheck) return listingAll(atMost(options.maxFindingsPerCheck));
  return withFindingsThatFit(withRoomForFindings(atMost(FINDINGS_PER_CHECK)));
}
