import { messageOf } from '@sentiness/check-sdk';
import { type Ledger, openLedger } from '../baseline/ledger.js';
import { Cache } from '../cache/cache.js';
import { installationKey } from '../cache/keys.js';
import { applyGuard } from '../guard/apply-guard.js';
import { type Trust, trustBaseline } from '../guard/trust-baseline.js';
import { once } from '../system/collections.js';
import { createLimiter } from '../system/concurrency.js';
import { judgeCheck } from './judge-check.js';
import { emptyJudgement, type Judgement } from './judgement.js';
import type { Plan } from './plan.js';
import type { PlannedCheck } from './plan-check.js';
import type { Run } from './run-state.js';

export type Progress = {
  readonly onPlan?: (plan: Plan) => void;
  readonly onCheckStart?: (id: string) => void;
  /** The guard may still add to its own judgement after this. */
  readonly onCheckEnd?: (judgement: Judgement) => void;
};

export type Outcome = {
  readonly judgements: readonly Judgement[];
  readonly baseline: Ledger | undefined;
  readonly waivers: Trust['waivers'];
};

async function judgePlanned(
  run: Run,
  planned: PlannedCheck,
  trust: Trust,
  progress: Progress,
): Promise<Judgement> {
  const { id, category, reason, errorCode } = planned;
  progress.onCheckStart?.(id);
  const judgement =
    planned.action === 'run'
      ? await judgeCheck(run, planned.ready, trust)
      : emptyJudgement({
          id,
          category,
          errorCode,
          [planned.action === 'fail' ? 'failure' : 'skipReason']: reason,
        });
  progress.onCheckEnd?.(judgement);
  return judgement;
}

async function dispose({ checks, workspace }: Plan): Promise<void> {
  for (const planned of checks) {
    try {
      if ('ready' in planned) await planned.ready.check.dispose?.();
    } catch (error) {
      workspace.logger.warn(`${planned.id} could not clean up: ${messageOf(error)}`);
    }
  }
}

/** Waits for every task, even after one has failed, so that none outlives the run. */
async function allEnded<Value>(tasks: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

/** A paid check goes last, so that it can be told what the others have found. */
async function judgeAll(
  run: Run,
  plan: Plan,
  trust: Trust,
  progress: Progress,
): Promise<readonly Judgement[]> {
  const due = plan.checks.filter(({ action }) => action !== 'defer' && action !== 'omit');
  const paid = due.filter((planned) => 'ready' in planned && planned.ready.check.isPaid);
  const judgeEach = (stage: Run, checks: readonly PlannedCheck[]): Promise<Judgement[]> =>
    allEnded(checks.map((planned) => judgePlanned(stage, planned, trust, progress)));
  const first = await judgeEach(
    run,
    due.filter((planned) => !paid.includes(planned)),
  );
  const otherFindings = first.flatMap(({ fresh }) => fresh);
  return [...first, ...(await judgeEach({ ...run, otherFindings }, paid))];
}

/** Runs a plan's checks side by side, tells old from new, and lets the guard have its say. */
export async function execute(plan: Plan, progress: Progress = {}): Promise<Outcome> {
  const { workspace, config, subject } = plan;
  const run: Run = {
    ...plan,
    cache: new Cache(workspace, !plan.request.bypassesCache),
    limit: createLimiter(config.concurrency),
    needsOldFindings: plan.request.isSurvey || (plan.guard?.baseConfig ?? config) !== config,
    installationKey: once(() => installationKey(workspace)),
  };
  progress.onPlan?.(plan);
  const baseline = await workspace.timing.measure('read the baseline', () =>
    openLedger(workspace, run.cache, subject, config.baselinePath),
  );
  const trust = await trustBaseline(plan, run.cache, baseline);
  try {
    const judged = await judgeAll(run, plan, trust, progress);
    const judgements = await workspace.timing.measure('guard the policy', async () =>
      applyGuard(run, plan, judged, trust),
    );
    return { judgements, baseline, waivers: trust.waivers };
  } finally {
    await dispose(plan);
    await workspace.timing.measure('save the cache', () =>
      run.cache.save(
        (path) =>
          workspace.workingTree.has(path) ||
          subject.has(path) ||
          Boolean(plan.base?.snapshot.has(path)),
      ),
    );
  }
}
