// One run, from top to bottom: plan, examine, compare, guard.

import type { PolicyChange } from '@sentiness/check-sdk';
import { allEnded } from '@sentiness/kit';
import { rulesOf } from '../model/scopes.js';
import { isPlainUpdate, replacedPackages } from '../project/dependencies.js';
import type { Project } from '../project/project.js';
import type { Failure, LoadedCheck } from '../services/registry/load-check.js';
import type { Briefing } from '../services/tools/call-check.js';
import { bearsOn, compare, type Past } from './compare/compare.js';
import {
  type Comparison,
  idleOutcome,
  NOTHING_COMPARED,
  type Outcome,
  outcomeOf,
} from './compare/outcome.js';
import type { Needs } from './compare/with-base.js';
import { type BaseExamination, failedExamination } from './examine/examination.js';
import { examine, examineBase, prepare } from './examine/examine.js';
import { createExaminer, type Examiner } from './examine/examiner.js';
import { lastPassOf } from './examine/last-pass.js';
import { askGuard, dispose, findTools } from './examine/questions.js';
import { evidenceOf, hiddenFindings, withGuardAnswer } from './guard/findings.js';
import { type ChangedPolicy, dueGuard, findChangedPolicies } from './guard/policy-changes.js';
import { debtOf, type Trust, trustBaseline } from './guard/trust-baseline.js';
import { isDue, type PlannedCheck } from './plan/checks.js';
import { type CheckPlan, makePlan, type Plan } from './plan/plan.js';
import type { RunRequest } from './plan/request.js';

export type Progress = {
  readonly onPlan?: (project: Project, plan: Plan) => void;
  readonly onCheckStart?: (id: string) => void;
  /** The guard may still add to its own outcome after this. */
  readonly onCheckEnd?: (outcome: Outcome) => void;
};

export type FinishedRun = {
  readonly plan: Plan;
  readonly outcomes: readonly Outcome[];
  readonly trust: Pick<Trust, 'baseline' | 'waivers'>;
};

/** What every check of a run is judged with. */
type Shared = {
  readonly examiner: Examiner;
  readonly trust: Trust;
  /** A survey needs the old findings too, and so does the guard when the config changed. */
  readonly needsOldFindings: boolean;
};

/** Plans a run, and looks for the tools that it needs. */
export async function planRun(project: Project, request: RunRequest): Promise<Plan> {
  const plan = await makePlan(project, request);
  const checks = await Promise.all(
    plan.checks.map((planned) => findTools(project, { ...plan, planned })),
  );
  return { ...plan, checks };
}

/** Carries out a plan: judges its checks side by side, then lets the guard have its say. */
export async function run(
  project: Project,
  plan: Plan,
  progress: Progress = {},
): Promise<FinishedRun> {
  const { timing, workingTree } = project;
  const { request, settings, sides } = plan;
  const examiner = createExaminer(project, plan);
  progress.onPlan?.(project, plan);
  const trust = await timing.measure('read the baseline', () =>
    trustBaseline(project, examiner.cache, plan),
  );
  const needsOldFindings =
    request.isSurvey || (plan.guard?.baseConfig ?? settings.config) !== settings.config;
  const shared: Shared = { examiner, trust, needsOldFindings };
  try {
    const judged = await judgeAll(shared, plan, progress);
    const outcomes = await timing.measure('guard the policy', () => guard(shared, plan, judged));
    return { plan, outcomes, trust };
  } finally {
    await dispose(project, plan.checks);
    const snapshots = [workingTree, sides.subject, sides.base?.snapshot];
    await timing.measure('save the cache', () =>
      examiner.cache.save((path) => snapshots.some((one) => one?.has(path))),
    );
  }
}

function readsCoverage(loaded: LoadedCheck | Failure): boolean {
  return 'check' in loaded && loaded.check.readsCoverage?.(loaded.entry) === true;
}

