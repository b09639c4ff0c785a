// `sentiness/e2e/playwright`: Playwright's own `test`, with a `session` in it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestInfo,
  type TestType,
} from '@playwright/test';
import { playwrightDriver } from './drivers/playwright.js';
import type { Ending, Session } from './session/contracts.js';

export { expect } from '@playwright/test';
export * from './index.js';
export { playwrightDriver };

export type SessionFixtures = {
  session: Session;
  /** The longest that one of the session's steps may wait. By default 5,000. */
  stepTimeoutMs: number | undefined;
};

const OWN_ERROR =
  /^(Timeout|Selector\w+|DriverSession|AssertionInfrastructure|CapabilityUnsupported)Error: .*at telemetry \(/s;
// An `expect` on one of Playwright's own locators has received nothing if its selector failed.
const WRONG_VALUE = /expect\(\S*received|^AssertionError|Received[\w ]*:(?!.*not found)/;

function endingOf({ status, errors }: TestInfo): Ending {
  if (status === 'passed' || status === 'skipped') return {};
  if (errors.some(({ stack = '' }) => OWN_ERROR.test(stack))) return { failure: 'system' };
  return {
    failure: errors.some(({ message = '' }) => WRONG_VALUE.test(message)) ? 'expectation' : 'other',
  };
}

export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & SessionFixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<SessionFixtures>({
  stepTimeoutMs: [undefined, { option: true }],
  async session({ page, baseURL, stepTimeoutMs }, use, info) {
    const { project, titlePath, retry, attachments } = info;
    const session = await playwrightDriver.createSession({
      existingPage: page,
      baseUrl: baseURL,
      defaultTimeoutMs: stepTimeoutMs,
      name: [project.name, ...titlePath].filter(Boolean).join(' › '),
      attempt: { number: retry + 1, of: project.retries + 1 },
      telemetryFolder: join(project.outputDir, 'telemetry'),
    });
    await use(session);
    session.end(endingOf(info));
    const path = session.telemetryFile;
    // `attach` would make a copy, which `analyze` would then count as a second run.
    if (path && existsSync(path))
      attachments.push({ name: 'telemetry', contentType: 'application/x-ndjson', path });
  },
});
