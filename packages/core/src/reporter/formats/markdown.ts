import { oneLine, shorten } from '@sentiness/kit';
import type { CheckReport, Report, ReportFinding } from '../../model/report.js';
import { describeAdvice, hasTrouble, placeOf } from '../../model/verdict.js';
import { inOrderOfNeed, type RenderOptions } from '../cut/fit-report.js';
import {
  checksNotRun,
  describeCuts,
  describeDuration,
  describeRest,
  describeResult,
  describeScope,
  describeUnexamined,
  describeView,
  describeWaiver,
  headline,
  shortRef,
} from './wording.js';

// A comment on GitHub holds 65,536 characters.
const MAX_LENGTH = 60_000;
const MAX_ITEMS = 50;
const MAX_QUOTE = 500;

const VERDICT_MARKS = { passed: '✅', blocked: '❌', error: '⚠️', skipped: '➖' } as const;

/** A code span is the one place where no service makes links, mentions, emoji or quick actions. */
function quote(text: string): string {
  const content = shorten(oneLine(text), MAX_QUOTE).trim() || '…';
  const longest = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, padding] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return fence + padding + content + padding + fence;
}

/** A bar ends a cell even inside a code span, and parsers disagree on how to escape one. */
function quoteInCell(text: string): string {
  return quote(text.replaceAll('|', '¦'));
}

function checkRow(check: CheckReport, warningsAreErrors: boolean): string {
  const { id, status, fixed, old, durationMs } = check;
  const result = describeResult(check);
  const mark = hasTrouble(check, warningsAreErrors) ? '❌' : '✅';
  const cell = status === 'skipped' ? `➖ ${quoteInCell(result)}` : `${mark} ${result}`;
  return `| ${quoteInCell(id)} | ${cell} | ${fixed} | ${old} | ${describeDuration(durationMs)} |`;
}

function findingItem(finding: ReportFinding): string {
  const { severity, location, checkId, ruleId, message, triage } = finding;
  const heading = `**${severity}** ${quote(placeOf(location))} · ${quote(`${checkId} ${ruleId}`)}`;
  const advice = describeAdvice(finding);
  const lines = [
    heading,
    quote(message),
    triage && `Likely ${triage.class}`,
    advice && quote(advice),
  ];
  return `- ${lines.filter(Boolean).join('  \n  ')}`;
}

function section(title: string, lines: readonly string[]): readonly string[] {
  return lines.length > 0 ? [`### ${title}`, lines.join('\n')] : [];
}

function documentOf(report: Report, isCompact: boolean, maxItems: number): string {
  const { checks, summary, evidence } = report;
  const first = (lines: readonly string[], marker: '-' | '|'): readonly string[] =>
    lines.length > maxItems
      ? [...lines.slice(0, maxItems), `${marker} … and ${lines.length - maxItems} more`]
      : lines;
  const list = (texts: readonly string[]): readonly string[] =>
    first(
      texts.map((text) => `- ${quote(text)}`),
      '-',
    );
  const rows = [
    ...checks
      .filter(({ status }) => !isCompact || status !== 'ok')
      .map((check) => checkRow(check, summary.warningsAreErrors)),
    ...checksNotRun(report).map(({ id, why }) => `| ${quoteInCell(id)} | ➖ ${why} | | | |`),
  ];
  const header = ['| Check | Result | Fixed | Old | Time |', '| --- | --- | --: | --: | --: |'];
  const failures = checks.filter(({ status }) => status === 'error');
  const findings = inOrderOfNeed(report).slice(0, maxItems);
  const { title, detail } = headline(report);
  const commit = evidence.commit ? ` · commit ${shortRef(evidence.commit)}` : '';
  const changes = evidence.commit && evidence.dirty ? ' with uncommitted changes' : '';
  const blocks = [
    `## ${VERDICT_MARKS[summary.verdict]} Sentiness · ${title}: ${detail}`,
    quote(describeScope(report) + commit + changes),
    ...section('Could not judge', list(failures.map((one) => `${one.id}: ${one.errorMessage}`))),
    ...section('Waived in this change', list(report.waivers.map(describeWaiver))),
    ...section('New findings', findings.map(findingItem)),
    ...describeRest(report, findings.length),
    ...section('Checks', rows.length > 0 ? [...header, ...first(rows, '|')] : []),
    ...section(
      'Notes',
      list([
        ...describeUnexamined(report),
        ...report.notes,
        ...describeCuts(report),
        ...describeView(report),
      ]),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** For a pull request comment or a job summary. */
export function renderMarkdown(
  report: Report,
  { isCompact = false, isUncut }: RenderOptions,
): string {
  if (isUncut) return documentOf(report, false, Infinity);
  for (let maxItems = MAX_ITEMS; ; maxItems = Math.floor(maxItems / 2)) {
    const document = documentOf(report, isCompact, maxItems);
    if (document.length <= MAX_LENGTH || maxItems === 1) return document;
  }
}
