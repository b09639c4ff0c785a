import { oneLine, plainText, plural } from '@sentiness/kit';
import picocolors from 'picocolors';
import type { CheckReport, Report, ReportFinding } from '../../model/report.js';
import { blocksUnder, hasTrouble, placeOf } from '../../model/verdict.js';
import type { RenderOptions } from '../cut/fit-report.js';
import {
  checksNotRun,
  describeCuts,
  describeDuration,
  describeNotices,
  describeResult,
  describeScope,
  describeUnexamined,
  describeView,
  describeWaiver,
  headline,
  manyNotices,
} from './wording.js';

type Colors = ReturnType<typeof picocolors.createColors>;

const SHOWN_PER_CHECK = 20;
const SHOWN_RULES = 5;
const TAB = '  ';
const SEVERITY_COLORS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;
const VERDICT_COLORS = {
  passed: 'green',
  blocked: 'red',
  error: 'red',
  skipped: 'yellow',
} as const;

/** Other people's lines, set behind a bar so that none can pass for a line of ours. */
function quoted(text: string, colors: Colors): string[] {
  return plainText(text)
    .split('\n')
    .map((line) => `  ${colors.dim('│')} ${line}`);
}

function codeFrame({ frame, location, severity }: ReportFinding, colors: Colors): string[] {
  if (frame === undefined) return [];
  const { startLine, startColumn, endLine, endColumn } = location;
  const paint = colors[SEVERITY_COLORS[severity]];
  const width = String(frame.startLine + frame.lines.length - 1).length;
  const visible = (code: string): string => plainText(code).replace(/[\t\n]/g, TAB);
  return frame.lines.flatMap((code, index) => {
    const number = frame.startLine + index;
    const gutter = colors.dim(`${String(number).padStart(width)} │`);
    if (number !== startLine) return [`    ${gutter} ${colors.dim(visible(code))}`];
    const line = `  ${paint('>')} ${gutter} ${visible(code)}`;
    if (!startColumn || startColumn > code.length) return [line];
    const end = endLine === startLine && endColumn ? endColumn : startColumn + 1;
    const indent = ' '.repeat(visible(code.slice(0, startColumn - 1)).length);
    const marks = '^'.repeat(visible(code.slice(startColumn - 1, end - 1)).length || 1);
    return [line, `    ${colors.dim(`${' '.repeat(width)} │`)} ${indent}${paint(marks)}`];
  });
}

function findingLines(finding: ReportFinding, colors: Colors, isTerminal: boolean): string[] {
  const {
    severity,
    location,
    checkId,
    ruleId,
    message,
    suggestion,
    triage,
    references = [],
  } = finding;
  const [first = '', ...rest] = message.split(/\r?\n/);
  const rule = oneLine(
    `${checkId} ${ruleId}${isTerminal ? ` · ${finding.fingerprint.slice(0, 10)}` : ''}`,
  );
  const details = [
    triage && `likely ${triage.class}: ${triage.evidence.join('; ')}`,
    suggestion && (suggestion.command ? `fix: ${suggestion.command}` : suggestion.description),
    ...references.slice(0, 3).map((reference) => `see ${reference}`),
  ];
  return [
    `${colors.bold(colors[SEVERITY_COLORS[severity]](severity))} ${colors.bold(oneLine(placeOf(location)))}  ${colors.dim(rule)}`,
    `  · ${oneLine(first)}`,
    ...(rest.length > 0 ? quoted(rest.join('\n'), colors) : []),
    ...codeFrame(finding, colors),
    ...details.flatMap((detail) => (detail ? [`  ${colors.cyan(`→ ${oneLine(detail)}`)}`] : [])),
    '',
  ];
}