function briefingFrom(outcomes: readonly Outcome[]): Briefing {
  return { coverage: outcomes.flatMap(({ examination }) => examination?.coverage ?? []) };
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

/** Examines today's code with one check, and compares until nothing more is needed of the base. */
async function judge(
  { examiner, trust, needsOldFindings }: Shared,
  { settings, sides, planned }: CheckPlan<PlannedCheck>,
  briefing?: Briefing,
): Promise<Outcome> {
  if (!('loaded' in planned)) {
    const { action, reason, errorCode } = planned;
    return idleOutcome(planned, {
      errorCode,
      [action === 'fail' ? 'failure' : 'skipReason']: reason,
    });
  }
  const checkPlan = { settings, sides, planned };
  const prepared = await prepare(examiner, checkPlan, briefing);
  if ('failure' in prepared) return outcomeOf(checkPlan, failedExamination(prepared));
  const lastPass = needsOldFindings ? undefined : lastPassOf(examiner, prepared, trust.baseline);
  if (lastPass?.known) {
    const { examination, counts } = lastPass.known;
    return outcomeOf(checkPlan, examination, { ...NOTHING_COMPARED, counts });
  }

  const today = await examine(examiner, prepared);
  if ((today.failure ?? today.skipReason) !== undefined) return outcomeOf(checkPlan, today);

  const base: BaseExamination[] = [];
  const past: Past = {
    debt: await debtOf(trust, planned.id, today.rules, bearsOn(sides, today)),
    hasBaseline: trust.baseline !== undefined,
    isPlainUpdate: isPlainUpdate(sides),
    replacedPackages: today.findings.length > 0 ? await replacedPackages(sides) : [],
    base,
  };
  const compareNow = (): Promise<Comparison | Needs> =>
    examiner.project.timing.measure(`${planned.id}: tell old from new`, () =>
      compare(checkPlan, today, past),
    );
  let compared = await compareNow();
  while ('needs' in compared) {
    base.push(await examineBase(examiner, prepared, compared.needs));
    compared = await compareNow();
  }
  if (today.isKept && compared.fresh.length + compared.notes.length === 0)
    lastPass?.keep(compared.counts);
  return outcomeOf(checkPlan, today, compared);
}

/** Judges a check whose policy changed once more, under the base's, to see what the change hides. */
async function judgeAgain(
  shared: Shared,
  plan: Plan,
  outcomes: readonly Outcome[],
  { change, runs }: ChangedPolicy,
): Promise<PolicyChange> {
  if (runs === undefined) return change;
  const withTools = async (one: CheckPlan<PlannedCheck>): Promise<CheckPlan<PlannedCheck>> => ({
    ...one,
    planned: await findTools(shared.examiner.project, one),
  });
  let today = outcomes.find(({ planned }) => planned.id === change.checkId);
  const leftOut = today === undefined && runs.today && (await withTools(runs.today));
  if (leftOut && leftOut.planned.action === 'run')
    today = await judge(shared, leftOut, briefingFrom(outcomes));
  // A check that fails today has already cost the change its verdict.
  if (today?.failure !== undefined) return change;

  const underBase = await withTools(runs.underBase);
  const { failure, comparison } = await judge(shared, underBase, briefingFrom(outcomes));
  if (failure !== undefined) return { ...change, failure };
  const { config } = runs.underBase.settings;
  return { ...change, hidden: hiddenFindings(plan, today, { config, comparison }) };
}

/** Adds to the guard's outcome what the change did to its own judge. */
async function guard(
  shared: Shared,
  plan: Plan,
  outcomes: readonly Outcome[],
): Promise<readonly Outcome[]> {
  const { project } = shared.examiner;
  const due = dueGuard(plan);
  if (due === undefined) return outcomes;
  const changes: PolicyChange[] = [];
  for (const changed of await findChangedPolicies(project, plan, due)) {
    changes.push(await judgeAgain(shared, plan, outcomes, changed));
  }

  const { id, check } = due.loaded;
  const known = outcomes.find(({ planned }) => planned.id === id);
  const own = known ?? idleOutcome({ id, category: check.category });
  const evidence = evidenceOf(plan.settings.config, due, changes);
  const answer = await askGuard(project, plan, due.loaded, {
    evidence,
    fresh: own.comparison.fresh,
  });
  const guarded = withGuardAnswer(own, answer, shared.trust, plan.sides.code);
  return known ? outcomes.map((one) => (one === known ? guarded : one)) : [...outcomes, guarded];
}
