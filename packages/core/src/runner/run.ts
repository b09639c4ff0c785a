// One run, from top to bottom: plan, examine, compare, guard.

import { allEnded } from '@sentiness/kit';
import { rulesOf } from '../model/scopes.js';
import type { Project } from '../project/project.js';
import { vanishedAmong } from '../project/vanished.js';
import type { Briefing } from '../services/tools/call-check.js';
import { NOTHING_COMPARED, type Outcome } from './compare/outcome.js';
import { createExaminer } from './examine/examiner.js';
import { dispose, findTools } from './examine/questions.js';
import { forAudience } from './guard/audience.js';
import { type Trust, trustBaseline } from './guard/trust-baseline.js';
import { briefingFrom, judge, type Shared } from './judge.js';
import { guard } from './judge-again.js';
import { isDue, type PlannedCheck, readsCoverage } from './plan/checks.js';
import { makePlan, type Plan } from './plan/plan.js';
import type { RunRequest } from './plan/request.js';

export type Progress = {
  readonly onPlan?: (project: Project, plan: Plan) => void;
  readonly onCheckStart?: (id: string) => void;
  /** How far a long check has come, in its own terms. */
  readonly onCheckStep?: (id: string, step: object) => void;
  /** The guard may still add to its own outcome after this. */
  readonly onCheckEnd?: (outcome: Outcome) => void;
};

export type FinishedRun = {
  readonly plan: Plan;
  readonly outcomes: readonly Outcome[];
  readonly trust: Pick<Trust, 'baseline' | 'waivers'>;
};

/** Plans a run, and looks for the tools that it needs. */
export async function planRun(project: Project, request: RunRequest): Promise<Plan> {
  const whole = await makePlan(project, request);
  const plan = request.shard
    ? await (await import('./plan/shard.js')).planShard(project, whole, request.shard)
    : whole;
  const checks = await Promise.all(
    plan.checks.map((planned) => findTools(project, { ...plan, planned })),
  );
  return { ...plan, checks };
}

/** Carries out a plan: judges its checks side by side, then lets the guard have its say. */
export async function run(
  project: Project,
  asked: Plan,
  progress: Progress = {},
): Promise<FinishedRun> {
  const { timing, workingTree } = project;
  const { request, settings, sides } = asked;
  const examiner = createExaminer(project, asked);
  const plan = asked.shard
    ? await (await import('./widen-shard.js')).widenForGuard(examiner, asked)
    : asked;
  progress.onPlan?.(project, plan);
  const trust = await timing.measure('read the baseline', () =>
    trustBaseline(project, examiner.cache, plan),
  );
  const needsOldFindings =
    request.isSurvey || (plan.guard?.baseConfig ?? settings.config) !== settings.config;
  const shared: Shared = { examiner, trust, needsOldFindings };
  try {
    const judged = await judgeAll(shared, plan, progress);
    const guarded = await timing.measure('guard the policy', () => guard(shared, plan, judged));
    const { outcomes, waivers } = forAudience(
      settings,
      guarded.map((one) => unlessVanished(project, one)),
    );
    return { plan, outcomes, trust: { ...trust, waivers: [...trust.waivers, ...waivers] } };
  } finally {
    await dispose(project, plan.checks);
    const snapshots = [workingTree, sides.subject, sides.base?.snapshot];
    await timing.measure('save the cache', () =>
      examiner.cache.save((path) => snapshots.some((one) => one?.has(path))),
    );
  }
}

/** A file that went during the run fails tools, and leaves its old findings with nothing to be known by. */
function unlessVanished(project: Project, outcome: Outcome): Outcome {
  const { failure, comparison } = outcome;
  const files = comparison.fresh.map(({ location }) => location.file);
  const error = vanishedAmong(project, failure === undefined ? files : undefined);
  if (error === undefined) return outcome;
  return {
    ...outcome,
    failure: error.message,
    errorCode: error.code,
    comparison: NOTHING_COMPARED,
  };
}

/** Coverage is read once the tests have run. An opinion comes last, to be told what was found. */
async function judgeAll(
  shared: Shared,
  { settings, sides, checks, guard }: Plan,
  progress: Progress,
): Promise<readonly Outcome[]> {
  const judgeEach = (stage: readonly PlannedCheck[], briefing: Briefing): Promise<Outcome[]> =>
    allEnded(
      stage.map(async (planned) => {
        const started = performance.now();
        progress.onCheckStart?.(planned.id);
        const judged = await judge(shared, { settings, sides, planned }, briefing);
        const outcome = { ...judged, durationMs: Math.round(performance.now() - started) };
        progress.onCheckEnd?.(outcome);
        return outcome;
      }),
    );
  const due = checks.filter(isDue);
  const readers = due.filter((one) => 'loaded' in one && readsCoverage(one.loaded));
  const last = due.filter(
    (one) => 'loaded' in one && !rulesOf(one.loaded.check.scope).isRepeatable,
  );
  const first = due.filter((one) => !readers.includes(one) && !last.includes(one));
  // The guard still asks a check that this change has disabled.
  const disabled = [...(guard?.baseChecks ?? [])].filter(([id]) => !settings.config.checks.has(id));
  const wantsCoverage = readers.length > 0 || disabled.some(([, one]) => readsCoverage(one));
  const outcomes = await judgeEach(first, { wantsCoverage });
  outcomes.push(...(await judgeEach(readers, briefingFrom(outcomes))));
  const otherFindings = outcomes.flatMap(({ comparison }) => comparison.fresh);
  return [...outcomes, ...(await judgeEach(last, { otherFindings }))];
}
