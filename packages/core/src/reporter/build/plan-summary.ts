import type { ChangedFile, Task, Tier } from '@sentiness/check-sdk';
import { oneLine, plural, shellCommand } from '@sentiness/kit';
import { coverageLines, type ScriptCoverage } from '../../model/script-coverage.js';
import { REPORT_VERSION } from '../../model/vocabulary.js';
import type { PlannedCheck } from '../../runner/plan/checks.js';
import type { Plan } from '../../runner/plan/plan.js';

type CheckSummary = Pick<PlannedCheck, 'id' | 'category' | 'tier' | 'action' | 'reason'> & {
  readonly toolVersion?: string | undefined;
  /** Without their variables, which may be secrets. */
  readonly tasks: readonly Omit<Task, 'env' | 'before'>[];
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
  readonly scripts: readonly ScriptCoverage[];
  readonly notes: readonly string[];
};

const SHOWN_FILES = 20;

function checksOf({ checks, guard }: Plan): readonly CheckSummary[] {
  const enabled = checks.map((planned) => {
    const { id, category, tier, action, reason } = planned;
    const { toolVersion, tasks = [], share = tasks } = 'loaded' in planned ? planned : {};
    return {
      id,
      category,
      tier,
      action,
      reason,
      toolVersion,
      tasks: share.map(({ env: _, before: _before, ...task }) => task),
    };
  });
  if (!guard?.isJudging || checks.some(({ id }) => id === guard.loaded.id)) return enabled;
  const { id, check, tier } = guard.loaded;
  const reason = "The base's config enables it, so it judges this change's policy.";
  return [...enabled, { id, category: check.category, tier, action: 'run', reason, tasks: [] }];
}

export function summarizePlan(plan: Plan, scripts: readonly ScriptCoverage[]): PlanSummary {
  const { tier, trigger, isDiff } = plan.settings;
  const { base, change } = plan.sides;
  return {
    schemaVersion: REPORT_VERSION,
    runnable: plan.checks.every(({ action }) => action !== 'fail'),
    tier,
    trigger,
    mode: isDiff ? 'diff' : 'full',
    base: base ? { ref: base.ref, commit: base.commit } : null,
    changedFiles: change?.files ?? [],
    checks: checksOf(plan),
    scripts,
    notes: plan.notes,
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

/** A task that is simply the whole project goes without saying. */
function isPart({ folder, args, targets }: Task): boolean {
  return folder !== '.' || args !== undefined || targets !== undefined;
}

function describeTask({ folder, program, args = [], targets = [] }: Task): string {
  return oneLine(`${folder}  ${shellCommand(...(program ? [program] : []), ...args, ...targets)}`);
}

export function planLines(plan: PlanSummary): readonly string[] {
  const width = Math.max(...plan.checks.map(({ id }) => id.length));
  const idsTo = (wanted: CheckSummary['action']): readonly string[] =>
    plan.checks.filter(({ action }) => action === wanted).map(({ id }) => id);
  const old = plan.mode === 'diff' ? 'the base' : 'the baseline';
  return [
    ...changeLines(plan),
    '',
    ...plan.checks.flatMap(({ action, id, reason, tasks }) => [
      `  ${action.padEnd(5)}  ${id.padEnd(width)}  ${oneLine(reason)}`,
      ...tasks.filter(isPart).map((task) => `${' '.repeat(width + 11)}· ${describeTask(task)}`),
    ]),
    '',
    ...coverageLines(plan.scripts).flatMap(({ message, remedy }) => [
      oneLine(message),
      ...(remedy?.split('\n').map((line) => `  ${oneLine(line)}`) ?? []),
    ]),
    ...plan.notes.map((note) => `note ${oneLine(note)}`),
    plan.runnable
      ? `The ${plan.tier} tier would run ${plural(idsTo('run').length, 'check')}, against ${old}.`
      : `A run could not judge without ${idsTo('fail').join(', ')}.`,
  ];
}
