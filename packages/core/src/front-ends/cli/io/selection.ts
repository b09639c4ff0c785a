import { MAX_SHARDS, type Shard } from '../../../model/shard.js';
import { TIERS, TRIGGERS } from '../../../model/vocabulary.js';
import type { RunRequest } from '../../../runner/plan/request.js';
import { MAX_TIMEOUT_MS } from '../../../services/config/schema.js';
import { type Flags, type Input, usageError } from './command.js';

export const BASE_FLAG: Flags = {
  base: { value: 'ref', description: 'Compare with the merge base of this ref' },
};

export const CHECKS_FLAG: Flags = {
  checks: { value: 'a,b', description: 'Only these checks', isRepeatable: true },
};

/** What to judge, and with which checks. */
export const SELECTION_FLAGS: Flags = {
  tier: { value: 'tier', description: `${TIERS.join(', ')}; each includes the faster ones` },
  trigger: { value: 'trigger', description: `Run the tier of ${TRIGGERS.join(', ')}` },
  diff: { description: 'Old means "the base has it", so no baseline is needed' },
  ...BASE_FLAG,
  staged: { description: 'Judge the index against HEAD' },
  ...CHECKS_FLAG,
  shard: {
    value: 'i/n',
    description: 'Only the ith of n parts of the tasks, for `report` to merge',
  },
};

export const RUN_FLAGS: Flags = {
  timeout: { value: 'seconds', description: "Each task's time limit" },
  'no-cache': { description: 'Neither read nor write the cache' },
};

/** The only shard is the whole run. */
function shardFrom(input: Input): Shard | undefined {
  const word = input.text('shard');
  if (word === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(word)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS)
    return count > 1 ? { index, count } : undefined;
  throw usageError(
    `--shard must be i/n, as in 2/3, with i from 1 to n and n at most ${MAX_SHARDS}, not "${word}".`,
  );
}

export function requestFrom(input: Input): RunRequest {
  if (input.has('staged') && input.has('base')) {
    throw usageError('--staged always compares with HEAD. Leave out --base.');
  }
  const seconds = input.positiveNumber('timeout', MAX_TIMEOUT_MS / 1000);
  return {
    tier: input.choice('tier', TIERS),
    trigger: input.choice('trigger', TRIGGERS),
    isDiff: input.has('diff'),
    base: input.text('base'),
    subject: input.has('staged') ? 'index' : undefined,
    checks: input.list('checks'),
    shard: shardFrom(input),
    timeoutMs: seconds && Math.ceil(seconds * 1000),
    bypassesCache: input.has('no-cache'),
  };
}
