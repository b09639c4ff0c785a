import { OFFLINE_FLAGS, programOnPath } from '@sentiness/test-utils';
import { type Browser, chromium } from 'playwright-core';
import { expect } from 'vitest';

export const CHROMIUM = await programOnPath('chromium');

/** A browser that can reach nothing but loopback. */
export function launchBrowser(): Promise<Browser> {
  expect(CHROMIUM, 'chromium must be on the PATH').toBeDefined();
  return chromium.launch({ executablePath: CHROMIUM, args: OFFLINE_FLAGS });
}
