import { CheckFailure, maskSecrets, messageOf } from '@sentiness/check-sdk';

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
  if ((error instanceof SentinessError || error instanceof CheckFailure) && error.code)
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
