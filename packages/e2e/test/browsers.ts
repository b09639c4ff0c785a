import { chromium } from '@playwright/test';
import { OFFLINE_FLAGS, programOnPath } from '@sentiness/test-utils';
import chrome from 'selenium-webdriver/chrome.js';

export const CHROMIUM = await programOnPath('chromium');
export const CHROMEDRIVER = await programOnPath('chromedriver');

export async function startPlaywright() {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE_FLAGS });
  return { handle: { existingPage: await browser.newPage() }, close: () => browser.close() };
}

/** With both programs named, Selenium downloads nothing. */
export async function startSelenium() {
  const options = new chrome.Options()
    .setChromeBinaryPath(CHROMIUM)
    .addArguments('--headless', '--no-sandbox', '--disable-dev-shm-usage', ...OFFLINE_FLAGS);
  const driver = chrome.Driver.createSession(
    options,
    new chrome.ServiceBuilder(CHROMEDRIVER).build(),
  );
  await driver.getSession();
  return { handle: { existingSession: driver }, close: () => driver.quit() };
}
