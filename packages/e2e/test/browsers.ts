import { chromium } from '@playwright/test';
import { findProgram } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { cleanEnv } from '@sentiness/test-utils';
import chrome from 'selenium-webdriver/chrome.js';

const cwd = process.cwd();
const find = (name: string) => findProgram({ cwd, env: cleanEnv(), fs: diskAt(cwd) }, name);

export const [CHROMIUM, CHROMEDRIVER] = [await find('chromium'), await find('chromedriver')];

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export async function startPlaywright() {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  return { handle: { existingPage: await browser.newPage() }, close: () => browser.close() };
}

/** With both programs named, Selenium downloads nothing. */
export async function startSelenium() {
  const options = new chrome.Options()
    .setChromeBinaryPath(CHROMIUM)
    .addArguments('--headless', '--no-sandbox', '--disable-dev-shm-usage', ...OFFLINE);
  const driver = chrome.Driver.createSession(
    options,
    new chrome.ServiceBuilder(CHROMEDRIVER).build(),
  );
  await driver.getSession();
  return { handle: { existingSession: driver }, close: () => driver.quit() };
}
