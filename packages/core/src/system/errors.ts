import { CheckFailure } from '@sentiness/check-sdk';
import { maskSecrets, messageOf, plainText, shorten } from '@sentiness/kit';
import { distance } from 'fastest-levenshtein';

/** An expected reason why no verdict can be given. The message names the cause and the remedy. */
export class SentinessError extends Error {
  override readonly name: string = 'SentinessError';
  /** Stable, for programs: `CONFIG_INVALID`. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The kit and the checks throw a `CheckFailure` where core would throw its own error. */
export function isExpected(error: unknown): error is SentinessError | CheckFailure {
  return error instanceof SentinessError || error instanceof CheckFailure;
}

export function throwIfCancelled(signal: AbortSignal): void {
  if (signal.aborted) {
    throw new SentinessError('CANCELLED', 'The run was cancelled, so nothing was judged.');
  }
}

/** A failure as programs get it. One that we did not foresee keeps its stack. */
export function describeFailure(error: unknown): {
  readonly code: string;
  readonly message: string;
} {
  if (isExpected(error) && error.code)
    return { code: error.code, message: maskSecrets(error.message) };
  if (error instanceof Error && 'syscall' in error) {
    return {
      code: 'SYSTEM',
      message: `${error.message}. Check that path, its permissions and the free space.`,
    };
  }
  const account = error instanceof Error ? (error.stack ?? error.message) : messageOf(error);
  return {
    code: 'INTERNAL',
    message: maskSecrets(`This is a bug in Sentiness; please report it. ${account}`),
  };
}

const MAX_COMPARED_LENGTH = 100;

/** The remedy for an unknown word: the nearest valid one, or the list when none is near. */
export function suggest(word: string, valid: readonly string[]): string {
  const typed = word.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  const [nearest] = valid
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest === undefined) return 'None is valid here.';
  const isNear = nearest.edits <= Math.max(2, nearest.name.length / 2);
  return isNear ? `Did you mean "${nearest.name}"?` : `Use one of: ${valid.join(', ')}.`;
}

const MAX_FAILURE_LENGTH = 1500;

/** A failure in a few plain lines, for a hook. */
export function reasonFor(error: unknown): string {
  const { message } = error instanceof CheckFailure ? error : describeFailure(error);
  return shorten(plainText(message), MAX_FAILURE_LENGTH);
}
