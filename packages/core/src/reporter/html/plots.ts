import { groupBy } from '@sentiness/kit';
import type { Report } from '../../model/report.js';
import { countOf } from '../../model/verdict.js';
import type { EarlierRun } from '../store/history.js';
import { type Content, figure, html, type Markup, moment, section } from './markup.js';

type Point = { readonly series: string; readonly value: number; readonly time: string };

const MAX_PLOTS = 12;
const [WIDTH, HEIGHT, MARGIN] = [240, 56, 5];

/** A `--diff` run examines part of the code: it has no figure for debt, and its metrics differ. */
function pointsOf(run: EarlierRun, mode: Report['context']['mode']): readonly Point[] {
  const point = (series: string, value: number): Point => ({ series, value, time: run.startedAt });
  const judged = run.checks.filter(({ status }) => status === 'ok' || status === 'violations');
  const debt = judged.map(({ id, old, totals }) => point(`Debt · ${id}`, old + countOf(totals)));
  const metrics = judged.flatMap(({ id, metrics = {} }) =>
    Object.entries(metrics).flatMap(([name, value]) =>
      typeof value === 'number' ? [point(`${id} · ${name}`, value)] : [],
    ),
  );
  return [
    ...(judged.length > 0 ? [point('New findings', countOf(run.summary.totals))] : []),
    ...(run.context.mode === 'full' ? debt : []),
    ...(run.context.mode === mode ? metrics : []),
  ];
}

function plot(series: string, points: readonly Point[]): Markup {
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const placed = points.map((point, index) => {
    const height = high === low ? 0.5 : (point.value - low) / (high - low);
    const x = MARGIN + (index / (points.length - 1)) * (WIDTH - 2 * MARGIN);
    return {
      ...point,
      x: x.toFixed(1),
      y: (HEIGHT - MARGIN - height * (HEIGHT - 2 * MARGIN)).toFixed(1),
    };
  });
  const line = placed.map(({ x, y }) => `${x},${y}`).join(' ');
  const dots = placed.map(
    ({ x, y, value, time }) =>
      html`<circle cx="${x}" cy="${y}" r="3"><title>${figure(value)} on ${moment(time)}</title></circle>`,
  );
  const change =
    last === first ? 'no change' : `${last > first ? '+' : '−'}${figure(Math.abs(last - first))}`;
  return html`<figure class="card plot"><figcaption>${series}</figcaption>
<p><b>${figure(last)}</b> ${change} over ${points.length} runs</p>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${values.map(figure).join('; ')}">
<polygon points="${MARGIN},${HEIGHT} ${line} ${WIDTH - MARGIN},${HEIGHT}"/><polyline points="${line}"/>${dots}</svg>
<small>Lowest ${figure(low)}, highest ${figure(high)}</small></figure>`;
}

export function plotsSection(report: EarlierRun, earlierRuns: readonly EarlierRun[]): Content {
  const points = [...earlierRuns, report].flatMap((run) => pointsOf(run, report.context.mode));
  const plots = [...groupBy(points, ({ series }) => series)]
    .filter(([, all]) => all.length > 1 && all.some(({ value }) => value !== 0))
    .map(([series, all]) => plot(series, all));
  const left = plots.length - MAX_PLOTS;
  return (
    plots.length > 0 &&
    section('trends', 'Over the stored runs', [
      html`<div class="plots">${plots.slice(0, MAX_PLOTS)}</div>`,
      left > 0 && html`<p class="aside">${left} more are not plotted.</p>`,
    ])
  );
}
