import type { Tier } from '@sentiness/check-sdk';
import type { Config } from '../config/config.js';
import { TIERS, type Trigger } from '../config/vocabulary.js';
import { SentinessError } from '../errors.js';

/** What to judge, as a command asks for it. */
export type RunRequest = {
  readonly tier?: Tier | undefined;
  readonly trigger?: Trigger | undefined;
  readonly isDiff?: boolean | undefined;
  readonly base?: string | undefined;
  /** The code to judge. By default, the working tree. */
  readonly subject?: 'index' | { readonly commit: string } | undefined;
  readonly checks?: readonly string[] | undefined;
  readonly timeoutMs?: number | undefined;
  readonly bypassesCache?: boolean | undefined;
  /** For a baseline command: the whole project is examined, with no base needed and nothing paid. */
  readonly isSurvey?: boolean | undefined;
};

export function tierWithTrigger(config: Config, trigger: Trigger): Tier | undefined {
  return TIERS.find((name) => config.tiers[name].triggers.includes(trigger));
}

/** The tier that the request names, itself or by its trigger. */
export function requestedTier(config: Config, { tier, trigger }: RunRequest): Tier | undefined {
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
