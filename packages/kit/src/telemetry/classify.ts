// Why a run of a browser test went as it did. It is told each event once, and does no I/O.
import { winnerOf } from './describe.js';
import type { Candidate, EventOf, TelemetryEvent } from './events.js';

/** The gravest first. */
export const RUN_CLASSES = [
  'real-bug',
  'indeterminate',
  'infra-flake',
  'selector-drift',
  'business-outcome',
  'healthy',
] as const;

export type RunClass = (typeof RUN_CLASSES)[number];

export type Verdict = {
  readonly class: RunClass;
  readonly reason: string;
  readonly events: readonly TelemetryEvent[];
};

/** One thing that went wrong, with all that was recorded of it. */
type Trouble = {
  readonly assertion?: EventOf<'assertion'>;
  /** The locator that was last found before the assertion. */
  readonly resolved?: EventOf<'locator.resolved'> | undefined;
  readonly failure?: EventOf<'system.failure'>;
  readonly finish?: EventOf<'flow.finished'>;
  readonly retry?: EventOf<'retry'> | undefined;
};

const MAX_KEPT = 20;

/** A candidate that the driver lacks was skipped, and so is no sign of drift. */
export function isDrift(candidates: readonly Candidate[]): boolean {
  const winner = winnerOf(candidates);
  return candidates.some(
    ({ outcome, rank }) => outcome === 'missed' && rank < (winner?.rank ?? -1),
  );
}

function verdict(
  runClass: RunClass,
  reason: string,
  ...events: readonly (TelemetryEvent | undefined)[]
): Verdict {
  return { class: runClass, reason, events: events.filter((event) => event !== undefined) };
}

const UNFINISHED = verdict('indeterminate', 'The record ends before its flow does.');

/** Whether the assertion was about the element that the best candidate stands for. */
function isAboutBest(
  { locatorRank, candidates }: EventOf<'assertion'>,
  resolved: Trouble['resolved'],
): boolean {
  if (candidates) return !isDrift(candidates);
  const isSame = resolved !== undefined && winnerOf(resolved.candidates)?.rank === locatorRank;
  return locatorRank === 0 || (isSame && !isDrift(resolved.candidates));
}

/** No failure is ever drift: an element that is lost through a bug would look the same. */
function causeOf({ assertion, resolved, failure, finish, retry }: Trouble): Verdict {
  const because = (runClass: RunClass, reason: string): Verdict =>
    verdict(runClass, reason, assertion, failure, finish);
  const { network, candidates = [], errorKind, retryable } = failure ?? {};
  const isAboutPage = errorKind === undefined || /^(timeout|selector-not-found)$/.test(errorKind);
  if (isAboutPage && network && network.failed > 0)
    return because('infra-flake', 'The page could not reach its server.');
  if (isAboutPage && network && network.pending > 0)
    return because('infra-flake', 'The page was still waiting for its server.');
  if (assertion && isAboutPage) {
    // After a retry, only a page that is known to have been idle rules out the infrastructure.
    if (isAboutBest(assertion, resolved) && (network || !retry))
      return because('real-bug', 'The page never came to the expected state.');
    if (network)
      return because(
        'indeterminate',
        'What a fallback found was not as expected, and may be another element.',
      );
  }
  if (errorKind === 'selector-not-found') {
    return candidates.filter(({ outcome }) => outcome === 'missed').length > 1
      ? because('real-bug', 'An element is gone: none of its candidates finds it.')
      : because('indeterminate', 'An element is gone, or its only candidate is out of date.');
  }
  if (retryable)
    return because('infra-flake', 'The browser or the server failed, or took too long.');
  if (finish?.terminalReason === 'expectation')
    return because('real-bug', 'A value was not the expected one.');
  return because('indeterminate', 'No rule fits this failure.');
}

/** What went wrong, was tried again, and then passed. */
function causeOfRetried(trouble: Trouble, retry: EventOf<'retry'>): Verdict {
  const { assertion, failure } = trouble;
  return failure?.network && causeOf(trouble).class !== 'infra-flake'
    ? verdict(
        'indeterminate',
        'It passed on a retry, but the server had answered the first time. This may be a race.',
        assertion,
        failure,
        retry,
      )
    : verdict('infra-flake', 'It passed on a retry.', assertion, failure, retry);
}

