import { includesTier } from '../config/vocabulary.js';
import { callCheck } from '../runner/call-check.js';
import { emptyJudgement, type Judgement } from '../runner/judgement.js';
import type { Plan } from '../runner/plan.js';
import type { Run } from '../runner/run-state.js';
import { track } from '../runner/tracked-finding.js';
import { pairFindings } from '../tracking/pair.js';
import { gatherEvidence } from './evidence.js';
import type { Trust } from './trust-baseline.js';

/** Adds to the guard's judgement what the change did to its own judge. */
export async function applyGuard(
  run: Run,
  plan: Plan,
  judgements: readonly Judgement[],
  trust: Trust,
): Promise<readonly Judgement[]> {
  const { guard } = plan;
  if (!guard?.isJudging || run.differences.length === 0) return judgements;
  const { id, check, tier } = guard.guard;
  const trigger = run.trigger && guard.baseConfig?.tiers[tier].triggers.includes(run.trigger);
  if (!trigger && !includesTier(run.tier, tier)) return judgements;

  const evidence = await gatherEvidence({ run, plan, guard, judgements, debt: trust });
  const { layouts, root } = run.workspace;
  const touched = run.differences.map(({ path }) => path);
  const cwd = layouts.standsInPlace(run.subject, touched) ? root : await layouts.whole(run.subject);
  const place = { cwd, snapshot: run.subject, files: [] };
  const own = judgements.find((judgement) => judgement.id === id);
  const earlier = own ?? emptyJudgement({ id, category: check.category });
  const call = await callCheck(run, guard.guard, place, async (ctx) => ({
    said: await check.guardPolicy?.(ctx, evidence),
    restated: new Set(await check.findRestated?.(ctx, earlier.fresh)),
  }));
  const { said = [], restated } = 'value' in call ? call.value : { restated: new Set() };
  const found = track(said, cwd).map((finding) => ({ ...finding, isAboutChange: true }));
  // An acceptance speaks for the change that made it, and not for every later one.
  const entries = trust.acceptedSinceBase.filter(({ checkId }) => checkId === id);
  const accepted = pairFindings(entries, found, run.code);

  const guarded: Judgement = {
    ...earlier,
    failure: earlier.failure ?? ('failure' in call ? call.failure : undefined),
    found: [...earlier.found, ...found],
    fresh: [
      ...earlier.fresh.filter((finding) => !restated.has(finding)),
      ...found.filter((finding) => !accepted.has(finding)),
    ],
    oldCount: earlier.oldCount + accepted.size + restated.size,
    fixedCount: Math.max(0, earlier.fixedCount - accepted.size - restated.size),
    prunableCount: Math.max(0, earlier.prunableCount - accepted.size),
  };
  return own ? judgements.map((one) => (one === own ? guarded : one)) : [...judgements, guarded];
}
