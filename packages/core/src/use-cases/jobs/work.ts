import type { Tier } from '@sentiness/check-sdk';
import { includesTier, isAgentTrigger } from '../../model/vocabulary.js';
import type { RunRequest } from '../../runner/plan/request.js';
import type { Work } from './schema.js';

export type JobRequest = Omit<RunRequest, 'isSurvey' | 'subject'> & {
  readonly subject?: 'index' | undefined;
  readonly isCompact?: boolean | undefined;
};

export function workFor(request: JobRequest, tier: Tier): Work {
  const { isDiff, subject, base, checks, trigger, timeoutMs } = request;
  const { bypassesCache = false, isCompact = false } = request;
  const isStaged = subject === 'index';
  return {
    tier,
    isDiff: isStaged || Boolean(isDiff),
    isStaged,
    base,
    checks: checks && [...new Set(checks)].sort(),
    how: { trigger, timeoutMs, bypassesCache, isCompact },
  };
}

export function requestFor({ isStaged, how, ...selection }: Work): JobRequest {
  return { ...selection, ...how, subject: isStaged ? 'index' : undefined };
}

/** Whether `wider` answers every question that `narrower` asks. */
export function covers(wider: Work, narrower: Work): boolean {
  const hasCheck = (id: string): boolean | undefined => wider.checks?.includes(id);
  return (
    wider.isDiff === narrower.isDiff &&
    wider.isStaged === narrower.isStaged &&
    wider.base === narrower.base &&
    includesTier(wider.tier, narrower.tier) &&
    (wider.checks === undefined || (narrower.checks?.every(hasCheck) ?? false))
  );
}

/** Beyond its tier, a trigger says only whether an agent asks. */
export function isSameWork(a: Work, b: Work): boolean {
  return (
    covers(a, b) &&
    covers(b, a) &&
    isAgentTrigger(a.how.trigger) === isAgentTrigger(b.how.trigger) &&
    a.how.timeoutMs === b.how.timeoutMs &&
    a.how.bypassesCache === b.how.bypassesCache &&
    a.how.isCompact === b.how.isCompact
  );
}
