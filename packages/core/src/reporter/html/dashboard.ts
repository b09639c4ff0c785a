// The runs of browser tests, in a file of its own and in `sentiness ui`.
import { plural } from '@sentiness/kit';
import {
  describeEvent,
  driftingIn,
  flakyIn,
  type RunClass,
  type TelemetryEvent,
  totalsOf,
} from '@sentiness/kit/telemetry';
import {
  type Analysis,
  type AnalyzedRun,
  describeDrift,
  gravestFirst,
} from '../formats/analysis.js';
import { describeDuration } from '../formats/wording.js';
import { type Content, figure, html, type Markup, section } from './markup.js';
import { banner } from './overview.js';
import { renderDocument } from './page.js';

const MAX_RUNS = 500;
const MAX_EVENTS_IN_ALL = 20_000;

const LOOKS: Readonly<Record<RunClass, readonly [name: string, tone: string]>> = {
  'real-bug': ['Real bug', 'blocked'],
  indeterminate: ['Unclear', 'warning'],
  'infra-flake': ['Flake', 'warning'],
  'selector-drift': ['Drift', 'info'],
  'business-outcome': ['Outcome', 'skipped'],
  healthy: ['Healthy', 'passed'],
};

function titleOf({
  runs,
}: Analysis): readonly [title: string, verdict: 'blocked' | 'error' | 'passed'] {
  const { 'real-bug': bugs = 0, indeterminate = 0 } = totalsOf(runs);
  if (bugs > 0) return [plural(bugs, 'real bug'), 'blocked'];
  return indeterminate > 0
    ? [`${plural(indeterminate, 'run')} unclear`, 'error']
    : ['No real bug', 'passed'];
}

function timelineOf({ timeline, verdict, eventCount }: AnalyzedRun, room: number): Content {
  const events = timeline.slice(0, room);
  const endOf = (event: TelemetryEvent): number =>
    (event.startWallClockMs ?? 0) + (event.durationMs ?? 0);
  const start = Math.min(...events.map(({ startWallClockMs = 0 }) => startWallClockMs));
  const span = Math.max(1, ...events.map((event) => endOf(event) - start));
  const share = (milliseconds: number): string => `${((100 * milliseconds) / span).toFixed(1)}%`;
  const rows = events.map((event) => {
    const { type, startWallClockMs = 0, durationMs } = event;
    const bar =
      durationMs !== undefined &&
      html`<svg aria-hidden="true"><rect x="${share(startWallClockMs - start)}" width="${share(Math.max(durationMs, span / 100))}" height="100%" rx="2"/></svg> <span>${describeDuration(durationMs)}</span>`;
    return html`<tr${verdict.events.includes(event) && html` class="deciding"`}><th scope="row"><code>${type}</code></th><td>${describeEvent(event)}</td><td class="time">${bar}</td></tr>`;
  });
  return [
    rows.length > 0 &&
      html`<table class="timeline" aria-label="Timeline"><tbody>${rows}</tbody></table>`,
    events.length < eventCount &&
      html`<p class="aside">Showing the first ${figure(events.length)} of ${figure(eventCount)} events.</p>`,
  ];
}

function runItem(run: AnalyzedRun, room: number, isOpen: boolean): Markup {
  const { name, file, verdict, explanation, isSettledByModel, isCut } = run;
  const [className, tone] = LOOKS[verdict.class];
  const deciding = verdict.events.map((event) => html`<li>${describeEvent(event)}</li>`);
  return html`<details class="finding ${tone}"${isOpen && ' open'}>
<summary><span class="badge">${className}</span> <span class="message">${name}</span>
<span class="where"><span>${verdict.reason}${isSettledByModel && ' A model gave it this class.'}</span></span></summary>
<div class="body">${[
    deciding.length > 0 && html`<ul class="advice">${deciding}</ul>`,
    explanation && html`<p class="advice"><b>A model says</b> ${explanation}</p>`,
    timelineOf(run, room),
  ]}<p class="fingerprint"><code>${file}</code>${isCut && ' · Its last line was cut short.'}</p></div></details>`;
}

function listSection(id: string, title: string, items: readonly Markup[]): Content {
  return (
    items.length > 0 &&
    section(id, title, html`<ul class="card list flakes">${items.slice(0, MAX_RUNS)}</ul>`)
  );
}

export function dashboardSections(analysis: Analysis): Content {
  const { runs, explanationError } = analysis;
  const [title, verdict] = titleOf(analysis);
  const totals = totalsOf(runs);
  const counts = Object.fromEntries(
    Object.entries(LOOKS).map(([key, [name]]) => [name, totals[key] ?? 0]),
  );
  let room = MAX_EVENTS_IN_ALL;
  const items = gravestFirst(runs)
    .slice(0, MAX_RUNS)
    .map((run, index) => {
      const item = runItem(run, room, index === 0);
      room = Math.max(0, room - run.timeline.length);
      return item;
    });
  const drifting = driftingIn(runs).map((one) => {
    const place = one.definedAt && html`<code>${one.definedAt.file}:${one.definedAt.line}</code> `;
    return html`<li><b>${one.logicalName}</b> ${describeDrift(one)}<span class="where">${place}<span>in ${plural(one.runs, 'run')}</span></span></li>`;
  });
  const flaky = flakyIn(runs).map(
    (one) =>
      html`<li>${one.name}<span class="where"><span>${one.flaked} of ${plural(one.runs, 'run')}</span></span></li>`,
  );
  return [
    banner(verdict, { title, detail: `in ${plural(runs.length, 'run')} of browser tests` }, counts),
    explanationError &&
      html`<p class="notice warning">No model explained them. ${explanationError.message}</p>`,
    listSection('drifting', 'Drifting locators', drifting),
    listSection('flaky', 'Flaky tests', flaky),
    section('runs', 'Runs', [
      html`<div class="card list">${items}</div>`,
      runs.length > MAX_RUNS &&
        html`<p class="aside">Showing the ${MAX_RUNS} gravest of ${figure(runs.length)}.</p>`,
    ]),
  ];
}

export function renderDashboard(analysis: Analysis): string {
  return renderDocument(
    `${titleOf(analysis)[0]} · Browser tests`,
    html`<span>Browser tests</span>`,
    dashboardSections(analysis),
  );
}
