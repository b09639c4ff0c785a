// What a driver has to supply. Waiting, ranking and recording are the session's, and so the same for all.
import type { LocatorStrategy } from './locator.js';
import type { Network } from './telemetry.js';

/**
 * What an error of the driver's library means:
 * - `transient`: the element has gone or is covered, and the step may look again;
 * - `timeout`: the time that the call was given is up;
 * - `session`: the browser, or the way to the server, has failed;
 * - `invalid`: the call can never work.
 */
export type Fault = 'transient' | 'timeout' | 'session' | 'invalid';

export type Browser<Element> = {
  supports(strategy: LocatorStrategy): boolean;
  /** What the last strategy matches now, inside what those before it match. It never waits. */
  find(path: readonly LocatorStrategy[], includesHidden: boolean): Promise<readonly Element[]>;
  isVisible(element: Element): Promise<boolean>;
  isEnabled(element: Element): Promise<boolean>;
  tap(element: Element, timeoutMs: number): Promise<void>;
  /** Replaces the field's text. */
  fill(element: Element, text: string, timeoutMs: number): Promise<void>;
  read(element: Element, timeoutMs: number): Promise<string>;
  /** Rejects if the server cannot be reached. */
  navigate(url: string, timeoutMs: number): Promise<void>;
  /** As a PNG. */
  screenshot(): Promise<Uint8Array>;
  /** The requests to the page's own host since the last `navigate`, or the last `tap` that went through. */
  network(): Promise<Network>;
  faultOf(error: unknown): Fault;
  /** Stops listening to the page. */
  release?(): void;
};

/** A gateway's answer, which says that the server behind it is away. Any other status is the server's own. */
export const GATEWAY_STATUSES: readonly number[] = [502, 503, 504];
