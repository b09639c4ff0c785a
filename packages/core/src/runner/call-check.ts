import { type CheckContext, CheckFailure, maskSecrets, messageOf } from '@sentiness/check-sdk';
import { includesTier } from '../config/vocabulary.js';
import { throwIfCancelled } from '../errors.js';
import type { LoadedCheck } from '../registry/load-check.js';
import { shortenToBytes } from '../text/plain-text.js';
import { createContext, type Place } from './context.js';
import type { Trial } from './plan.js';
import { ToolProcesses } from './tool-processes.js';

const MAX_ERROR_BYTES = 2000;

export type Failure = { readonly failure: string; readonly errorCode?: string | undefined };

export type Call<Value> = ({ readonly value: Value } | Failure) & {
  /** Of each program that the check started. */
  readonly exitCodes: readonly number[];
};

/** A check's own account of a failure, made fit to print and store. */
export function errorText(text: string): string {
  return shortenToBytes(maskSecrets(text.slice(0, MAX_ERROR_BYTES * 2)), MAX_ERROR_BYTES);
}

function timeLimit(trial: Trial, loaded: LoadedCheck): { ms: number; failure: CheckFailure } {
  const tier = includesTier(trial.tier, loaded.tier) ? trial.tier : loaded.tier;
  const ms = trial.request.timeoutMs ?? trial.config.tiers[tier].timeoutMs;
  const cause = `${loaded.id} timed out after ${ms / 1000} s and was stopped.`;
  const remedy = `Run its tool by hand to see why, or raise --timeout or tiers.${tier}.timeoutMs.`;
  return { ms, failure: new CheckFailure(`${cause} ${remedy}`, { code: 'TIMEOUT' }) };
}

/**
 * Calls into a check's code. Whatever it throws, and however long it hangs, the run goes on and no
 * process of the check's is left.
 */
export async function callCheck<Value>(
  trial: Trial,
  loaded: LoadedCheck,
  place: Place,
  call: (ctx: CheckContext) => Promise<Value>,
): Promise<Call<Value>> {
  const { host } = trial.workspace;
  throwIfCancelled(host.signal);
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (): void => controller.abort();
  const { ms, failure: timedOut } = timeLimit(trial, loaded);
  const timer = setTimeout(() => controller.abort(timedOut), ms);
  host.signal.addEventListener('abort', stop);
  const processes = new ToolProcesses(place.cwd, host.env, signal);
  const { exitCodes } = processes;
  try {
    const stopped = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    const ctx = createContext(trial, loaded, place, { signal, process: processes });
    return { value: await Promise.race([stopped, (async () => call(ctx))()]), exitCodes };
  } catch (error) {
    throwIfCancelled(host.signal);
    // By name, as a third-party check has its own copy of the class.
    const isExpected = error instanceof Error && error.name === 'CheckFailure';
    const text = isExpected ? error.message : `${loaded.id} crashed: ${messageOf(error)}`;
    trial.workspace.logger.debug(error instanceof Error ? String(error.stack) : text);
    const errorCode = error instanceof CheckFailure ? error.code : undefined;
    return { failure: errorText(text), errorCode, exitCodes };
  } finally {
    clearTimeout(timer);
    host.signal.removeEventListener('abort', stop);
    if (processes.areRunning) stop();
    await processes.ended();
  }
}