function checkSection(
  report: Report,
  check: CheckReport,
  colors: Colors,
  options: RenderOptions,
): string[] {
  const id = oneLine(check.id);
  const limit = report.view || options.isUncut ? Infinity : options.maxFindingsPerCheck;
  const notices = report.view || options.isUncut ? [] : manyNotices(check.findings);
  const folded = new Set(notices.flat());
  const shown = check.findings.filter((one) => !folded.has(one)).slice(0, limit ?? SHOWN_PER_CHECK);
  const lines = shown.flatMap((finding) => findingLines(finding, colors, options.isTerminal));
  lines.push(...notices.flatMap((group) => [describeNotices(group), '']));
  const left = (check.truncated?.total ?? check.findings.length) - shown.length - folded.size;
  if (left > 0 && !report.view) {
    const rules = Object.entries(check.byRule).slice(0, SHOWN_RULES);
    const commonest = oneLine(rules.map(([rule, count]) => `${rule} ${count}`).join(', '));
    lines.push(
      `… and ${left} more from ${id} (in all: ${commonest}).`,
      colors.dim(`  sentiness report ${report.runId} --checks=${id}`),
      '',
    );
  }
  if (check.errorMessage !== undefined) {
    lines.push(
      colors.bold(colors.red(`✗ ${id} could not judge`)),
      ...quoted(check.errorMessage, colors),
      '',
    );
  }
  return lines;
}

function checkRow(check: CheckReport, width: number, report: Report, colors: Colors): string {
  const { id, status, files, tasks = [] } = check;
  const counted = (count: number, noun: string, cached: number): string =>
    `${plural(count, noun)}${cached > 0 ? ` (${cached} cached)` : ''}`;
  const name = oneLine(id).padEnd(width);
  const result = oneLine(describeResult(check));
  if (status === 'skipped') return `  ${colors.yellow('–')} ${name}  ${result}`;
  const mark = hasTrouble(check, report.summary.warningsAreErrors)
    ? colors.red('✗')
    : colors.green('✓');
  const facts = [
    check.old > 0 && `${check.old} old`,
    check.fixed > 0 && `${check.fixed} fixed`,
    tasks.length > 1 &&
      counted(tasks.length, 'task', tasks.filter((task) => task.status === 'cached').length),
    files && counted(files.examined, 'file', files.cached),
    describeDuration(check.durationMs),
  ];
  return `  ${mark} ${name}  ${result}  ${colors.dim(facts.filter(Boolean).join(' · '))}`;
}

/** Only for a person: text that an agent reads never names the way to accept a finding. */
function acceptHint({ checks, summary }: Report, colors: Colors): string[] {
  const first = checks
    .flatMap(({ findings }) => findings)
    .find((one) => !one.isAlwaysNew && blocksUnder(summary)(one));
  if (first === undefined) return [];
  const command = `sentiness baseline accept --fingerprint=${first.fingerprint.slice(0, 10)} --reason="…"`;
  return [colors.dim(`If a finding is right to keep: ${command}`)];
}

export function renderText(report: Report, options: RenderOptions): string {
  const colors = picocolors.createColors(options.hasColor);
  const { checks, summary } = report;
  const rows = checks.filter(({ status }) => !options.isCompact || status !== 'ok');
  const notRun = checksNotRun(report);
  const width = Math.max(0, ...[...rows, ...notRun].map(({ id }) => id.length));
  const { title, detail } = headline(report);
  const about = oneLine(describeScope(report));
  const lines = [
    ...checks.flatMap((check) => checkSection(report, check, colors, options)),
    ...rows.map((check) => checkRow(check, width, report, colors)),
    ...notRun.map(({ id, why }) => colors.dim(`  · ${oneLine(id).padEnd(width)}  ${why}`)),
    '',
    ...report.waivers.map(
      (waiver) => `${colors.yellow('waived')} ${oneLine(describeWaiver(waiver))}`,
    ),
    ...describeUnexamined(report).map((line) => colors.yellow(oneLine(line))),
    ...[...report.notes, ...describeCuts(report), ...describeView(report)].map(
      (note) => `${colors.cyan('note')} ${oneLine(note)}`,
    ),
    ...(options.isTerminal ? acceptHint(report, colors) : []),
    `${colors.bold(colors[VERDICT_COLORS[summary.verdict]](title))}: ${detail}  ${colors.dim(`(${about})`)}`,
  ];
  return `${lines.join('\n')}\n`;
}
