// A one-line suppression that hides nothing does not count, and is new on the day that it starts to.

import { allEnded, once } from '@sentiness/kit';
import type { BaselineEntry } from '../model/baseline.js';
import type { TrackedFinding } from '../model/finding.js';
import { pairFindings } from '../model/tracking/pair.js';
import type { Outcome } from './compare/outcome.js';
import { examine, examineBase, type Prepared, prepare } from './examine/examine.js';
import type { Examiner } from './examine/examiner.js';
import { obeys } from './guard/hiding.js';
import type { Shared } from './judge.js';
import type { PlannedCheck, ReadyCheck } from './plan/checks.js';
import type { CheckPlan, Plan } from './plan/plan.js';
import { type Obeying, obeyingChecks, trySuppressions } from './try-suppressions.js';

/** One parent's comments, and which of today's is which of those. */
type Past = {
  readonly snapshot: Plan['sides']['subject'];
  readonly comments: readonly TrackedFinding[];
  readonly pairs: ReadonlyMap<TrackedFinding, TrackedFinding>;
};

const WOKEN = 'It hid nothing before this change.';

const fileOf = ({ location }: TrackedFinding): string => location.file;

function mayPass({ suppression, forPeople }: TrackedFinding): boolean {
  return suppression !== undefined || forPeople?.waiver !== undefined;
}

function pastOf(
  examiner: Examiner,
  guard: Prepared,
  comments: readonly TrackedFinding[],
): Promise<Past[]> {
  const { parents, code } = guard.checkRun.sides;
  return allEnded(
    parents.map(async (parent) => {
      const paths = new Set([...parent.touched, ...comments.map(fileOf)]);
      const { findings } = await examineBase(examiner, guard, { parent, policy: 'today', paths });
      const pairs = pairFindings(findings, comments, code);
      return { snapshot: parent.snapshot, comments: findings, pairs };
    }),
  );
}

/** Those that hid nothing in any parent that has them. */
async function idleBefore(
  examiner: Examiner,
  checks: readonly Obeying[],
  past: readonly Past[],
  comments: readonly TrackedFinding[],
): Promise<readonly TrackedFinding[]> {
  let idle = comments;
  for (const { pairs, ...parent } of past) {
    const asked = idle.flatMap((one) => pairs.get(one) ?? []);
    const effectOf = await trySuppressions(examiner, checks, { ...parent, asked, isBase: true });
    idle = idle.filter((one) => {
      const old = pairs.get(one);
      return old === undefined || effectOf(old) === 'idle';
    });
  }
  return idle;
}

/** The comments that this run may have to try, and what is known of them. */
type Candidates = {
  readonly checks: readonly Obeying[];
  readonly comments: readonly TrackedFinding[];
  readonly past: readonly Past[];
  readonly recorded: ReadonlyMap<TrackedFinding, BaselineEntry>;
};

async function findCandidates(
  { examiner, trust }: Shared,
  plan: Plan,
  underBase: readonly CheckPlan<PlannedCheck>[],
  { planned, fresh }: { readonly planned: ReadyCheck; readonly fresh: readonly TrackedFinding[] },
): Promise<Candidates | undefined> {
  const { settings, sides } = plan;
  const findChecks = once(() => obeyingChecks(examiner, plan, underBase));
  const looksEverywhere =
    settings.tier === 'slow' &&
    sides.differences.length > 0 &&
    (await findChecks()).some(({ prepared }) => prepared && !prepared.rules.isByFile);
  const changed = [...sides.differences.map(({ path }) => path), ...fresh.map(fileOf)];
  const files = new Set(looksEverywhere ? sides.projectFiles : changed);
  if (files.size === 0) return undefined;
  const guard = await prepare(examiner, { settings, sides, planned }, undefined, files);
  if ('failure' in guard) return undefined;
  const comments = (await examine(examiner, guard)).findings.filter(mayPass);
  const checks = comments.length > 0 ? await findChecks() : [];
  const isObeyed = comments.some((one) => checks.some(({ check }) => obeys(check, one)));
  if (fresh.length === 0 && !isObeyed) return undefined;

  const entries = await trust.baseline?.entries((file) => files.has(file) || !sides.code.has(file));
  const own = entries?.filter(({ checkId }) => checkId === planned.id) ?? [];
  const past = await pastOf(examiner, guard, comments);
  return { checks, comments, past, recorded: pairFindings(own, comments, sides.code) };
}

