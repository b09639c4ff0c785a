// The course of one test: its flows, its failures and its end.
import { randomUUID } from 'node:crypto';
import { join, resolve } from 'node:path';
import { isNativeError } from 'node:util/types';
import type { Ending, SessionConfig } from './contracts.js';
import { type SystemFailureContext, SystemFailureError } from './errors.js';
import type { Outcome, Result } from './result.js';
import {
  jsonlSink,
  type Network,
  Recorder,
  type Span,
  spanIn,
  type TelemetryEvent,
} from './telemetry.js';

export type Failure = {
  readonly Kind: new (
    message: string,
    context: SystemFailureContext,
    options: ErrorOptions,
  ) => SystemFailureError;
  readonly message: string;
  readonly more?: Partial<SystemFailureContext>;
  readonly network?: Network | undefined;
  readonly cause?: unknown;
};

type Finish = Pick<
  Extract<TelemetryEvent, { type: 'flow.finished' }>,
  'outcome' | 'terminalReason'
>;

const SUCCESS: Finish = { outcome: 'success', terminalReason: null };

/** Only the kind of an error is recorded, since its message may hold anything. */
function finishOf({ error, failure }: Ending): Finish {
  if (error instanceof SystemFailureError)
    return { outcome: 'system-failure', terminalReason: error.kind };
  if (failure === 'system') return { outcome: 'system-failure', terminalReason: null };
  // Not `instanceof`, which Jest's sandbox defeats.
  const isExpectation =
    isNativeError(error) && (error.name.startsWith('AssertionError') || 'matcherResult' in error);
  const terminalReason = failure ?? (isExpectation ? 'expectation' : 'other');
  return error === undefined && failure === undefined
    ? SUCCESS
    : { outcome: 'test-failure', terminalReason };
}

export class Run {
  readonly id: string = randomUUID();
  readonly folder: string;
  readonly file: string | undefined;
  readonly recorder: Recorder;
  readonly artifacts: string[] = [];
  readonly #root: Span = spanIn(undefined);
  #name: string | undefined;
  #flow: Span | undefined;
  #fallbacks = 0;
  #hasEnded = false;

  constructor({ telemetryFolder = 'test-results/telemetry', sink, name, attempt }: SessionConfig) {
    // The gate sets this, to find the record of the tests that it starts.
    this.folder = resolve(process.env.SENTINESS_TELEMETRY_DIR || telemetryFolder);
    const file = join(this.folder, `${this.id}.jsonl`);
    this.file = sink ? undefined : file;
    this.recorder = new Recorder(this.id, sink ?? jsonlSink(file));
    this.#name = name;
    if (attempt && attempt.number > 1)
      this.#recordRetry(attempt.number, attempt.of, 'test-failure');
  }

  /** For a new step. */
  span(): Span {
    return spanIn(this.#flow ?? this.#root);
  }

  resolved(
    span: Span,
    fields: Omit<Extract<TelemetryEvent, { type: 'locator.resolved' }>, keyof TelemetryEvent>,
  ): void {
    if (fields.degraded) this.#fallbacks += 1;
    this.recorder.record(span, 'locator.resolved', fields);
  }

  /** Records a failure, and gives the error to throw. */
  fail(span: Span, { Kind, message, more, network, cause }: Failure): SystemFailureError {
    const { flowName, startedAt } = span;
    const artifacts = [...this.artifacts];
    const context = {
      correlationId: this.id,
      flowName,
      startedAt,
      durationMs: Date.now() - startedAt,
      artifacts,
      ...more,
    };
    const error = new Kind(message, context, cause === undefined ? {} : { cause });
    this.recorder.record(span, 'system.failure', {
      errorKind: error.kind,
      retryable: error.retryable,
      artifactRefs: artifacts,
      message,
      candidates: more?.candidates ?? [],
      network: network ?? null,
    });
    this.#sign(error);
    return error;
  }

  async flow<Data, Reason extends string, Details>(
    flowName: string,
    steps: () => Promise<Outcome<Data, Reason, Details>>,
  ): Promise<Result<Data, Reason, Details>> {
    const [outer, fallbacks] = [this.#flow, this.#fallbacks];
    const span = spanIn(outer ?? this.#root, flowName);
    const finish = (how: Finish): void => {
      this.#flow = outer;
      this.recorder.record(span, 'flow.finished', {
        flowName,
        ...how,
        didDegrade: this.#fallbacks > fallbacks,
        isTest: false,
      });
    };
    this.#flow = span;
    this.#name ??= flowName;
    try {
      const outcome = await steps();
      const domainReason = outcome.status === 'success' ? null : outcome.reason;
      if (domainReason !== null) this.recorder.record(span, 'business.failure', { domainReason });
      finish({ outcome: outcome.status, terminalReason: domainReason });
      const { startedAt } = span;
      return {
        ...outcome,
        meta: { correlationId: this.id, flowName, startedAt, durationMs: Date.now() - startedAt },
      };
    } catch (error) {
      finish(finishOf({ error }));
      this.#sign(error);
      throw error;
    }
  }

  async retry<Value>(maxAttempts: number, steps: () => Promise<Value>): Promise<Value> {
    for (let attempt = 1; ; attempt += 1) {
      try {
        return await steps();
      } catch (error) {
        if (!(error instanceof SystemFailureError && error.retryable && attempt < maxAttempts))
          throw error;
        this.#recordRetry(attempt + 1, maxAttempts, error.kind);
      }
    }
  }

  end(ending: Ending): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    const flowName = this.#name ?? 'session';
    this.recorder.record(this.#root, 'flow.finished', {
      flowName,
      ...finishOf(ending),
      didDegrade: this.#fallbacks > 0,
      isTest: true,
    });
    this.#sign(ending.error);
  }

  #recordRetry(attempt: number, maxAttempts: number, previousOutcome: string): void {
    this.recorder.record(this.span(), 'retry', { attempt, maxAttempts, previousOutcome });
  }

  /** Every test runner reports a stack, so a last frame there leads from a failure to its record. */
  #sign(error: unknown): void {
    if (this.file === undefined || !isNativeError(error) || error.stack?.includes(this.file))
      return;
    Reflect.set(error, 'stack', `${error.stack}\n    at telemetry (${this.file}:1:1)`);
  }
}
