// The steps of a session. Each waits, records what it saw, and throws a typed error if it must.
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@sentiness/kit';
import type { Browser } from './browser.js';
import type { Branch, StepOptions } from './contracts.js';
import {
  AssertionInfrastructureError,
  type BranchProgress,
  CapabilityUnsupportedError,
  DriverSessionError,
  SelectorAmbiguousError,
  SelectorNotFoundError,
  SystemFailureError,
  TimeoutError,
} from './errors.js';
import type { ElementState, Locator } from './locator.js';
import type { Failure, Run } from './run.js';
import { chainOf, isAbsence, Search, type Sighting } from './search.js';
import type { Span } from './telemetry.js';

type Step = { readonly span: Span; readonly timeoutMs: number; readonly deadline: number };

// A fallback wins as the time ends, and the action on it must still get some.
const MIN_ACTION_MS = 1000;
const RETRY_MS = 25;

const winnerOf = ({
  candidates,
}: Sighting<unknown>): Sighting<unknown>['candidates'][number] | undefined =>
  candidates.find(({ outcome }) => outcome === 'matched');

export class Steps<Element> {
  readonly #browser: Browser<Element>;
  readonly #run: Run;
  readonly #search: Search<Element>;
  readonly #defaultTimeoutMs: number;

  constructor(browser: Browser<Element>, run: Run, defaultTimeoutMs: number) {
    this.#browser = browser;
    this.#run = run;
    this.#search = new Search(browser);
    this.#defaultTimeoutMs = defaultTimeoutMs;
  }

  /** Runs a step, and turns what the driver's library throws into one of our errors. */
  async step<Value>(
    what: string,
    options: StepOptions | undefined,
    work: (step: Step) => Promise<Value>,
  ): Promise<Value> {
    const timeoutMs = Math.max(1, Math.min(options?.timeoutMs ?? Infinity, this.#defaultTimeoutMs));
    const step = { span: this.#run.span(), timeoutMs, deadline: performance.now() + timeoutMs };
    try {
      return await work(step);
    } catch (cause) {
      if (cause instanceof SystemFailureError) throw cause;
      const fault = this.#browser.faultOf(cause);
      const Kind = {
        timeout: TimeoutError,
        invalid: AssertionInfrastructureError,
        session: DriverSessionError,
        transient: DriverSessionError,
      }[fault];
      // The library's own words may repeat what was typed, so they stay in `cause`.
      const why =
        fault === 'timeout'
          ? `its ${timeoutMs} ms were up`
          : (/net::\w+/.exec(messageOf(cause))?.[0] ?? 'see its cause');
      throw await this.#fail(step, { Kind, message: `Could not ${what}: ${why}.`, cause });
    }
  }

  act<Value>(
    verb: string,
    wanted: { readonly target: Locator; readonly state: ElementState },
    options: StepOptions | undefined,
    action: (element: Element, timeoutMs: number) => Promise<Value>,
  ): Promise<Value> {
    const { target, state } = wanted;
    return this.step(`${verb} ${target.logicalName}`, options, async (step) => {
      const branches = [{ label: target.logicalName, ...wanted }];
      for (let isRecorded = false; ; isRecorded = true) {
        const sightings = await this.#look(step, branches);
        const [sighting] = sightings;
        const [element] = sighting?.holds ? sighting.elements : [];
        if (sighting && !sighting.path) throw await this.#notFound(step, sighting);
        if (!sighting || element === undefined)
          throw await this.#timeOut(step, branches, sightings, state);
        if (!isRecorded) this.#recordResolved(step, sighting);
        try {
          return await action(element, Math.max(MIN_ACTION_MS, step.deadline - performance.now()));
        } catch (error) {
          const fault = this.#browser.faultOf(error);
          if (fault !== 'transient' && fault !== 'timeout') throw error;
          if (fault === 'timeout' || performance.now() >= step.deadline)
            throw await this.#timeOut(
              step,
              branches,
              [{ ...sighting, holds: false }],
              'within reach, or the page that it opens did not come',
              error,
            );
          await delay(RETRY_MS);
        }
      }
    });
  }

  waitForFirstOf<Label extends string>(
    given: readonly Branch<Label>[],
    options: StepOptions | undefined,
  ): Promise<Label> {
    const branches = given.map((one) => ({ state: 'visible' as const, ...one }));
    return this.step(
      `look for ${branches.map(({ target }) => target.logicalName).join(', ')}`,
      options,
      async (step) => {
        if (branches.length === 0)
          throw await this.#fail(step, {
            Kind: AssertionInfrastructureError,
            message: 'Give waitForFirstOf a branch to wait for.',
          });
        const sightings = await this.#look(step, branches);
        const index = sightings.findIndex(({ holds }) => holds);
        const [winner, branch] = [sightings[index], branches[index]];
        if (!winner || !branch) throw await this.#timeOut(step, branches, sightings);
        if (!isAbsence(winner.state)) this.#recordResolved(step, winner);
        this.#recordAssertion(step, branches, sightings);
        return branch.label;
      },
    );
  }

