// What a flow is written against, whichever driver runs it.
import type { ElementState, Locator } from './locator.js';
import type { Outcome, Result } from './result.js';
import type { TelemetrySink } from './telemetry.js';

export type Capability =
  'navigation' | 'dom' | 'accessibilityTree' | 'screenshot' | 'gestures' | 'contexts';

export type StepOptions = {
  /** It can only tighten the session's. */
  readonly timeoutMs?: number | undefined;
};

/** Each waits until its element is visible, and all but `read` until it is enabled. */
export type Action = {
  tap(target: Locator, options?: StepOptions): Promise<void>;
  /** Replaces the field's text. That text never reaches the telemetry. */
  typeText(target: Locator, text: string, options?: StepOptions): Promise<void>;
  clear(target: Locator, options?: StepOptions): Promise<void>;
  /** A field's value, or any other element's text. */
  read(target: Locator, options?: StepOptions): Promise<string>;
};

export type Branch<Label extends string = string> = {
  readonly label: Label;
  readonly target: Locator;
  /** By default `visible`. */
  readonly state?: ElementState;
};

/** Both throw when the time is up. */
export type Assertion = {
  waitFor(target: Locator, state?: ElementState, options?: StepOptions): Promise<void>;
  /** Gives the label of the branch that holds. */
  waitForFirstOf<Label extends string>(
    branches: readonly Branch<Label>[],
    options?: StepOptions,
  ): Promise<Label>;
};

/** How the test that had the session ended. */
export type Ending = {
  /** What the test threw. */
  readonly error?: unknown;
  /** For a runner that keeps the error to itself. `expectation` is a value that was not the expected one, and `system` the session's own error. */
  readonly failure?: 'expectation' | 'system' | 'other' | undefined;
};

export type Session = {
  /** Also the `traceId` of its events, the `correlationId` of its results, and its file's name. */
  readonly id: string;
  readonly telemetryFile: string | undefined;
  readonly capabilities: ReadonlySet<Capability>;
  readonly action: Action;
  readonly assert: Assertion;
  navigate(url: string, options?: StepOptions): Promise<void>;
  /** Throws unless the driver has it. */
  require(capability: Capability): void;
  /** Saves a picture of the page beside the telemetry, and gives its path. */
  screenshot(): Promise<string>;
  /** Runs steps under a name. What a user may expect is returned, and a failure of the system is thrown. */
  flow<Data = never, Reason extends string = never, Details = undefined>(
    name: string,
    steps: () => Promise<Outcome<Data, Reason, Details>>,
  ): Promise<Result<Data, Reason, Details>>;
  /** Runs steps again after a failure that is `retryable`, and records each time that it does. */
  retry<Value>(maxAttempts: number, steps: () => Promise<Value>): Promise<Value>;
  /** Ends the record. The browser is its owner's to close. */
  end(ending?: Ending): void;
};

export type SessionConfig = {
  /** A Playwright `Page`. */
  readonly existingPage?: unknown;
  /** Any other driver's handle, such as a Selenium `WebDriver`. */
  readonly existingSession?: unknown;
  /** The longest that a step may wait. By default 5,000. */
  readonly defaultTimeoutMs?: number | undefined;
  /** What a relative URL is taken from. */
  readonly baseUrl?: string | undefined;
  /** The test's name, by which runs are compared. By default, the first flow's. */
  readonly name?: string | undefined;
  /** If the test runner is trying this test again. */
  readonly attempt?: { readonly number: number; readonly of: number } | undefined;
  /** By default `test-results/telemetry`. `SENTINESS_TELEMETRY_DIR` outranks it. */
  readonly telemetryFolder?: string | undefined;
  /** Gets the events in place of a file. */
  readonly sink?: TelemetrySink | undefined;
};

export type Driver = {
  readonly name: string;
  readonly capabilities: ReadonlySet<Capability>;
  createSession(config: SessionConfig): Promise<Session>;
};
