import { groupBy, oneLine, plural, shortenToBytes, sum } from '@sentiness/kit';
import type { Report, ReportFinding } from '../../model/report.js';
import { describeAdvice, placeOf } from '../../model/verdict.js';
import { inTurns } from '../cut/fit-report.js';
import { fixLines, hasJoinedFix } from './fix-commands.js';
import {
  describeAgainst,
  describeNotices,
  describeUnexamined,
  describeWaiver,
  headline,
  manyNotices,
} from './wording.js';

type RuleGroup = readonly ReportFinding[];

const BUDGET_BYTES = 2000;
const MAX_BYTES = { message: 240, place: 160, remark: 200, fixedFiles: 800 };
const MAX_REMARKS = 3;
const MAX_NAMES = 3;

function clip(text: string, maxBytes: number): string {
  return shortenToBytes(oneLine(text), maxBytes);
}

function verdictLine(report: Report): string {
  const { title, detail } = headline(report);
  const scope = `${report.context.tier} tier, ${describeAgainst(report)}`;
  return clip(`${title}: ${detail} (${scope})`, MAX_BYTES.remark);
}

function failureLines({ checks }: Report): readonly string[] {
  return checks
    .filter(({ status }) => status === 'error')
    .map(({ id, errorMessage }) =>
      clip(`${id} could not judge: ${errorMessage}`, 2 * MAX_BYTES.message),
    );
}

/** A message or advice that repeats the one above it is left out. */
function findingLine(finding: ReportFinding, above: ReportFinding | undefined): string {
  const advice = (!hasJoinedFix(finding) && describeAdvice(finding)) || '';
  // Half a command is worse than none.
  const isAdviceWhole = Buffer.byteLength(advice) <= MAX_BYTES.message;
  const parts = [
    clip(placeOf(finding.location), MAX_BYTES.place),
    finding.message !== above?.message && clip(finding.message, MAX_BYTES.message),
    isAdviceWhole && advice !== (above && describeAdvice(above)) && oneLine(advice),
  ];
  return `  - ${parts.filter(Boolean).join(' ')}`;
}

function ruleOf({ severity, checkId, ruleId }: ReportFinding): string {
  return `${severity} [${checkId} ${ruleId}]`;
}

function findingLines(
  shown: readonly ReportFinding[],
  groups: ReadonlyMap<string, RuleGroup>,
): readonly string[] {
  return [...groupBy(shown, ruleOf)].flatMap(([rule, findings]) => {
    const total = groups.get(rule)?.length ?? 0;
    const count = findings.length < total ? ` ${findings.length} of ${total}` : '';
    return [
      `${clip(rule, MAX_BYTES.place)}${count}`,
      ...findings.map((finding, index) => findingLine(finding, findings[index - 1])),
    ];
  });
}

function remarkLines({ checks, evidence, waivers, notes }: Report): readonly string[] {
  const notRun = [
    ...checks.filter(({ status }) => status === 'skipped').map(({ id }) => `${id} (skipped)`),
    ...evidence.deferred.map(({ id, tier }) => `${id} (${tier} tier)`),
    ...evidence.omitted.map((id) => `${id} (not asked for)`),
  ];
  return [
    ...waivers.map((waiver) => `Waived: ${describeWaiver(waiver)}`),
    ...(notRun.length > 0 ? [`Not run: ${notRun.join(', ')}`] : []),
    ...notes.map((note) => `Note: ${note}`),
  ].map((line) => clip(line, MAX_BYTES.remark));
}

function leftOutLine(runId: string, counts: Readonly<Record<string, number>>): readonly string[] {
  const parts = Object.entries(counts).flatMap(([noun, count]) =>
    count > 0 ? [plural(count, noun)] : [],
  );
  if (parts.length === 0) return [];
  return [`Left out: ${parts.join(', ')}. See all: sentiness report ${runId}`];
}

/** Plain lines under 2 KB: the verdict, failed checks, findings by rule, and what was left out. */
export function renderAgent(report: Report): string {
  const all = report.checks.flatMap(({ findings }) => findings);
  const notices = manyNotices(all).slice(0, MAX_REMARKS);
  const folded = new Set(notices.flat());
  const groups = groupBy(
    all.filter((one) => !folded.has(one)),
    ruleOf,
  );
  const findings = inTurns([...groups.values()]);
  const failures = failureLines(report);
  const extras = [
    ...fixLines(all, MAX_BYTES.fixedFiles).map(oneLine),
    ...notices.map((group) => clip(describeNotices(group), MAX_BYTES.remark)),
  ];
  const remarks = remarkLines(report);

  const textWith = (itemCount: number): string => {
    // After the first finding, the lines that stand for many come before the other findings.
    const afterFailures = Math.max(0, itemCount - failures.length);
    const shown = findings.slice(
      0,
      Math.max(Math.min(1, afterFailures), afterFailures - extras.length),
    );
    const lines = [
      verdictLine(report),
      ...failures.slice(0, itemCount),
      ...findingLines(shown, groups),
      ...extras.slice(0, afterFailures - shown.length),
      ...describeUnexamined(report, MAX_NAMES).map((line) => clip(line, MAX_BYTES.remark)),
      ...remarks.slice(0, MAX_REMARKS),
      ...leftOutLine(report.runId, {
        'failed check': failures.length - itemCount,
        finding: sum(Object.values(report.summary.totals)) - shown.length - folded.size,
        note: remarks.length - MAX_REMARKS,
      }),
    ];
    return `${lines.join('\n')}\n`;
  };

  const fits = (itemCount: number): boolean =>
    itemCount <= failures.length + findings.length + extras.length &&
    Buffer.byteLength(textWith(itemCount)) <= BUDGET_BYTES;
  let itemCount = 0;
  while (fits(itemCount + 1)) itemCount += 1;
  return textWith(itemCount);
}