function gravest(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  const rank = (one: Verdict): number => RUN_CLASSES.indexOf(one.class);
  return verdicts.filter((one) => one !== undefined).sort((a, b) => rank(a) - rank(b))[0];
}

export class Classifier {
  /** The latest trouble, which a retry or a good end may yet make up for. */
  #open: Trouble | undefined;
  /** The gravest of those before it in the same flow. */
  #earlier: Verdict | undefined;
  /** The gravest that a flow has ended with. */
  #failed: Verdict | undefined;
  #retried: Verdict | undefined;
  #retry: Trouble['retry'];
  #resolved: Trouble['resolved'];
  #finish: Trouble['finish'];
  #business: EventOf<'business.failure'> | undefined;
  readonly #drifts: TelemetryEvent[] = [];
  /** Whether an assertion has held since the last trouble or retry. */
  #hasRecovered = false;
  /** Whether steps have followed the last end of a flow. */
  #isUnderWay = false;

  add(event: TelemetryEvent): void {
    if (event.type !== 'artifact.captured') this.#isUnderWay = event.type !== 'flow.finished';
    switch (event.type) {
      case 'locator.resolved':
        this.#resolved = event;
        if (isDrift(event.candidates) && this.#drifts.length < MAX_KEPT) this.#drifts.push(event);
        return;
      case 'assertion':
        this.#hasRecovered = event.matched;
        if (!event.matched) this.#begin({ assertion: event, resolved: this.#resolved });
        return;
      case 'system.failure':
        if (this.#open && !this.#open.failure && !this.#open.finish)
          this.#open = { ...this.#open, failure: event };
        else this.#begin({ failure: event });
        return;
      case 'retry':
        this.#retried = gravest([this.#retried, causeOfRetried(this.#open ?? {}, event)]);
        [this.#open, this.#retry, this.#hasRecovered] = [undefined, event, false];
        return;
      case 'business.failure':
        this.#business = event;
        return;
      case 'flow.finished':
        this.#end(event);
        return;
      default:
    }
  }

  get verdict(): Verdict {
    const failure = gravest([this.#failed, this.#earlier, this.#open && causeOf(this.#open)]);
    if (
      failure?.events.some(
        (event) => event.type === 'flow.finished' && event.terminalReason === 'expectation',
      )
    )
      return {
        ...failure,
        events: [...(this.#business ? [this.#business] : []), ...failure.events],
      };
    if (failure) return failure;
    const isRetrying = this.#retried !== undefined && !this.#hasRecovered;
    if (this.#isUnderWay && (isRetrying || this.#finish?.isTest === false)) return UNFINISHED;
    const ending =
      this.#business ?? (this.#finish?.outcome === 'business-failure' ? this.#finish : undefined);
    return (
      gravest([
        this.#retried,
        this.#drifts.length > 0
          ? verdict('selector-drift', 'A locator needed its fallback.', ...this.#drifts)
          : undefined,
        ending &&
          verdict(
            'business-outcome',
            'The product gave an answer that the flow provides for.',
            ending,
          ),
        this.#finish &&
          verdict('healthy', 'It ran to its end by its best candidates.', this.#finish),
      ]) ?? UNFINISHED
    );
  }

  #begin(trouble: Trouble): void {
    const cause = this.#open && causeOf(this.#open);
    if (this.#open?.finish) this.#failed = gravest([this.#failed, cause]);
    else this.#earlier = gravest([this.#earlier, cause]);
    this.#open = { ...trouble, retry: this.#retry };
  }

  #end(finish: EventOf<'flow.finished'>): void {
    this.#finish = finish;
    const isGood = finish.outcome === 'success' || finish.outcome === 'business-failure';
    // Our own flows end over their last trouble, if over any. Of another writer's, that is not known.
    const hasDealtWithIt = finish.isTest !== undefined || (isGood && this.#hasRecovered);
    if (hasDealtWithIt) this.#earlier = undefined;
    if (isGood && finish.isTest) [this.#failed, this.#open] = [undefined, undefined];
    const isOver = hasDealtWithIt && (isGood || finish.outcome === 'test-failure');
    if (isOver && !this.#open?.finish) this.#open = undefined;
    if (isGood) return;
    if (this.#open && !isOver) this.#open = { finish, ...this.#open };
    else this.#begin({ finish });
  }
}
