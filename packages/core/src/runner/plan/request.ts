import type { Tier } from '@sentiness/check-sdk';
import type { Shard } from '../../model/shard.js';
import { TIERS, type Trigger } from '../../model/vocabulary.js';
import type { SidesRequest } from '../../project/sides.js';
import type { Config } from '../../services/config/config.js';
import type { LoadedChecks } from '../../services/registry/load-check.js';
import { SentinessError } from '../../system/errors.js';

/** What to judge, as a command asks for it. */
export type RunRequest = SidesRequest & {
  readonly tier?: Tier | undefined;
  readonly trigger?: Trigger | undefined;
  readonly isDiff?: boolean | undefined;

  readonly checks?: readonly string[] | undefined;
  readonly shard?: Shard | undefined;
  readonly timeoutMs?: number | undefined;
  readonly bypassesCache?: boolean | undefined;
  /** For a baseline command: the whole project is examined, and no base is needed. */
  readonly isSurvey?: boolean | undefined;
};

export function tierWithTrigger(config: Config, trigger: Trigger): Tier | undefined {
  return TIERS.find((name) => config.tiers[name].triggers.includes(trigger));
}

/** The tier that the request names, itself or by its trigger. */
function requestedTier(config: Config, { tier, trigger }: RunRequest): Tier | undefined {
  if (trigger === undefined) return tier;
  const owner = tierWithTrigger(config, trigger);
  if (owner === undefined) {
    const message = `No tier has the trigger "${trigger}". Add it to one under "tiers" in the config.`;
    throw new SentinessError('USAGE', message);
  }
  if (tier !== undefined && tier !== owner) {
    const message = `The trigger "${trigger}" runs the ${owner} tier, not the ${tier} one. Leave out --tier.`;
    throw new SentinessError('USAGE', message);
  }
  return owner;
}

/** By default the standard tier, or the slow one if `--checks` names a check of it. */
export function tierToRun(config: Config, request: RunRequest, loaded: LoadedChecks): Tier {
  const named = (request.checks ?? []).map((id) => loaded.get(id));
  const namesSlowCheck = named.some((one) => one && 'tier' in one && one.tier === 'slow');
  return requestedTier(config, request) ?? (namesSlowCheck ? 'slow' : 'standard');
}
