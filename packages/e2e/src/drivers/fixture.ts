// A session for each of Playwright's tests.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, TestInfo } from '@playwright/test';
import type { Ending, Session } from '../session/contracts.js';
import { playwrightDriver } from './playwright.js';

type Given = { page: Page; baseURL: string | undefined; stepTimeoutMs: number | undefined };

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

/** Playwright reads the names of the fixtures that this needs from the text of its first parameter. */
export async function sessionFixture(
  { page, baseURL, stepTimeoutMs }: Given,
  use: (session: Session) => Promise<void>,
  info: TestInfo,
): Promise<void> {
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
}
