import type { ChangedFile, Tier } from '@sentiness/check-sdk';
import type { Plan } from '../runner/plan.js';
import type { PlannedCheck } from '../runner/plan-check.js';
import { oneLine, plural } from '../text/plain-text.js';
import { REPORT_VERSION } from './schema.js';

type CheckSummary = Pick<PlannedCheck, 'id' | 'category' | 'tier' | 'action' | 'reason'> & {
  readonly toolVersion?: string | undefined;
};

export type PlanSummary = {
  readonly schemaVersion: string;
  /** False if a required check is unavailable. */
  readonly runnable: boolean;
  readonly tier: Tier;
  readonly trigger: string | null;
  readonly mode: 'diff' | 'full';
  readonly base: { readonly ref: string; readonly commit: string } | null;
  readonly changedFiles: readonly ChangedFile[];
  readonly checks: readonly CheckSummary[];
  readonly notes: readonly string[];
};

const SHOWN_FILES = 20;

function checksOf({ checks, guard }: Plan): readonly CheckSummary[] {
  const enabled = checks.map((planned) => {
    const { id, category, tier, action, reason } = planned;
    const toolVersion = 'ready' in planned ? planned.ready.toolVersion : undefined;
    return { id, category, tier, action, reason, toolVersion };
  });
  if (guard === undefined || checks.some(({ id }) => id === guard.guard.id)) return enabled;
  const { id, check, tier } = guard.guard;
  const reason = "The base's config enables it, so it judges this change's policy.";
  return [...enabled, { id, category: check.category, tier, action: 'run', reason }];
}

export function summarizePlan(plan: Plan): PlanSummary {
  const { tier, trigger, base, change, notes } = plan;
  return {
    schemaVersion: REPORT_VERSION,
    runnable: plan.checks.every(({ action }) => action !== 'fail'),
    tier,
    trigger,
    mode: plan.isDiff ? 'diff' : 'full',
    base: base ? { ref: base.ref, commit: base.commit } : null,
    changedFiles: change?.files ?? [],
    checks: checksOf(plan),
    notes,
  };
}

function changeLines({ base, changedFiles }: PlanSummary): readonly string[] {
  if (base === null) return ['There is no base.'];
  const left = changedFiles.length - SHOWN_FILES;
  return [
    `${plural(changedFiles.length, 'file')} changed since ${base.ref} (${base.commit.slice(0, 10)})`,
    ...changedFiles
      .slice(0, SHOWN_FILES)
      .map(({ status, path }) => `  ${status.padEnd(8)}  ${oneLine(path)}`),
    ...(left > 0 ? [`  … and ${left} more`] : []),
  ];
}

export function planLines(plan: PlanSummary): readonly string[] {
  const width = Math.max(...plan.checks.map(({ id }) => id.length));
  const idsTo = (wanted: CheckSummary['action']): readonly string[] =>
    plan.checks.filter(({ action }) => action === wanted).map(({ id }) => id);
  const old = plan.mode === 'diff' ? 'the base' : 'the baseline';
  return [
    ...changeLines(plan),
    '',
    ...plan.checks.map(
      ({ action, id, reason }) => `  ${action.padEnd(5)}  ${id.padEnd(width)}  ${oneLine(reason)}`,
    ),
    '',
    ...plan.notes.map((note) => `note ${oneLine(note)}`),
    plan.runnable
      ? `The ${plan.tier} tier would run ${plural(idsTo('run').length, 'check')}, against ${old}.`
      : `A run could not judge without ${idsTo('fail').join(', ')}.`,
  ];
}
