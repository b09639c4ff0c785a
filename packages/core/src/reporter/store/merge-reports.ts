import { compareText, groupBy, sha256, sum } from '@sentiness/kit';
import type { CheckReport, Report } from '../../model/report.js';
import { shardNote } from '../../model/shard.js';
import { conclude, findingsOf } from '../../model/verdict.js';
import { runIdAt } from '../../model/vocabulary.js';
import { pruningNote } from '../build/build-report.js';
import { withInstructions } from '../cut/cut-report.js';
import {
  distinctChecks,
  missingChecks,
  type Part,
  refuseDisagreement,
  refuseIncompleteShards,
} from './parts.js';

type Reports = readonly [Report, ...Report[]];

function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...groupBy(items, keyOf).values()].flatMap((equal) => equal.slice(0, 1));
}

function union<Item>(reports: Reports, listOf: (report: Report) => readonly Item[]): Item[] {
  return distinctBy(reports.flatMap(listOf), (item) => JSON.stringify(item));
}

/** Every figure that adds up: what the merged checks show, and what each part counted beyond its own. */
function figuresOf(
  reports: Reports,
  checks: readonly CheckReport[],
): Pick<Report, 'summary' | 'agentInstructions' | 'baseline'> {
  const [{ summary, baseline }] = reports;
  const total = (
    counted: (report: Report) => number,
    listed: (checks: readonly CheckReport[]) => number,
  ): number => listed(checks) + sum(reports.map((one) => counted(one) - listed(one.checks)));
  const perCheck = (key: 'old' | 'fixed' | 'prunable', counted: (one: Report) => number): number =>
    total(counted, (listed) => sum(listed.map((check) => check[key] ?? 0)));
  const inDiff = (severity: keyof Report['summary']['newInDiff']): number =>
    total(
      (one) => one.summary.newInDiff[severity],
      (listed) =>
        findingsOf(listed).filter((one) => one.introducedInDiff && one.severity === severity)
          .length,
    );
  const unlistedPasses = union(reports, (one) => one.evidence.selected).length - checks.length;
  const concluded = conclude(checks, summary, unlistedPasses);
  return {
    agentInstructions: concluded.agentInstructions,
    summary: {
      ...concluded.summary,
      newInDiff: { error: inDiff('error'), warning: inDiff('warning'), info: inDiff('info') },
      fixed: perCheck('fixed', (one) => one.summary.fixed),
    },
    baseline: {
      ...baseline,
      suppressedFindings: perCheck('old', (one) => one.baseline.suppressedFindings),
      prunable: perCheck('prunable', (one) => one.baseline.prunable),
    },
  };
}

/** The timestamp comes from the part that ended last, so the whole sorts after each part. */
function identityOf(
  reports: Reports,
): Pick<Report, 'runId' | 'startedAt' | 'completedAt' | 'durationMs'> {
  const start = Math.min(...reports.map(({ startedAt }) => Date.parse(startedAt)));
  const end = Math.max(...reports.map(({ completedAt }) => Date.parse(completedAt)));
  const completedAt = new Date(end).toISOString();
  const ids = reports.map(({ runId }) => runId).sort(compareText);
  return {
    runId: runIdAt(completedAt, sha256(ids.join())),
    startedAt: new Date(start).toISOString(),
    completedAt,
    durationMs: end - start,
  };
}

function trendOf(reports: Reports): Report['trend'] {
  if (!reports.some(({ trend }) => trend.available)) return reports[0].trend;
  const regressions = reports.flatMap(({ trend }) => trend.regressions ?? []);
  return { available: true, regressions: distinctBy(regressions, ({ metric }) => metric) };
}

/** A list that a part cut stays marked as cut, unless the other parts hold the rest of it. */
function truncationsOf(reports: Reports, merged: Report): Report['truncated'] {
  const shared = {
    waivers: merged.waivers,
    unexamined: merged.unexamined ?? [],
    'context.changedFiles': merged.context.changedFiles,
    'context.addedDependencies': merged.context.addedDependencies,
    'context.removedDependencies': merged.context.removedDependencies,
  };
  const sharedLengths = new Map(Object.entries(shared).map(([name, all]) => [name, all.length]));
  const lengths = new Map([
    ...sharedLengths,
    ['notes', merged.notes.length],
    ['trend.regressions', merged.trend.regressions?.length ?? 0],
    ['evidence.artifacts', merged.evidence.artifacts.length],
    ['evidence.tools', merged.evidence.tools.length],
  ]);
  const cuts = reports.flatMap(({ truncated = {} }) => Object.entries(truncated));
  const entries = [...groupBy(cuts, ([name]) => name)].flatMap(([name, all]) => {
    const shown = lengths.get(name) ?? Math.max(...all.map(([, cut]) => cut.shown));
    const total = sharedLengths.has(name)
      ? Math.max(...all.map(([, cut]) => cut.total))
      : shown + sum(all.map(([, cut]) => cut.total - cut.shown));
    return shown < total ? [[name, { total, shown }] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Without what a part said of itself alone. */
function lastingNotes({ notes, baseline, evidence: { shard, selected } }: Report): string[] {
  const own = [pruningNote(baseline.prunable), shard && shardNote(shard, selected.length)];
  return notes.filter((note) => !own.includes(note));
}

/** One report for runs that split the checks or the tasks of one tier between them. */
export function mergeReports(first: Part, others: readonly Part[]): Report {
  refuseDisagreement(first, others);
  refuseIncompleteShards([first, ...others]);
  const parts = distinctBy([first, ...others], ({ report }) => report.runId);
  if (parts.length === 1) return first.report;
  const reports: Reports = [first.report, ...parts.slice(1).map(({ report }) => report)];
  const checks = distinctChecks(parts);
  const figures = figuresOf(reports, checks);
  const { prunable } = figures.baseline;
  const notes = union(reports, lastingNotes);
  const waivers = reports.flatMap((one) => one.waivers);
  const unexamined = union(reports, (one) => one.unexamined ?? []);
  const merged: Report = {
    ...first.report,
    ...identityOf(reports),
    ...figures,
    notes: prunable > 0 ? [...notes, pruningNote(prunable)] : notes,
    unexamined: unexamined.length > 0 ? unexamined : undefined,
    waivers: distinctBy(waivers, (one) => (one.kind === 'metric' ? one.metric : one.fingerprint)),
    context: {
      ...first.report.context,
      changedFiles: union(reports, ({ context }) => context.changedFiles),
      addedDependencies: union(reports, ({ context }) => context.addedDependencies),
      removedDependencies: union(reports, ({ context }) => context.removedDependencies),
    },
    checks,
    trend: trendOf(reports),
    evidence: {
      ...first.report.evidence,
      tools: union(reports, ({ evidence }) => evidence.tools),
      artifacts: union(reports, ({ evidence }) => evidence.artifacts),
      selected: union(reports, ({ evidence }) => evidence.selected),
      omitted: missingChecks(parts),
      shard: undefined,
    },
  };
  return withInstructions({ ...merged, truncated: truncationsOf(reports, merged) });
}
