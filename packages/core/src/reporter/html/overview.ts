import { plural } from '@sentiness/kit';
import type { Report, Waiver } from '../../model/report.js';
import { countOf, placeOf } from '../../model/verdict.js';
import {
  describeCuts,
  describeScope,
  describeUnexamined,
  describeView,
  headline,
} from '../formats/wording.js';
import type { Flake } from '../store/history.js';
import { type Content, figure, html, type Markup, moment, section, withCode } from './markup.js';

const VERDICT_ICONS = {
  passed: 'M6 12.5l4 4 8-9',
  blocked: 'M7 7l10 10M17 7L7 17',
  error: 'M12 6v7M12 17.5v.1',
  skipped: 'M7 12h10',
} as const;

const SUBJECTS = {
  'working-tree': 'The working tree',
  index: 'The staged files',
  commit: 'A commit',
} as const;

export function banner(
  verdict: Report['summary']['verdict'],
  {
    title,
    detail,
    scope,
  }: { readonly title: string; readonly detail: string; readonly scope?: string },
  counts: Readonly<Record<string, number>>,
): Markup {
  const figures = Object.entries(counts).map(
    ([name, count]) => html`<div><dt>${name}</dt><dd>${figure(count)}</dd></div>`,
  );
  return html`<div class="card verdict ${verdict}"><div class="headline">
<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${VERDICT_ICONS[verdict]}"/></svg>
<div><h1>${title}</h1><p>${detail}</p><small>${scope}</small></div></div>
<dl class="counts">${figures}</dl></div>`;
}

export function verdictBanner(report: Report): Markup {
  const { summary, baseline, waivers, truncated } = report;
  return banner(
    summary.verdict,
    { ...headline(report), scope: describeScope(report) },
    {
      New: countOf(summary.totals),
      Fixed: summary.fixed,
      Old: baseline.suppressedFindings,
      Waived: truncated?.waivers?.total ?? waivers.length,
    },
  );
}

export function notices(report: Report): Content {
  const failures = report.checks
    .filter(({ status }) => status === 'error')
    .map(
      ({ id, errorMessage }) =>
        html`<div class="notice error"><b>${id} could not judge</b><pre class="output">${errorMessage}</pre></div>`,
    );
  const notes = [
    ...describeUnexamined(report),
    ...report.notes,
    ...describeCuts(report),
    ...describeView(report),
  ];
  return [failures, notes.map((note) => html`<p class="notice info">${withCode(note)}</p>`)];
}

function waiverItem(waiver: Waiver): Markup {
  const subject =
    waiver.kind === 'metric'
      ? html`<code>${waiver.metric}</code> <span>from ${waiver.from} to ${waiver.to}</span>`
      : html`<code>${placeOf(waiver.location)}</code> <span>${waiver.checkId} · ${waiver.ruleId}</span>`;
  return html`<li><q>${waiver.reason}</q><span class="where">${subject}</span></li>`;
}

export function waiversSection({ waivers }: Report): Content {
  const list = html`<ul class="card list waivers">${waivers.map(waiverItem)}</ul>`;
  return waivers.length > 0 && section('waivers', 'Waived in this change', list);
}

function flakeItem({ finding: { message, location, checkId }, times, runs }: Flake): Markup {
  const facts = html`<code>${placeOf(location)}</code> <span>${checkId} · ${times} of ${runs} runs</span>`;
  return html`<li>${message}<span class="where">${facts}</span></li>`;
}

export function flakesSection(flakes: readonly Flake[]): Content {
  const repeated = flakes.filter(({ times }) => times > 1);
  const list = html`<ul class="card list flakes">${repeated.map(flakeItem)}</ul>`;
  return repeated.length > 0 && section('flakes', 'Flaky again and again', list);
}

export function evidenceSection(report: Report): Markup {
  const { evidence, context, truncated } = report;
  const code = (text: string | null): Content => text && html`<code>${text}</code>`;
  const changed = truncated?.['context.changedFiles']?.total ?? context.changedFiles.length;
  const exits = evidence.tools
    .filter(({ exitCodes }) => exitCodes.length > 0)
    .map(({ checkId, exitCodes }) => `${checkId} ${exitCodes.join(', ')}`);
  const facts = Object.entries<Content>({
    Judged: `${SUBJECTS[evidence.subject]}, ${evidence.dirty ? 'with uncommitted changes' : 'as committed'}`,
    Commit: code(evidence.commit),
    Base: evidence.baseCommit && [
      code(evidence.baseCommit),
      ` · ${plural(changed, 'file')} changed`,
    ],
    'Tree hash': code(evidence.treeHash),
    'Exit codes': exits.join(' · '),
    Run: [
      code(report.runId),
      ` · ${moment(report.startedAt)} · Sentiness ${report.sentinessVersion}`,
    ],
  }).map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`);
  return section('evidence', 'Evidence', html`<dl class="card evidence">${facts}</dl>`);
}
