import { IS_CI, temporaryFolder } from '@sentiness/test-utils';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { conformanceCases } from '../src/conformance.js';
import { playwrightDriver } from '../src/playwright.js';
import { locator, seleniumDriver, withSession } from '../src/selenium.js';
import { CHROMEDRIVER, CHROMIUM, startPlaywright, startSelenium } from './browsers.js';

describe.skipIf(!(CHROMIUM && CHROMEDRIVER) && !IS_CI).each([
  ['playwright', playwrightDriver, startPlaywright],
  ['selenium', seleniumDriver, startSelenium],
])('the %s driver, on Chromium', (_, driver, start) => {
  let browser: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    expect(CHROMIUM && CHROMEDRIVER, 'chromium and chromedriver must be on the PATH').toBeDefined();
    browser = await start();
  });
  afterAll(() => browser?.close());

  for (const { name, run } of conformanceCases({ driver, open: async () => browser.handle }))
    it(name, run);

  it('finds by role, and misses a button that has lost its name', async () => {
    const events = [];
    const close = locator('close', [
      { kind: 'role', value: 'button', name: 'Close' },
      { kind: 'css', value: 'button' },
    ]);
    await withSession(
      driver,
      { ...browser.handle, sink: { emit: (event) => events.push(event) } },
      async (session) => {
        for (const name of ['aria-label="Close"', 'data-note="Close"']) {
          await session.navigate(`data:text/html,<button ${name}>x</button>`);
          await session.action.tap(close, { timeoutMs: 500 });
        }
      },
    );
    expect(events.map(({ resolvedKind }) => resolvedKind)).toEqual(['role', 'css', undefined]);
  });

  it('says what it needs, and that a browser has gone', async () => {
    const telemetryFolder = temporaryFolder();
    await expect(driver.createSession({ telemetryFolder })).rejects.toThrow(
      /needs a \w+ as existing/,
    );
    const doomed = await start();
    const session = await driver.createSession({ ...doomed.handle, telemetryFolder });
    await doomed.close();
    await expect(
      session.action.tap(locator('any', [{ kind: 'css', value: 'a' }])),
    ).rejects.toMatchObject({ kind: 'driver-session' });
  });
});
