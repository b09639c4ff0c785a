// The machine's own Chromium, so that nothing is downloaded.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { env } from 'node:process';

export const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export function programCalled(name) {
  const places = env.PATH.split(delimiter).flatMap((folder) =>
    [name, `${name}.exe`].map((file) => join(folder, file)),
  );
  const found = places.find((place) => existsSync(place));
  if (found === undefined) throw new Error(`The shop needs ${name} on the PATH.`);
  return found;
}

export async function startSelenium() {
  const { default: chrome } = await import('selenium-webdriver/chrome.js');
  const options = new chrome.Options()
    .setChromeBinaryPath(programCalled('chromium'))
    .addArguments('--headless', '--no-sandbox', '--disable-dev-shm-usage', ...OFFLINE);
  return chrome.Driver.createSession(
    options,
    new chrome.ServiceBuilder(programCalled('chromedriver')).build(),
  );
}
