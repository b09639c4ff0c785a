import type { CheckReport, Report } from '../../model/report.js';
import { hasTrouble } from '../../model/verdict.js';
import { checksNotRun, describeDuration, describeResult } from '../formats/wording.js';
import { type Content, figure, html, type Markup, section } from './markup.js';

function toneOf(check: CheckReport, { summary }: Report): string {
  if (check.status === 'skipped') return 'skipped';
  return hasTrouble(check, summary.warningsAreErrors) ? 'blocked' : 'passed';
}

function checkRow(check: CheckReport, report: Report, longestMs: number): Markup {
  const { id, durationMs, old, fixed, metrics = {} } = check;
  const version = report.evidence.tools.find(({ checkId }) => checkId === id)?.version;
  const measured = Object.entries(metrics).map(
    ([name, value]) => `${name} ${typeof value === 'number' ? figure(value) : value}`,
  );
  const share = ((100 * durationMs) / longestMs).toFixed(1);
  return html`<tr class="${toneOf(check, report)}"><th scope="row">${id} <small>${version}</small></th>
<td><span class="result">${describeResult(check)}</span> <small>${measured.join(' · ')}</small></td>
<td class="number">${figure(fixed)}</td><td class="number">${figure(old)}</td>
<td class="time"><svg aria-hidden="true"><rect width="${share}%" height="100%" rx="3"/></svg>
<span>${describeDuration(durationMs)}</span></td></tr>`;
}

export function checksSection(report: Report, isCompact: boolean): Content {
  const checks = report.checks.filter(({ status }) => !isCompact || status !== 'ok');
  const longestMs = Math.max(1, ...checks.map(({ durationMs }) => durationMs));
  const rows = [
    ...checks.map((check) => checkRow(check, report, longestMs)),
    ...checksNotRun(report).map(
      ({ id, why }) =>
        html`<tr class="skipped"><th scope="row">${id}</th><td colspan="4"><span class="result">${why}</span></td></tr>`,
    ),
  ];
  const table = html`<div class="card"><table><thead><tr><th>Check</th><th>Result</th>
<th class="number">Fixed</th><th class="number">Old</th><th class="time">Time</th></tr></thead>
<tbody>${rows}</tbody></table></div>`;
  return rows.length > 0 && section('checks', 'Checks', table);
}
