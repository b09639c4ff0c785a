import type { PolicyChange, PolicyEvidence } from '@sentiness/check-sdk';
import type { Config } from '../config/config.js';
import { CONFIG_FILES } from '../config/config-files.js';
import { includesTier } from '../config/vocabulary.js';
import { loadCheck } from '../registry/load-check.js';
import { judgeCheck } from '../runner/judge-check.js';
import type { Judgement } from '../runner/judgement.js';
import type { Debt } from '../runner/old-or-new.js';
import type { Plan } from '../runner/plan.js';
import { type LoadResult, planCheck } from '../runner/plan-check.js';
import { tierWithTrigger } from '../runner/request.js';
import type { Run } from '../runner/run-state.js';
import { policyOf } from '../runner/setup.js';
import type { GuardPlan } from './plan-guard.js';
import { changedSettings, isSameConfig } from './settings.js';

type Inquiry = {
  readonly run: Run;
  readonly plan: Plan;
  readonly guard: GuardPlan;
  readonly judgements: readonly Judgement[];
  readonly debt: Debt;
};

/** The same request under the base's config, where its trigger may belong to another tier. */
function underBaseConfig(run: Run, config: Config): Run {
  const tier = run.trigger && tierWithTrigger(config, run.trigger);
  const request = { ...run.request, checks: undefined };
  return { ...run, request, config, tier: tier ?? run.tier, isDiff: true };
}

/** Today's judgement of a check, made now if `--checks` left it to another run. */
async function judgeToday(
  { run, judgements, debt }: Inquiry,
  id: string,
): Promise<Judgement | undefined> {
  const known = judgements.find((judgement) => judgement.id === id);
  if (known !== undefined || !run.config.checks.has(id)) return known;
  const whole: Run = { ...run, request: { ...run.request, checks: undefined } };
  const planned = await planCheck(
    whole,
    id,
    await loadCheck(run.workspace, run.subject, run.config, id),
  );
  return planned.action === 'run' ? judgeCheck(whole, planned.ready, debt) : undefined;
}

async function changeOf(
  inquiry: Inquiry,
  underBase: Run,
  [id, check]: readonly [string, LoadResult],
): Promise<PolicyChange | undefined> {
  const { run, plan, guard, debt } = inquiry;
  if ('failure' in check) {
    // Today's run answers for a check that it still requires.
    const isRequired = (config: Config): boolean =>
      config.checks.has(id) && config.checks.get(id)?.required !== false;
    if (isRequired(run.config) || !isRequired(underBase.config)) return undefined;
    return {
      checkId: id,
      files: [],
      settings: [`${id} was disabled`],
      hidden: [],
      failure: check.failure,
    };
  }
  if (!includesTier(underBase.tier, check.tier)) return undefined;
  const tier = plan.checks.find((planned) => planned.id === id)?.tier;
  const isDeferred = tier !== undefined && !includesTier(run.tier, tier);
  const settings = changedSettings(
    { config: underBase.config, check },
    { config: run.config, tier, isDeferred },
  );
  if (settings.length === 0) {
    const policy = await policyOf(run.workspace, run.subject, check);
    if (!run.differences.some(({ path }) => policy.isTouchedBy(path))) return undefined;
  }
  const { judgeUnderBasePolicy } = await import('./second-judgement.js');
  const today = (): Promise<Judgement | undefined> => judgeToday(inquiry, id);
  return judgeUnderBasePolicy({
    run,
    underBase,
    base: guard.base,
    debt,
    check,
    settings,
    judgeToday: today,
  });
}

/** Finds out what the change did to its own judge. */
export async function gatherEvidence(inquiry: Inquiry): Promise<PolicyEvidence> {
  const { run, guard } = inquiry;
  const { baseConfig, failure } = guard;
  const configFile = run.config.file ?? baseConfig?.file ?? CONFIG_FILES[1];
  if (baseConfig === undefined || run.differences.length === 0) {
    const changes = failure
      ? [{ checkId: 'sentiness', files: [], settings: [], hidden: [], failure }]
      : [];
    return { configFile, hasConfigChanged: failure !== undefined, changes };
  }
  const underBase = underBaseConfig(run, baseConfig);
  const changes: PolicyChange[] = [];
  for (const entry of guard.baseChecks) {
    const change = await changeOf(inquiry, underBase, entry);
    if (change !== undefined) changes.push(change);
  }
  const hasConfigChanged = baseConfig.file !== undefined && !isSameConfig(baseConfig, run.config);
  return { configFile, hasConfigChanged, changes };
}
