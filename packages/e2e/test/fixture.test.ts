// How the fixture reads a test's end. The shop's tests run it under Playwright itself.
import { readFileSync } from 'node:fs';
import { temporaryFolder } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { sessionFixture } from '../src/drivers/fixture.js';

const page = { getByRole: undefined, goto: undefined, on: () => undefined, off: () => undefined };

it.each([
  ['passed', '', 'success', null],
  ['failed', 'TimeoutError: After 5 ms\n    at telemetry (a.jsonl:1:1)', 'system-failure', null],
  ['failed', 'TimeoutError: locator.click: Timeout 5ms exceeded', 'test-failure', 'other'],
  ['failed', 'Error: expect(received).toBe(expected)', 'test-failure', 'expectation'],
  ['failed', 'Error: expect(locator).toHaveText\nReceived: "5"', 'test-failure', 'expectation'],
  [
    'failed',
    'Error: expect(locator).toBeVisible\nReceived: <element(s) not found>',
    'test-failure',
    'other',
  ],
])(
  'attaches the record of a test that %s with %j',
  async (status, said, outcome, terminalReason) => {
    const project = { name: 'chromium', retries: 0, outputDir: temporaryFolder() };
    const errors = [{ message: said, stack: said }];
    const info = {
      status,
      errors,
      project,
      titlePath: ['a.spec.ts', 'pays'],
      retry: 0,
      attachments: [],
    };
    await sessionFixture({ page }, async () => undefined, info);
    expect(JSON.parse(readFileSync(info.attachments[0].path, 'utf8'))).toMatchObject({
      flowName: 'chromium › a.spec.ts › pays',
      outcome,
      terminalReason,
    });
  },
);
