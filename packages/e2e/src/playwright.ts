// `sentiness/e2e/playwright`: Playwright's own `test`, with a `session` in it.
import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from '@playwright/test';
import { sessionFixture } from './drivers/fixture.js';
import { playwrightDriver } from './drivers/playwright.js';
import type { Session } from './session/contracts.js';

export { expect } from '@playwright/test';
export * from './index.js';
export { playwrightDriver };

export type SessionFixtures = {
  session: Session;
  /** The longest that one of the session's steps may wait. By default 5,000. */
  stepTimeoutMs: number | undefined;
};

export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & SessionFixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<SessionFixtures>({
  stepTimeoutMs: [undefined, { option: true }],
  session: sessionFixture,
});
