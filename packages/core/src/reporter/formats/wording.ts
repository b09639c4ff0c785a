import { groupBy, oneLine, plural } from '@sentiness/kit';
import type {
  CheckReport,
  Report,
  ReportFinding,
  Totals,
  Unexamined,
  Waiver,
} from '../../model/report.js';
import { nameOfShard } from '../../model/shard.js';
import { countOf, findingsOf, NO_TOOL_FOUND, nameOfFinding, placeOf } from '../../model/verdict.js';

function describeTotals({ error, warning, info }: Totals): string {
  const parts = [
    error > 0 && plural(error, 'new error'),
    warning > 0 && plural(warning, 'new warning'),
    info > 0 && plural(info, 'notice'),
  ];
  return parts.filter(Boolean).join(', ') || 'nothing new';
}

const UNEXAMINED: Readonly<Record<Unexamined['reason'], string>> = {
  'sparse-checkout': "it, or its tool's config, is outside the sparse checkout",
  'nested-repository': 'in a nested repository',
  link: 'behind a link',
  name: 'its name is not UTF-8',
  'private-ignore': 'in .git/info/exclude or core.excludesFile',
};

function countUnexamined({ unexamined = [], truncated }: Report): number {
  return truncated?.unexamined?.total ?? unexamined.length;
}

/** A line for each reason, which names at most `maxNames` files. */
export function describeUnexamined({ unexamined = [] }: Report, maxNames = 20): readonly string[] {
  return [...groupBy(unexamined, ({ reason }) => reason)].map(([reason, files]) => {
    const names = files.slice(0, maxNames).map(({ path }) => path);
    const rest = files.length > maxNames ? ` and ${files.length - maxNames} more` : '';
    return `Not examined (${UNEXAMINED[reason]}): ${names.join(', ')}${rest}`;
  });
}

type Headline = { readonly title: string; readonly detail: string };

function headlineOfVerdict(report: Report): Headline {
  const { summary, notes } = report;
  const unexamined = countUnexamined(report);
  const but = unexamined > 0 ? `; ${plural(unexamined, 'changed file')} not examined` : '';
  const found = describeTotals(summary.totals);
  switch (summary.verdict) {
    case 'passed':
      return notes.includes(NO_TOOL_FOUND)
        ? { title: 'Nothing was checked', detail: 'no tool was found, and only the guard ran' }
        : { title: 'Passed', detail: found + but };
    case 'blocked':
      return { title: 'Blocked', detail: found + but };
    case 'error':
      return {
        title: 'Could not judge',
        detail: `${plural(summary.checksErrored, 'check')} failed; ${found} in the rest`,
      };
    case 'skipped':
      return { title: 'Skipped', detail: 'no check ran' };
  }
}

/** The verdict in a word, and its grounds in a phrase. */
export function headline(report: Report): Headline {
  const { title, detail } = headlineOfVerdict(report);
  const { shard } = report.evidence;
  return { title: shard ? `${title} in ${nameOfShard(shard)}` : title, detail };
}

export function describeWaiver(waiver: Waiver): string {
  if (waiver.kind === 'metric')
    return `${waiver.metric} ${waiver.from} → ${waiver.to}: ${waiver.reason}`;
  return `${nameOfFinding(waiver)}: ${waiver.reason}`;
}

export function describeDuration(milliseconds: number): string {
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

export function describeResult({ status, totals, skipReason }: CheckReport): string {
  if (status === 'skipped') return `skipped: ${skipReason ?? 'it had nothing to judge'}`;
  return status === 'error' ? 'could not judge' : describeTotals(totals);
}

export function shortRef(ref: string): string {
  return /^[0-9a-f]{40,}$/.test(ref) ? ref.slice(0, 10) : ref;
}

export function describeAgainst({ context: { mode, baseRef } }: Report): string {
  return mode === 'diff' && baseRef ? `against ${shortRef(baseRef)}` : 'whole project';
}

export function describeScope(report: Report): string {
  const { context, durationMs } = report;
  return `${context.tier} tier · ${describeAgainst(report)} · ${describeDuration(durationMs)}`;
}

/** The enabled checks that this run did not take on. */
export function checksNotRun({
  evidence,
}: Report): readonly { readonly id: string; readonly why: string }[] {
  const why = evidence.shard ? 'not in this shard' : 'left out by --checks';
  return [
    ...evidence.deferred.map(({ id, tier }) => ({ id, why: `left for the ${tier} tier` })),
    ...evidence.omitted.map((id) => ({ id, why })),
  ];
}

/** For a report that was read from cut-short JSON: what a reviewer would otherwise not miss. */
export function describeCuts({ truncated = {} }: Report): readonly string[] {
  return ['checks', 'waivers', 'notes', 'unexamined'].flatMap((name) => {
    const cut = truncated[name];
    return cut ? [`This report lists only ${cut.shown} of its ${cut.total} ${name}.`] : [];
  });
}

/** What the filters and the page leave, if they leave anything out. */
export function describeView({ view, checks, summary }: Report): readonly string[] {
  const [listed, total] = [findingsOf(checks).length, countOf(summary.totals)];
  if (view === undefined || listed === total) return [];
  const { matching, page, pages } = view;
  const filtered = matching < total ? `, ${matching} of which pass the filters` : '';
  const next = page < pages ? ` The next is --page=${page + 1}.` : '';
  return [`Page ${page} of ${pages}: ${listed} of ${plural(total, 'finding')}${filtered}.${next}`];
}

/** For a format that lists `shown` findings: how many it leaves out, and where they are. */
export function describeRest(report: Report, shown: number): readonly string[] {
  const left = countOf(report.summary.totals) - shown;
  if (left === 0) return [];
  const findings = plural(left, 'more finding is', 'more findings are');
  return [`${findings} not listed here. \`sentiness report\` pages through them.`];
}

const MAX_LISTED_NOTICES = 3;

/** Findings that ask for nothing, by rule, where a rule has so many that one line must do. */
export function manyNotices(
  findings: readonly ReportFinding[],
): readonly (readonly ReportFinding[])[] {
  const notices = findings.filter(({ severity }) => severity === 'info');
  const byRule = groupBy(notices, ({ checkId, ruleId }) => `${checkId} ${ruleId}`);
  return [...byRule.values()].filter(({ length }) => length > MAX_LISTED_NOTICES);
}

export function describeNotices([first, ...rest]: readonly ReportFinding[]): string {
  if (first === undefined) return '';
  const { checkId, ruleId, location, message } = first;
  return oneLine(
    `info [${checkId} ${ruleId}] ${rest.length + 1} notices, such as ${placeOf(location)} ${message}`,
  );
}