/** Whether this run looks for an old comment having begun to hide something. Each look costs a tool's run. */
function isWatched(
  { settings, sides }: Plan,
  { checks, past, recorded }: Candidates,
  comment: TrackedFinding,
): boolean {
  const isTouched = sides.parents.some(({ touched }) => touched.has(fileOf(comment)));
  const entry = recorded.get(comment);
  if (entry && (entry.accepted || !isTouched)) return false;
  const isRewritten = past.every(
    ({ pairs }) => pairs.get(comment)?.fingerprint !== comment.fingerprint,
  );
  const ready = checks.flatMap(({ check, prepared }) => (obeys(check, comment) && prepared) || []);
  const mayDiffer = ({ rules }: Prepared): boolean =>
    rules.isByFile ? isTouched : isRewritten || settings.tier === 'slow';
  const isAffordable = (one: Prepared): boolean =>
    one.checkRun.planned.action === 'run' && (one.rules.isByFile || mayDiffer(one));
  return ready.some(mayDiffer) && ready.every(isAffordable);
}

/** Takes from the guard's new findings what hides nothing, and adds what has begun to hide something. */
export async function judgeSuppressions(
  shared: Shared,
  plan: Plan,
  underBase: readonly CheckPlan<PlannedCheck>[],
  own: Outcome,
): Promise<Outcome> {
  const { counts } = own.comparison;
  const planned = plan.checks.find(({ id }) => id === own.planned.id);
  if (!planned || !('loaded' in planned) || !planned.loaded.check.guardPolicy) return own;
  if (plan.request.isSurvey || own.examination === undefined || own.failure !== undefined)
    return own;
  const fresh = own.comparison.fresh.filter(mayPass);
  if (fresh.length + counts.old === 0 && plan.settings.tier !== 'slow') return own;
  const candidates = await findCandidates(shared, plan, underBase, { planned, fresh });
  if (candidates === undefined) return own;

  const { checks, comments, past } = candidates;
  const unexcused = new Set(fresh.map(({ fingerprint }) => fingerprint));
  const isFresh = ({ fingerprint }: TrackedFinding): boolean => unexcused.has(fingerprint);
  const isOld = (one: TrackedFinding): boolean => past.some(({ pairs }) => pairs.has(one));
  const mayWake = (one: TrackedFinding): boolean => isWatched(plan, candidates, one);
  const old = comments.filter((one) => isOld(one) && (isFresh(one) || mayWake(one)));
  const wereIdle = await idleBefore(shared.examiner, checks, past, old);
  const added = comments.filter((one) => isFresh(one) && !isOld(one));
  const watched = wereIdle.filter(mayWake);
  const effectOf = await trySuppressions(shared.examiner, checks, {
    asked: [...added, ...watched],
    comments,
    snapshot: plan.sides.subject,
    isBase: false,
  });

  const woken = watched
    .filter((one) => effectOf(one) === 'hiding')
    .map((one) => ({ ...one, message: `${one.message} ${WOKEN}`, isAboutChange: true }));
  // The baseline lacks what was merged with a reason or while idle, which is old all the same.
  const withReason = old.filter(({ forPeople }) => forPeople?.waiver);
  const merged = [...new Set([...wereIdle, ...withReason])].filter(isFresh);
  const dropped = [...added.filter((one) => effectOf(one) === 'idle'), ...merged];
  const gone = new Set(dropped.map(({ fingerprint }) => fingerprint));
  const kept = own.comparison.fresh.filter(({ fingerprint }) => !gone.has(fingerprint));
  const comparison = {
    ...own.comparison,
    fresh: [...kept, ...woken],
    counts: { ...counts, old: Math.max(0, counts.old + merged.length - woken.length) },
  };
  return { ...own, comparison };
}
