// Looking for elements until they are in a state, so that a slow page never looks like a changed one.
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser } from './browser.js';
import type { CandidateRecord } from './errors.js';
import type { ElementState } from './locator.js';
import { describeStrategy, type Locator, type LocatorStrategy, rankOf } from './locator.js';
import type { Network } from './telemetry.js';

/** What one look at the page showed of a locator. */
export type Sighting<Element> = {
  readonly target: Locator;
  readonly state: ElementState;
  readonly candidates: readonly CandidateRecord[];
  /** Of the locator that it lies within. */
  readonly outer: Sighting<Element> | undefined;
  /** The first candidate that matched anything, after those of the outer locators. */
  readonly path: readonly LocatorStrategy[] | undefined;
  readonly elements: readonly Element[];
  readonly holds: boolean;
};

export type Wanted = { readonly target: Locator; readonly state: ElementState };

const POLL_MS = 25;
// For a look that began in time to end, on a busy machine too.
const GRACE_MS = 5000;

/** A browser answers nothing while it waits for a page, however long that takes. */
async function inTime<Value>(
  answer: Promise<Value>,
  leftMs: number,
  otherwise: Value,
): Promise<Value> {
  const answered = new AbortController();
  const late = delay(Math.max(0, leftMs) + GRACE_MS, otherwise, { signal: answered.signal });
  return Promise.race([answer, late]).finally(() => answered.abort());
}

export function isAbsence(state: ElementState): boolean {
  return state === 'hidden' || state === 'detached';
}

/** From the outermost locator to this one. */
export function chainOf<Element>(sighting: Sighting<Element>): readonly Sighting<Element>[] {
  return [...(sighting.outer ? chainOf(sighting.outer) : []), sighting];
}

function neededFallback({ path, candidates }: Sighting<unknown>): boolean {
  return path !== undefined && candidates.some(({ outcome }) => outcome === 'missed');
}

export class Search<Element> {
  readonly #browser: Browser<Element>;
  /** The locators whose better candidates have had their chance in this session, and missed. */
  readonly #drifted = new Set<string>();

  constructor(browser: Browser<Element>) {
    this.#browser = browser;
  }

  /**
   * Looks until one of `wanted` holds, and gives the last sighting of each. A fallback wins only when
   * the time is up. Until then, the better candidate may still come.
   */
  async until(wanted: readonly Wanted[], deadline: number): Promise<readonly Sighting<Element>[]> {
    for (;;) {
      const isLast = performance.now() >= deadline;
      const sightings: Sighting<Element>[] = [];
      for (const one of wanted) sightings.push(await this.#lookOrMiss(one, deadline));
      const winner =
        sightings.find((one) => one.holds && this.#isProven(one)) ??
        (isLast ? await this.#fallbackAmong(sightings) : undefined);
      if (winner || isLast) return sightings.map((one) => ({ ...one, holds: one === winner }));
      await delay(POLL_MS);
    }
  }

  /** `undefined` if the browser cannot tell. One that does not answer is waiting for a page. */
  network(): Promise<Network | undefined> {
    return inTime(this.#browser.network(), 0, { pending: 1, failed: 0 }).catch(() => undefined);
  }

  #isProven(sighting: Sighting<Element>): boolean {
    const hasHadChance = (one: Sighting<Element>): boolean =>
      !neededFallback(one) || this.#drifted.has(one.target.logicalName);
    return isAbsence(sighting.state) || chainOf(sighting).every(hasHadChance);
  }

  /** On a page that has not had its answers, the better candidate has not had its chance. */
  async #fallbackAmong(
    sightings: readonly Sighting<Element>[],
  ): Promise<Sighting<Element> | undefined> {
    const winner = sightings.find(({ holds }) => holds);
    const network = winner && (await this.network());
    if (!winner || network?.pending !== 0 || network.failed !== 0) return undefined;
    for (const one of chainOf(winner).filter(neededFallback))
      this.#drifted.add(one.target.logicalName);
    return winner;
  }

  /** A page that changes under a look is looked at again. */
  #lookOrMiss(wanted: Wanted, deadline: number): Promise<Sighting<Element>> {
    const candidates = this.#recordsOf(wanted.target, []);
    const miss = {
      ...wanted,
      candidates,
      outer: undefined,
      path: undefined,
      elements: [],
      holds: false,
    };
    return inTime(this.#lookTwice(wanted), deadline - performance.now(), miss).catch(
      (error: unknown) => {
        if (this.#browser.faultOf(error) !== 'transient') throw error;
        return miss;
      },
    );
  }

  /** A role finds no hidden element, and is then no worse a candidate for having missed. */
  async #lookTwice(wanted: Wanted): Promise<Sighting<Element>> {
    const sighting = await this.#look(wanted, ['attached', 'detached'].includes(wanted.state));
    if (sighting.holds || !neededFallback(sighting)) return sighting;
    const withHidden = await this.#look(wanted, true);
    return withHidden.elements.length === 1 ? { ...withHidden, holds: false } : sighting;
  }

  #recordsOf(
    { candidates }: Locator,
    outcomes: readonly CandidateRecord['outcome'][],
  ): readonly CandidateRecord[] {
    return candidates.map((one, index) => ({
      kind: one.kind,
      rank: rankOf(one),
      outcome: outcomes[index] ?? 'skipped',
      description: describeStrategy(one),
    }));
  }

  async #look({ target, state }: Wanted, includesHidden: boolean): Promise<Sighting<Element>> {
    const outer =
      target.within &&
      (await this.#look({ target: target.within, state: 'attached' }, includesHidden));
    const outcomes: CandidateRecord['outcome'][] = [];
    let path: readonly LocatorStrategy[] | undefined;
    let elements: readonly Element[] = [];
    for (const candidate of outer?.holds === false ? [] : target.candidates) {
      const tried = [...(outer?.path ?? []), candidate];
      const isSupported = this.#browser.supports(candidate);
      elements = isSupported ? await this.#browser.find(tried, includesHidden) : [];
      outcomes.push(elements.length > 0 ? 'matched' : isSupported ? 'missed' : 'skipped');
      if (elements.length === 0) continue;
      path = tried;
      break;
    }
    const isOuterAmbiguous = outer !== undefined && outer.elements.length > 1;
    const holds = !isOuterAmbiguous && (await this.#areIn(state, elements));
    return {
      target,
      state,
      candidates: this.#recordsOf(target, outcomes),
      outer,
      path,
      elements,
      holds,
    };
  }

  async #areIn(state: ElementState, elements: readonly Element[]): Promise<boolean> {
    const [element, ...others] = elements;
    if (element === undefined) return isAbsence(state);
    if (others.length > 0 || state === 'detached') return false;
    if (state === 'attached') return true;
    const isVisible = await this.#browser.isVisible(element);
    if (state === 'hidden') return !isVisible;
    return isVisible && (state === 'visible' || (await this.#browser.isEnabled(element)));
  }
}
