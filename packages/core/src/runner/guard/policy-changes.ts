import type { PolicyChange } from '@sentiness/check-sdk';
import { rulesOf } from '../../model/scopes.js';
import { includesTier } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import { isScriptSource } from '../../project/scripts/packages.js';
import { type Sides, sidesOf } from '../../project/sides.js';
import type { Base } from '../../project/snapshot/change.js';
import type { Config } from '../../services/config/config.js';
import {
  type Failure,
  type LoadedCheck,
  loadCheck,
  requestedOf,
} from '../../services/registry/load-check.js';
import { mayHaveNarrowed, requestedIn } from '../../services/registry/requested.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import type { Policies } from '../examine/policy.js';
import type { PlannedCheck } from '../plan/checks.js';
import type { GuardPlan } from '../plan/guard.js';
import { type CheckPlan, type Plan, planAlone } from '../plan/plan.js';
import { tierWithTrigger } from '../plan/request.js';
import { changedSettings } from './settings.js';

/** A run in which new packages are held to the project's rules, without these files of theirs. */
export type NewPackagesRun = CheckPlan<PlannedCheck> & { readonly files: readonly string[] };

/** One check's changed policy, and the runs that show what the change hides, if it may hide anything. */
export type ChangedPolicy = {
  readonly change: PolicyChange;
  readonly runs?: {
    /** Today's run, planned anew in case `--checks` left it out. `undefined` if it is disabled. */
    readonly today: CheckPlan<PlannedCheck> | undefined;
    readonly underBase: CheckPlan<PlannedCheck> | undefined;
    readonly newPackages: NewPackagesRun | undefined;
  };
};

type BaseSide = { readonly base: Base; readonly underBase: RunSettings };

/** The guard's plan, if this run is one in which it judges the change's policy. */
export function dueGuard({ guard, settings, sides }: Plan): GuardPlan | undefined {
  if (!guard?.isJudging || sides.differences.length === 0) return undefined;
  const { tier } = guard.loaded;
  const hasTrigger =
    settings.trigger && guard.baseConfig?.tiers[tier].triggers.includes(settings.trigger);
  return hasTrigger || includesTier(settings.tier, tier) ? guard : undefined;
}

/** Today's run answers for a check that it still requires. */
function unloadable(
  id: string,
  { failure }: Failure,
  today: Config,
  base: Config,
): ChangedPolicy | undefined {
  const isRequired = ({ checks }: Config): boolean =>
    checks.has(id) && checks.get(id)?.required !== false;
  if (isRequired(today) || !isRequired(base)) return undefined;
  return {
    change: { checkId: id, files: [], settings: [`${id} was disabled`], hidden: [], failure },
  };
}

/** The changed files that hold scripts, if those no longer ask of a check all that the base's do. */
async function narrowedScripts(
  project: Project,
  { subject, differences }: Sides,
  loaded: LoadedCheck,
): Promise<readonly string[]> {
  const sources = differences.map(({ path }) => path).filter(isScriptSource);
  if (sources.length === 0) return [];
  const today = await requestedOf(project, subject, loaded);
  return 'failure' in today || mayHaveNarrowed(loaded.requested, today) ? sources : [];
}

async function removedHeader(
  { change, code }: Sides,
  { check: { policyHeader } }: LoadedCheck,
): Promise<PolicyChange['header']> {
  if (policyHeader === undefined || change === null) return undefined;
  const { text, isIn } = policyHeader;
  const lacking = change.files
    .filter(({ path, status }) => status === 'modified' && policyHeader.files.test(path))
    .map(({ path }) => path)
    .filter((path) => !isIn(code.read(path) ?? text));
  const before = await Promise.all(lacking.map((path) => change.readBase(path)));
  const files = lacking.filter((_, index) => isIn(before[index] ?? ''));
  return files.length > 0 ? { text, files } : undefined;
}

