import { compareSeverity } from '@sentiness/check-sdk';
import type { Outcome } from '../runner/execute.js';
import type { Judgement } from '../runner/judgement.js';
import type { Plan } from '../runner/plan.js';
import type { TrackedFinding } from '../runner/tracked-finding.js';
import { compareText, groupBy, sum } from '../system/collections.js';
import { plural } from '../text/plain-text.js';
import { compareByPlace } from '../tracking/pair.js';
import { VERSION } from '../version.js';
import { evidenceFor } from './evidence.js';
import { framesFor } from './frames.js';
import type { CheckReport, Report, ReportFinding } from './schema.js';
import { conclude, totalsOf } from './verdict.js';

/** The commonest rule first. */
export function countByRule(
  findings: readonly Pick<ReportFinding, 'ruleId'>[],
): CheckReport['byRule'] {
  const counts = [...groupBy(findings, ({ ruleId }) => ruleId)].map(
    ([rule, all]) => [rule, all.length] as const,
  );
  return Object.fromEntries(counts.sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])));
}

export function statusOf({ failure, skipReason, fresh }: Judgement): CheckReport['status'] {
  if (failure !== undefined) return 'error';
  if (fresh.length > 0) return 'violations';
  return skipReason === undefined ? 'ok' : 'skipped';
}

async function checkReport(
  plan: Plan,
  judgement: Judgement,
  changed: ReadonlySet<string>,
): Promise<CheckReport> {
  const { id, category, durationMs, metrics, skipReason, files, scope } = judgement;
  const fresh = judgement.fresh.toSorted(
    (a, b) => compareSeverity(a.severity, b.severity) || compareByPlace(a, b),
  );
  const { notes: _notes, ...details } = judgement.details ?? {};
  const frames = await framesFor(plan, fresh);
  // The baseline commands never run a paid check, so they cannot record what it finds.
  const isPaid = plan.checks.some(
    (planned) => planned.id === id && 'ready' in planned && planned.ready.check.isPaid,
  );
  const toReport = (tracked: TrackedFinding): ReportFinding => {
    const { anchor: _anchor, isAboutChange, ...finding } = tracked;
    const isAlwaysNew = isPaid || finding.isAlwaysNew || undefined;
    const isFromChange = judgement.isAgainstBase || scope === 'change' || isAboutChange;
    const introducedInDiff = isFromChange || changed.has(finding.location.file);
    return { ...finding, introducedInDiff, isAlwaysNew, frame: frames.get(tracked) };
  };
  return {
    id,
    category,
    status: statusOf(judgement),
    durationMs,
    metrics,
    details: judgement.details && details,
    skipReason,
    errorMessage: judgement.failure,
    errorCode: judgement.errorCode,
    files,
    totals: totalsOf(fresh),
    byRule: countByRule(fresh),
    old: judgement.oldCount,
    fixed: judgement.fixedCount,
    prunable: judgement.prunableCount || undefined,
    findings: fresh.map(toReport),
  };
}

function contextOf(
  plan: Plan,
  judgements: readonly Judgement[],
  changedFiles: readonly string[],
): Report['context'] {
  const packagesWith = (rule: string): string[] => {
    const findings = judgements.flatMap(({ found }) =>
      found.filter(({ ruleId }) => ruleId === rule),
    );
    return [...new Set(findings.flatMap(({ location }) => location.packageName ?? []))].sort();
  };
  const { repository, root, prefix } = plan.workspace;
  return {
    cwd: root,
    projectFolder: prefix.slice(0, -1) || '.',
    configFile: plan.config.file ?? null,
    tier: plan.tier,
    trigger: plan.trigger,
    mode: plan.isDiff ? 'diff' : 'full',
    baseRef: plan.base?.ref ?? null,
    headRef: repository?.branch ?? repository?.head ?? null,
    changedFiles,
    addedDependencies: packagesWith('new-dependency'),
    removedDependencies: packagesWith('removed-dependency'),
  };
}

function trendOf({ judgements, baseline }: Outcome): Report['trend'] {
  const regressions = judgements.flatMap((judgement) => judgement.regressions);
  const measured = judgements.flatMap(({ measurements }) => measurements);
  if (regressions.length > 0 || measured.some(({ name }) => baseline?.metrics[name]))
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

function notesOf(
  plan: Plan,
  { judgements, baseline }: Outcome,
  prunable: number,
): readonly string[] {
  const notes = [
    ...plan.notes,
    ...judgements.flatMap(({ notes, details }) => [...notes, ...(details?.notes ?? [])]),
  ];
  if (prunable > 0) notes.push(pruningNote(prunable));
  if (!plan.isDiff && baseline === undefined && judgements.some(({ fresh }) => fresh.length > 0)) {
    notes.push(
      'There is no baseline, so every finding counts as new. Use --diff to judge only the change.',
    );
  }
  return notes;
}

/** The whole report, with nothing cut. */
export async function buildReport(plan: Plan, outcome: Outcome): Promise<Report> {
  const { judgements } = outcome;
  const present = plan.change?.files.filter(({ status }) => status !== 'deleted') ?? [];
  const changedFiles = present.map(({ path }) => path);
  const changed = new Set(changedFiles);
  const checks: CheckReport[] = [];
  for (const judgement of judgements) checks.push(await checkReport(plan, judgement, changed));
  const evidence = await evidenceFor(plan, judgements);
  const prunable = sum(judgements.map(({ prunableCount }) => prunableCount));
  const { warningsAreErrors, baselinePath } = plan.config;
  const [startedAt, completedAt] = [plan.workspace.openedAt, Date.now()];
  return {
    schemaVersion: '1.0',
    sentinessVersion: VERSION,
    runId: plan.runId,
    startedAt: new Date(startedAt).toISOString(),
    completedAt: new Date(completedAt).toISOString(),
    durationMs: completedAt - startedAt,
    ...conclude(checks, { warningsAreErrors, checksDeferred: evidence.deferred.length }),
    notes: notesOf(plan, outcome, prunable),
    waivers: outcome.waivers,
    context: contextOf(plan, judgements, changedFiles),
    checks,
    trend: trendOf(outcome),
    baseline: {
      applied: outcome.baseline !== undefined,
      path: baselinePath,
      suppressedFindings: sum(checks.map(({ old }) => old)),
      prunable,
    },
    evidence,
  };
}
