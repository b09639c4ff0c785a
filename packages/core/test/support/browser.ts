import { findProgram } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { cleanEnv } from '@sentiness/test-utils';
import { type Browser, chromium } from 'playwright-core';
import { expect } from 'vitest';

const cwd = process.cwd();

export const CHROMIUM = await findProgram({ cwd, env: cleanEnv(), fs: diskAt(cwd) }, 'chromium');

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** A browser that can reach nothing but loopback. */
export function launchBrowser(): Promise<Browser> {
  expect(CHROMIUM, 'chromium must be on the PATH').toBeDefined();
  return chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
}
