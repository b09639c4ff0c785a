import { compareSeverity, type RuleKind } from '@sentiness/check-sdk';
import { plural, sum, tally } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';
import type { CheckReport, Report, ReportFinding } from '../../model/report.js';
import { shardNote } from '../../model/shard.js';
import { compareByPlace } from '../../model/tracking/pair.js';
import { blocksUnder, conclude, totalsOf } from '../../model/verdict.js';
import { REPORT_VERSION } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import type { Outcome } from '../../runner/compare/outcome.js';
import { OWN_BASE_FAILURE } from '../../runner/plan/no-change.js';
import type { FinishedRun } from '../../runner/run.js';
import { VERSION } from '../../system/version.js';
import { evidenceFor } from './evidence.js';
import { framesFor } from './frames.js';

export function statusOf({ failure, skipReason, comparison }: Outcome): CheckReport['status'] {
  if (failure !== undefined) return 'error';
  if (comparison.fresh.length > 0) return 'violations';
  return skipReason === undefined ? 'ok' : 'skipped';
}

async function checkReport(
  project: Project,
  { subject }: Sides,
  outcome: Outcome,
  changed: ReadonlySet<string>,
): Promise<CheckReport> {
  const { planned, durationMs, skipReason, examination, comparison } = outcome;
  const { counts } = comparison;
  const account = examination?.account;
  const fresh = comparison.fresh.toSorted(
    (a, b) => compareSeverity(a.severity, b.severity) || compareByPlace(a, b),
  );
  const { notes: _notes, ...details } = account?.details ?? {};
  const frames = await framesFor(project, subject, fresh);
  const toReport = (tracked: TrackedFinding): ReportFinding => {
    const {
      suppression: _suppression,
      forPeople: _forPeople,
      measure: _measure,
      isNamed: _isNamed,
      ...reported
    } = tracked;
    const { anchor: _anchor, kind, pieces: _pieces, isAboutChange, ...finding } = reported;
    const isFromChange = counts.isAgainstBase || examination?.rules.isAboutChange || isAboutChange;
    const introducedInDiff = isFromChange || changed.has(finding.location.file);
    return {
      ...finding,
      introducedInDiff,
      isAlwaysNew: finding.isAlwaysNew || undefined,
      isFlaky: kind === 'flaky-test' || undefined,
      frame: frames.get(tracked),
    };
  };
  return {
    id: planned.id,
    category: planned.category,
    status: statusOf(outcome),
    durationMs,
    metrics: account?.metrics,
    details: account?.details && details,
    skipReason,
    errorMessage: outcome.failure,
    errorCode: outcome.errorCode,
    files: account?.files,
    tasks: account?.tasks ?? [],
    totals: totalsOf(fresh),
    byRule: Object.fromEntries(tally(fresh.map(({ ruleId }) => ruleId))),
    old: counts.old,
    fixed: counts.fixed,
    prunable: counts.prunable || undefined,
    findings: fresh.map(toReport),
  };
}

