// One session's record.
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { maskSecrets, messageOf } from '@sentiness/kit';
import type { BranchProgress, CandidateRecord } from './errors.js';
import type { ElementState, SourcePlace } from './locator.js';

/** The page's own requests since the last step that acted on it. */
export type Network = { readonly pending: number; readonly failed: number };

type Fields = {
  'locator.resolved': {
    readonly logicalName: string;
    readonly resolvedKind: string;
    readonly resolvedRank: number;
    readonly degraded: boolean;
    readonly candidates: readonly CandidateRecord[];
    readonly definedAt: SourcePlace | null;
  };
  assertion: {
    readonly logicalName: string;
    readonly state: ElementState;
    readonly matched: boolean;
    readonly locatorRank: number;
    readonly branchProgress: readonly BranchProgress[];
    readonly candidates: readonly CandidateRecord[];
  };
  'business.failure': { readonly domainReason: string };
  'flow.finished': {
    readonly flowName: string;
    readonly outcome: 'success' | 'business-failure' | 'system-failure' | 'test-failure';
    readonly terminalReason: string | null;
    readonly didDegrade: boolean;
    /** Set on the last event, which speaks for the whole test. */
    readonly isTest: boolean;
  };
  'system.failure': {
    readonly errorKind: string;
    readonly retryable: boolean;
    readonly artifactRefs: readonly string[];
    readonly message: string;
    readonly candidates: readonly CandidateRecord[];
    readonly network: Network | null;
  };
  retry: {
    readonly attempt: number;
    readonly maxAttempts: number;
    readonly previousOutcome: string;
  };
  'artifact.captured': {
    readonly artifactKind: string;
    readonly ref: string;
    readonly capturedOn: string;
  };
};

type Envelope = {
  readonly schemaVersion: '1.0';
  readonly eventId: string;
  readonly traceId: string;
  readonly spanId: string;
  readonly parentSpanId: string | null;
  readonly sequence: number;
  readonly startWallClockMs: number;
  readonly durationMs: number;
};

export type TelemetryEvent = {
  [Type in keyof Fields]: Envelope & { readonly type: Type } & Fields[Type];
}[keyof Fields];

export type TelemetrySink = { emit(event: TelemetryEvent): void };

/** A flow, or a step in one. */
export type Span = {
  readonly id: string;
  readonly parent: Span | undefined;
  readonly flowName: string | undefined;
  readonly startedAt: number;
};

/** The fields that may hold a test's own words. */
const FREE_TEXT = new Set([
  'logicalName',
  'description',
  'label',
  'message',
  'flowName',
  'domainReason',
  'terminalReason',
]);

/** Each event is written at once, so that a run which is killed keeps its record. */
export function jsonlSink(file: string): TelemetrySink {
  let hasFolder = false;
  return {
    emit(event) {
      if (!hasFolder) mkdirSync(dirname(file), { recursive: true });
      hasFolder = true;
      appendFileSync(file, `${JSON.stringify(event)}\n`);
    },
  };
}

function without(typed: string, text: string, key: string): string {
  // A name such as `login.password` is the test's own, though someone types "password".
  if (key.endsWith('Name') && /^[a-z]+$/i.test(typed)) return text;
  // A digit or two would be found in every other word.
  if (/^\w\w?$/.test(typed)) return text.replace(new RegExp(`\\b${typed}\\b`, 'g'), '[typed]');
  return text.replaceAll(typed, '[typed]');
}

export function spanIn(parent: Span | undefined, flowName = parent?.flowName): Span {
  return { id: randomUUID(), parent, flowName, startedAt: Date.now() };
}

/** The one place where events are stamped and masked. */
export class Recorder {
  readonly #traceId: string;
  #sink: TelemetrySink | undefined;
  #sequence = 0;
  #typed: readonly string[] = [];

  constructor(traceId: string, sink: TelemetrySink) {
    this.#traceId = traceId;
    this.#sink = sink;
  }

  /** A later locator may be built from what was typed, as in `Welcome, ${name}`. */
  conceal(text: string): void {
    const typed = new Set([...this.#typed, text.trim()].filter(Boolean));
    this.#typed = [...typed].sort((a, b) => b.length - a.length);
  }

  record<Type extends keyof Fields>(span: Span, type: Type, fields: Fields[Type]): void {
    const envelope: Envelope = {
      schemaVersion: '1.0',
      eventId: randomUUID(),
      traceId: this.#traceId,
      spanId: span.id,
      parentSpanId: span.parent?.id ?? null,
      sequence: this.#sequence++,
      startWallClockMs: span.startedAt,
      durationMs: Date.now() - span.startedAt,
    };
    const mask = (key: string, value: unknown): unknown =>
      typeof value === 'string' && FREE_TEXT.has(key)
        ? maskSecrets(this.#typed.reduce((text, typed) => without(typed, text, key), value))
        : value;
    try {
      this.#sink?.emit(JSON.parse(JSON.stringify({ type, ...envelope, ...fields }, mask)));
    } catch (error) {
      // A record with a hole in it would mislead, and no test may fail for its record.
      this.#sink = undefined;
      process.emitWarning(`Sentiness stopped recording this test: ${messageOf(error)}`);
    }
  }
}
