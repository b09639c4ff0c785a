// Failures of the system, which are thrown.
import type { ElementState } from './locator.js';
import type { ResultMeta } from './result.js';

export type CandidateRecord = {
  readonly kind: string;
  readonly rank: number;
  /** `skipped` is one that the driver lacks, or that was not needed. */
  readonly outcome: 'matched' | 'missed' | 'skipped';
  readonly description: string;
};

export type BranchProgress = {
  readonly label: string;
  readonly logicalName: string;
  readonly state: ElementState;
  readonly matched: boolean;
  /** Of the candidate that found an element, in whichever state. */
  readonly resolvedRank: number | null;
};

export type SystemFailureContext = Omit<ResultMeta, 'flowName'> & {
  readonly flowName: string | undefined;
  readonly artifacts: readonly string[];
  readonly logicalName?: string;
  readonly candidates?: readonly CandidateRecord[];
  readonly branchProgress?: readonly BranchProgress[];
  readonly timeoutMs?: number;
  readonly capability?: string;
};

export abstract class SystemFailureError extends Error {
  abstract readonly kind: string;
  abstract readonly retryable: boolean;
  readonly context: SystemFailureContext;

  constructor(message: string, context: SystemFailureContext, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.name;
    this.context = context;
  }
}

export class TimeoutError extends SystemFailureError {
  readonly kind = 'timeout';
  readonly retryable = true;
}

export class SelectorNotFoundError extends SystemFailureError {
  readonly kind = 'selector-not-found';
  readonly retryable = false;
}

export class SelectorAmbiguousError extends SystemFailureError {
  readonly kind = 'selector-ambiguous';
  readonly retryable = false;
}

/** The browser, or the way to the server, has failed. */
export class DriverSessionError extends SystemFailureError {
  readonly kind = 'driver-session';
  readonly retryable = true;
}

/** A step cannot be carried out as it is written, as with a selector that does not parse. */
export class AssertionInfrastructureError extends SystemFailureError {
  readonly kind = 'assertion-infrastructure';
  readonly retryable = false;
}

export class CapabilityUnsupportedError extends SystemFailureError {
  readonly kind = 'capability-unsupported';
  readonly retryable = false;
}
