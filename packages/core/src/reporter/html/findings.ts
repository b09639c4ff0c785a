import { groupBy, tally } from '@sentiness/kit';
import type { Report, ReportFinding } from '../../model/report.js';
import { placeOf, totalsOf } from '../../model/verdict.js';
import { SEVERITIES } from '../../model/vocabulary.js';
import { inOrderOfNeed } from '../cut/fit-report.js';
import { describeRest } from '../formats/wording.js';
import type { PageExtras } from '../store/page-extras.js';
import { type Content, figure, html, type Markup, section, withCode } from './markup.js';

type Screenshots = PageExtras['screenshots'];

/** `offersAccept` is for a page with a server behind it. */
type Additions = { readonly screenshots: Screenshots; readonly offersAccept: boolean };

const MAX_FINDINGS = 10_000;
const OPEN_AT_FIRST = 8;

const SEVERITY_NAMES = { error: 'Errors', warning: 'Warnings', info: 'Notices' } as const;
const TRIAGE_NAMES = {
  'real-bug': 'Likely a real bug',
  'infra-flake': 'Likely a flake',
  'selector-drift': 'Likely a changed selector',
  indeterminate: 'Cause unclear',
} as const;

function marked(code: string, location: ReportFinding['location']): Content {
  const { startLine, startColumn, endLine, endColumn } = location;
  if (!startColumn || !endColumn) return code;
  const [start, end] = [startColumn - 1, endLine === startLine ? endColumn - 1 : code.length];
  if (end <= start) return code;
  return html`${code.slice(0, start)}<mark>${code.slice(start, end)}</mark>${code.slice(end)}`;
}

function codeFrame({ frame, snippet, location }: ReportFinding): Content {
  const single = snippet ? { startLine: location.startLine ?? 1, lines: [snippet] } : undefined;
  const shown = frame ?? single;
  const lines = shown?.lines.map((code, index) => {
    const number = shown.startLine + index;
    const isHit = number === location.startLine;
    // A snippet has lost its indentation, so the columns do not apply to it.
    const text = isHit && frame ? marked(code, location) : code;
    return html`<span class="line${isHit && ' hit'}" data-line="${number}">${text}</span>`;
  });
  return lines && html`<pre class="frame" tabindex="0"><code>${lines}</code></pre>`;
}

function referenceItem(reference: string): Markup {
  return /^https?:\/\//.test(reference)
    ? html`<li><a href="${reference}" rel="noreferrer">${reference}</a></li>`
    : html`<li><code>${reference}</code></li>`;
}

function referencesOf({ references = [] }: ReportFinding, screenshots: Screenshots): Content {
  const images = references.flatMap((name) => {
    const uri = screenshots.get(name);
    const image = html`<img src="${uri}" alt="Screenshot from the failed test">`;
    return uri ? [html`<figure>${image}<figcaption>${name}</figcaption></figure>`] : [];
  });
  const others = references.filter((name) => !screenshots.has(name));
  return [
    images.length > 0 && html`<div class="screenshots">${images}</div>`,
    others.length > 0 && html`<ul class="references">${others.map(referenceItem)}</ul>`,
  ];
}

function adviceOf({ triage, suggestion }: ReportFinding): Content {
  const command = suggestion?.command && html` <code>${suggestion.command}</code>`;
  return [
    triage &&
      html`<p class="advice"><b>${TRIAGE_NAMES[triage.class]}</b> ${triage.evidence.join(' · ')}</p>`,
    suggestion && html`<p class="advice"><b>To fix</b> ${suggestion.description}${command}</p>`,
  ];
}

function findingItem(
  finding: ReportFinding,
  isOpen: boolean,
  { screenshots, offersAccept }: Additions,
): Markup {
  const { severity, checkId, ruleId, location, message, fingerprint } = finding;
  const accept =
    offersAccept &&
    !finding.isAlwaysNew &&
    html` <button type="button" data-accept="${fingerprint}">Accept…</button>`;
  const [first, ...rest] = message.trim().split(/\r?\n/);
  return html`<details class="finding ${severity}" data-severity="${severity}" data-check="${checkId}" data-rule="${ruleId}"${isOpen && ' open'}>
<summary><span class="badge">${severity}</span> <span class="message">${first}</span>
<span class="where"><code>${placeOf(location)}</code> <span>${checkId} · ${ruleId}</span></span></summary>
<div class="body">${[
    rest.length > 0 && html`<pre class="output">${rest.join('\n')}</pre>`,
    codeFrame(finding),
    adviceOf(finding),
    referencesOf(finding, screenshots),
  ]}<p class="fingerprint">Fingerprint <code>${fingerprint.slice(0, 10)}</code>${accept}</p></div></details>`;
}

function menu(name: 'check' | 'rule', values: readonly string[]): Markup {
  const options = tally(values).map(
    ([value, count]) => html`<option value="${value}">${value} (${figure(count)})</option>`,
  );
  return html`<select name="${name}" aria-label="Filter by ${name}"><option value="">All ${name}s</option>${options}</select>`;
}

/** Hidden until the script that makes it work has run. */
function filterForm(findings: readonly ReportFinding[]): Markup {
  const totals = totalsOf(findings);
  const toggles = SEVERITIES.filter((severity) => totals[severity] > 0).map(
    (severity) =>
      html`<label class="toggle ${severity}"><input type="checkbox" name="severity" value="${severity}" checked>
${SEVERITY_NAMES[severity]} <b>${figure(totals[severity])}</b></label>`,
  );
  const menus = [
    menu(
      'check',
      findings.map(({ checkId }) => checkId),
    ),
    menu(
      'rule',
      findings.map(({ ruleId }) => ruleId),
    ),
  ];
  return html`<form id="filters" role="search" hidden>${toggles}${menus}
<input type="search" name="text" aria-label="Search" placeholder="File or message"></form>`;
}

/** The first finding of each rule shows its code. The rest of that rule is much the same. */
function examplesAmong(findings: readonly ReportFinding[]): ReadonlySet<ReportFinding> {
  const byRule = [...groupBy(findings, ({ id }) => id).values()].slice(0, OPEN_AT_FIRST);
  return new Set(
    findings.length > OPEN_AT_FIRST ? byRule.flatMap((all) => all.slice(0, 1)) : findings,
  );
}

export function findingsSection(report: Report, additions: Additions, isUncut: boolean): Content {
  const findings = inOrderOfNeed(report).slice(0, isUncut ? Infinity : MAX_FINDINGS);
  const rest = describeRest(report, findings.length).map(
    (line) => html`<p class="aside">${withCode(line)}</p>`,
  );
  if (findings.length === 0) return rest;
  const examples = examplesAmong(findings);
  const items = findings.map((one) => findingItem(one, examples.has(one), additions));
  return section('findings', 'New findings', [
    filterForm(findings),
    html`<div class="card list">${items}</div>
<p class="pager"><span id="count" role="status"></span> <button id="more" type="button" hidden>Show more</button></p>`,
    rest,
  ]);
}