  async #look(
    step: Step,
    branches: readonly Required<Branch>[],
  ): Promise<readonly Sighting<Element>[]> {
    for (const { target } of branches) await this.#requireSupport(step, target);
    const sightings = await this.#search.until(branches, step.deadline);
    const isHeld = sightings.some(({ holds }) => holds);
    const several = isHeld
      ? undefined
      : sightings.flatMap(chainOf).find(({ elements }) => elements.length > 1);
    if (several === undefined) return sightings;
    const { target, candidates, elements } = several;
    const message = `${target.logicalName} matches ${elements.length} elements by ${winnerOf(several)?.description}. Narrow that candidate.`;
    const more = { logicalName: target.logicalName, candidates };
    throw await this.#fail(step, { Kind: SelectorAmbiguousError, message, more });
  }

  async #requireSupport(step: Step, { logicalName, candidates, within }: Locator): Promise<void> {
    if (within) await this.#requireSupport(step, within);
    if (candidates.some((one) => this.#browser.supports(one))) return;
    const message = `This driver has none of the kinds of ${logicalName}. Add a candidate such as css.`;
    throw await this.#fail(step, {
      Kind: CapabilityUnsupportedError,
      message,
      more: { logicalName },
    });
  }

  #recordResolved({ span }: Step, sighting: Sighting<Element>): void {
    for (const one of chainOf(sighting)) {
      const { target, candidates } = one;
      const { kind = '', rank = 0 } = winnerOf(one) ?? {};
      this.#run.resolved(span, {
        logicalName: target.logicalName,
        resolvedKind: kind,
        resolvedRank: rank,
        degraded: candidates.some((other) => other.outcome === 'missed' && other.rank < rank),
        candidates,
        definedAt: target.definedAt ?? null,
      });
    }
  }

  #recordAssertion(
    { span }: Step,
    branches: readonly Required<Branch>[],
    sightings: readonly Sighting<Element>[],
  ): readonly BranchProgress[] {
    const branchProgress = sightings.map((one, index) => ({
      label: branches[index]?.label ?? '',
      logicalName: one.target.logicalName,
      state: one.state,
      matched: one.holds,
      resolvedRank: winnerOf(one)?.rank ?? null,
    }));
    for (const one of [sightings.find(({ holds }) => holds) ?? sightings[0] ?? []].flat()) {
      const { target, state, holds, candidates } = one;
      const best =
        winnerOf(one) ?? candidates.find(({ outcome }) => outcome === 'missed') ?? candidates[0];
      const fields = {
        state,
        matched: holds,
        locatorRank: best?.rank ?? 0,
        branchProgress,
        candidates,
      };
      this.#run.recorder.record(span, 'assertion', { logicalName: target.logicalName, ...fields });
    }
    return branchProgress;
  }

  #timeOut(
    step: Step,
    branches: readonly Required<Branch>[],
    sightings: readonly Sighting<Element>[],
    said?: string,
    cause?: unknown,
  ): Promise<SystemFailureError> {
    const branchProgress = this.#recordAssertion(step, branches, sightings);
    const parts = sightings.map(
      ({ target, state, path }) =>
        `${target.logicalName} ${path ? `was found, but not ${said ?? state}` : 'was not found'}`,
    );
    const message = `After ${step.timeoutMs} ms, ${parts.join('; ')}.`;
    return this.#fail(step, { Kind: TimeoutError, message, more: { branchProgress }, cause });
  }

  #notFound(step: Step, sighting: Sighting<Element>): Promise<SystemFailureError> {
    const { target, candidates } = chainOf(sighting).find(({ path }) => !path) ?? sighting;
    const tried = candidates
      .filter(({ outcome }) => outcome === 'missed')
      .map(({ description }) => description);
    const message = `After ${step.timeoutMs} ms, ${target.logicalName} was not found by ${tried.join(', or ') || 'any candidate'}.`;
    return this.#fail(step, {
      Kind: SelectorNotFoundError,
      message,
      more: { logicalName: target.logicalName, candidates },
    });
  }

  async #fail({ span, timeoutMs }: Step, failure: Failure): Promise<SystemFailureError> {
    const network = await this.#search.network();
    return this.#run.fail(span, { ...failure, more: { ...failure.more, timeoutMs }, network });
  }
}
