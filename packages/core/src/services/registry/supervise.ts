import { CheckFailure, type Tier } from '@sentiness/check-sdk';
import { maskSecrets, messageOf, shortenToBytes } from '@sentiness/kit';
import { includesTier, type Trigger } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import { throwIfCancelled } from '../../system/errors.js';
import type { Config } from '../config/config.js';
import type { Failure, LoadedCheck } from './load-check.js';

const MAX_ERROR_BYTES = 2000;

/** How one run judges, whatever the code. */
export type RunSettings = {
  readonly runId: string;
  readonly config: Config;
  readonly tier: Tier;
  readonly trigger: Trigger | null;
  /** Whether "old" means that the base has it, rather than the baseline. */
  readonly isDiff: boolean;
  /** Replaces the tier's time limit. */
  readonly timeoutMs?: number | undefined;
};

/** A check's own account of a failure, made fit to print and store. */
export function errorText(text: string): string {
  return shortenToBytes(maskSecrets(text.slice(0, MAX_ERROR_BYTES * 2)), MAX_ERROR_BYTES);
}

function timeLimit(
  settings: RunSettings,
  loaded: LoadedCheck,
): { ms: number; failure: CheckFailure } {
  const tier = includesTier(settings.tier, loaded.tier) ? settings.tier : loaded.tier;
  const ms = settings.timeoutMs ?? settings.config.tiers[tier].timeoutMs;
  const cause = `${loaded.id} timed out after ${ms / 1000} s and was stopped.`;
  const remedy = `Run its tool by hand to see why, or raise --timeout or tiers.${tier}.timeoutMs.`;
  return { ms, failure: new CheckFailure(`${cause} ${remedy}`, { code: 'TIMEOUT' }) };
}

/** Calls into a check's code. Whatever it throws, and however long it hangs, the run goes on. */
export async function supervise<Value>(
  { host, logger }: Project,
  settings: RunSettings,
  loaded: LoadedCheck,
  call: (signal: AbortSignal) => Promise<Value>,
): Promise<{ readonly value: Value } | Failure> {
  throwIfCancelled(host.signal);
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (): void => controller.abort();
  const { ms, failure: timedOut } = timeLimit(settings, loaded);
  const timer = setTimeout(() => controller.abort(timedOut), ms);
  host.signal.addEventListener('abort', stop);
  try {
    const stopped = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    return { value: await Promise.race([stopped, (async () => call(signal))()]) };
  } catch (error) {
    throwIfCancelled(host.signal);
    // By name, as a third-party check has its own copy of the class.
    const isExpected = error instanceof Error && error.name === 'CheckFailure';
    const text = isExpected ? error.message : `${loaded.id} crashed: ${messageOf(error)}`;
    logger.debug(error instanceof Error ? String(error.stack) : text);
    const errorCode = isExpected && 'code' in error && error.code ? String(error.code) : undefined;
    return { failure: errorText(text), errorCode };
  } finally {
    clearTimeout(timer);
    host.signal.removeEventListener('abort', stop);
  }
}
