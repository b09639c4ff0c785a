import type { Cache } from '../cache/cache.js';
import type { Limiter } from '../system/concurrency.js';
import type { Trial } from './plan.js';

/** A trial under way, with what its checks share. */
export type Run = Trial & {
  readonly cache: Cache;
  /** Bounds how many checks run side by side. */
  readonly limit: Limiter;
  readonly needsOldFindings: boolean;
  readonly installationKey: () => string;
};