/** It has today's scripts, since the base's know nothing of the new packages. */
async function planNewPackages(
  policies: Policies,
  sides: Sides,
  { base, underBase }: BaseSide,
  loaded: LoadedCheck | Failure | undefined,
): Promise<NewPackagesRun | undefined> {
  if (loaded === undefined || 'failure' in loaded || !loaded.check.newPackages) return undefined;
  const { withoutPolicyOfNewPackages } = await import('./base-policy.js');
  const { snapshot, files } = await withoutPolicyOfNewPackages(
    policies,
    sides,
    base.snapshot,
    loaded,
  );
  if (files.length === 0) return undefined;
  const { project } = policies;
  const held = sidesOf(project, snapshot, base);
  return { ...(await planAlone(project, underBase, held, loaded.id, loaded)), files };
}

async function changeOf(
  policies: Policies,
  { settings, sides, checks }: Plan,
  { base, underBase }: BaseSide,
  ofBase: LoadedCheck,
): Promise<ChangedPolicy | undefined> {
  const { project } = policies;
  const { id } = ofBase;
  const requested = requestedIn(ofBase.requested, sides.projectFiles, sides.differences);
  const loaded = { ...ofBase, requested };
  const { config } = settings;
  if (!includesTier(underBase.tier, loaded.tier)) return undefined;
  const tier = checks.find((planned) => planned.id === id)?.tier;
  const isDeferred = tier !== undefined && !includesTier(settings.tier, tier);
  const changed = changedSettings(
    { config: underBase.config, check: loaded },
    { config, tier, isDeferred },
  );
  const scripts = await narrowedScripts(project, sides, loaded);
  const header = await removedHeader(sides, loaded);
  if (changed.length + scripts.length === 0 && header === undefined) {
    const policy = await policies.of(sides.subject, loaded);
    const isTouched = sides.differences.some(({ path }) => policy.isTouchedBy(path));
    if (!isTouched && policy.ignored.length === 0) return undefined;
  }
  const { underBasePolicy, withHeaders } = await import('./base-policy.js');
  const { snapshot, ...swapped } = await underBasePolicy(policies, sides, base.snapshot, loaded);
  const files = [...new Set([...swapped.files, ...scripts])];
  const hasChanged = files.length + changed.length > 0 || header !== undefined;
  const change: PolicyChange = { checkId: id, files, header, settings: changed, hidden: [] };
  if (!rulesOf(loaded.check.scope).isRepeatable) return hasChanged ? { change } : undefined;

  const current = config.checks.has(id)
    ? await loadCheck(project, sides.subject, config, id)
    : undefined;
  const newPackages = await planNewPackages(policies, sides, { base, underBase }, current);
  if (!hasChanged && newPackages === undefined) return undefined;
  const restored = sidesOf(project, withHeaders(project, snapshot, header), base);
  const runs = {
    today: current && (await planAlone(project, settings, sides, id, current)),
    underBase: hasChanged ? await planAlone(project, underBase, restored, id, loaded) : undefined,
    newPackages,
  };
  return { change, runs };
}

/** Finds the checks whose policy the change altered. */
export async function findChangedPolicies(
  policies: Policies,
  plan: Plan,
  guard: GuardPlan,
): Promise<readonly ChangedPolicy[]> {
  const { base, baseConfig: config, failure } = guard;
  if (config === undefined) {
    return failure
      ? [{ change: { checkId: 'sentiness', files: [], settings: [], hidden: [], failure } }]
      : [];
  }
  // Under the base's config, the trigger may belong to another tier.
  const { trigger, tier } = plan.settings;
  const underBase = {
    ...plan.settings,
    config,
    tier: (trigger && tierWithTrigger(config, trigger)) ?? tier,
    isDiff: true,
  };
  const found: (ChangedPolicy | undefined)[] = [];
  for (const [id, loaded] of guard.baseChecks) {
    found.push(
      'failure' in loaded
        ? unloadable(id, loaded, plan.settings.config, config)
        : await changeOf(policies, plan, { base, underBase }, loaded),
    );
  }
  return found.filter((one) => one !== undefined);
}
