import { CheckFailure } from '@sentiness/check-sdk';

export type FailureCode =
  | 'ANSWER_MALFORMED'
  | 'BACKEND_AUTH_ERROR'
  | 'BACKEND_FAILED'
  | 'BACKEND_NOT_AVAILABLE'
  | 'BACKEND_NOT_NAMED'
  | 'BASE_NOT_FOUND'
  | 'BUDGET_EXCEEDED'
  | 'CHANGE_TOO_LARGE'
  | 'CONFIG_INVALID'
  | 'CONTEXT_OVERFLOW'
  | 'FINDING_AMBIGUOUS'
  | 'FINDING_NOT_FOUND'
  | 'RATE_LIMITED'
  | 'REVIEW_NESTED'
  | 'REVIEW_NOT_FOUND'
  | 'REVIEW_RUNNING'
  | 'REVIEW_STORE_INVALID'
  | 'REVIEW_UNDECIDED'
  | 'TIMEOUT'
  | 'USAGE';

export function failure(code: FailureCode, message: string, cause?: unknown): CheckFailure {
  return new CheckFailure(message, { code, cause });
}

/** For `catch`: gives the SDK's failures to parse something the code that fits. */
export function failAs(code: FailureCode, remedy: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof CheckFailure
      ? failure(code, `${error.message} ${remedy}`, error)
      : error;
  };
}