function contextOf(
  { repository, root, prefix }: Project,
  { plan, outcomes }: FinishedRun,
  changedFiles: readonly string[],
): Report['context'] {
  const { config, tier, trigger, isDiff } = plan.settings;
  const packagesWith = (wanted: RuleKind): string[] => {
    const findings = outcomes.flatMap(({ comparison }) =>
      comparison.found.filter(({ kind }) => kind === wanted),
    );
    return [...new Set(findings.flatMap(({ location }) => location.packageName ?? []))].sort();
  };
  const { subject } = plan.request;
  const ref = typeof subject === 'object' ? subject.ref : undefined;
  return {
    cwd: root,
    projectFolder: prefix.slice(0, -1) || '.',
    configFile: config.file ?? null,
    tier,
    trigger,
    mode: isDiff ? 'diff' : 'full',
    baseRef: plan.sides.base?.ref ?? null,
    headRef: ref?.replace(/^refs\/\w+\//, '') ?? repository?.branch ?? repository?.head ?? null,
    changedFiles,
    addedDependencies: packagesWith('added-dependency'),
    removedDependencies: packagesWith('removed-dependency'),
  };
}

function trendOf({ outcomes, trust }: FinishedRun): Report['trend'] {
  const regressions = outcomes.flatMap(({ comparison }) => comparison.regressions);
  const measured = outcomes.flatMap(({ comparison }) => comparison.measurements);
  if (regressions.length > 0 || measured.some(({ name }) => trust.baseline?.metrics[name]))
    return { available: true, regressions };
  const reason =
    measured.length === 0
      ? 'No check measured the whole project.'
      : 'The baseline holds none of these metrics. `sentiness baseline update` records them.';
  return { available: false, reason };
}

export function pruningNote(prunable: number): string {
  const entries = plural(prunable, 'baseline entry is', 'baseline entries are');
  return `${entries} fixed. \`sentiness baseline prune\` removes them.`;
}

function notesOf({ plan, outcomes, trust }: FinishedRun, prunable: number): readonly string[] {
  const notes = [
    ...(plan.shard ? [shardNote(plan.shard, outcomes.length)] : []),
    ...plan.notes,
    ...outcomes.flatMap(({ comparison, examination }) => [
      ...comparison.notes,
      ...(examination?.account.details?.notes ?? []),
    ]),
  ];
  if (prunable > 0) notes.push(pruningNote(prunable));
  const hasFindings = outcomes.some(({ comparison }) => comparison.fresh.length > 0);
  if (!plan.settings.isDiff && !plan.isOwnBase && trust.baseline === undefined && hasFindings) {
    notes.push(
      'There is no baseline, so every finding counts as new. Use --diff to judge only the change.',
    );
  }
  return notes;
}

/** With neither a base nor a baseline, what would block may as well be old debt. */
function unlessUndated({ plan, trust }: FinishedRun, outcome: Outcome): Outcome {
  const isUndated =
    plan.isOwnBase &&
    trust.baseline === undefined &&
    outcome.comparison.fresh.some(blocksUnder(plan.settings.config));
  return isUndated ? { ...outcome, failure: outcome.failure ?? OWN_BASE_FAILURE } : outcome;
}

/** The whole report, with nothing cut. */
export async function buildReport(project: Project, finished: FinishedRun): Promise<Report> {
  const { plan, outcomes, trust } = finished;
  const present = plan.sides.change?.files.filter(({ status }) => status !== 'deleted') ?? [];
  const changedFiles = present.map(({ path }) => path);
  const changed = new Set(changedFiles);
  const checks: CheckReport[] = [];
  for (const outcome of outcomes)
    checks.push(await checkReport(project, plan.sides, unlessUndated(finished, outcome), changed));
  const evidence = await evidenceFor(project, finished);
  const prunable = sum(outcomes.map(({ comparison }) => comparison.counts.prunable));
  const { warningsAreErrors, baselinePath } = plan.settings.config;
  const [startedAt, completedAt] = [project.openedAt, Date.now()];
  return {
    schemaVersion: REPORT_VERSION,
    sentinessVersion: VERSION,
    runId: plan.settings.runId,
    startedAt: new Date(startedAt).toISOString(),
    completedAt: new Date(completedAt).toISOString(),
    durationMs: completedAt - startedAt,
    ...conclude(checks, { warningsAreErrors, checksDeferred: evidence.deferred.length }),
    notes: notesOf(finished, prunable),
    unexamined: plan.unexamined.length > 0 ? plan.unexamined : undefined,
    waivers: trust.waivers,
    context: contextOf(project, finished, changedFiles),
    checks,
    trend: trendOf(finished),
    baseline: {
      applied: trust.baseline !== undefined,
      path: baselinePath,
      suppressedFindings: sum(checks.map(({ old }) => old)),
      prunable,
    },
    evidence,
  };
}
