import { isNativeError } from 'node:util/types';
import { messageOf } from '@sentiness/kit';
import type { WebDriver, WebElement } from 'selenium-webdriver';
import { type Browser, type Fault, GATEWAY_STATUSES } from '../session/browser.js';
import type { Driver } from '../session/contracts.js';
import type { LocatorStrategy } from '../session/locator.js';
import { defineDriver } from '../session/session.js';
import type { Network } from '../session/telemetry.js';
import IN_PAGE from './in-page.js?raw';
import { selectorOfRole } from './roles.js';

type Chromium = { sendDevToolsCommand(command: string, parameters: object): Promise<void> };

const KINDS = ['label', 'text', 'placeholder', 'altText', 'title', 'testid', 'css', 'xpath'];
const BACKSPACE = '\uE003';
const HELPERS = `${IN_PAGE.replace(/^export default .*/m, '')}\nconst requests = watchRequests(${JSON.stringify(GATEWAY_STATUSES)});`;
// A page that could not be loaded at all, or that a gateway wrote.
const IS_LOST = `(/^(chrome-error|about:neterror)/.test(location.href) || ${JSON.stringify(GATEWAY_STATUSES)}.includes(performance.getEntriesByType('navigation')[0]?.responseStatus))`;

const FAULTS: readonly (readonly [RegExp, Fault])[] = [
  [
    /^(StaleElementReference|ElementClickIntercepted|ElementNotInteractable|UnexpectedAlertOpen)Error|is read-only|aborted by navigation|does not belong to the document|document unloaded/,
    'transient',
  ],
  [/^(Script)?TimeoutError/, 'timeout'],
  [
    /net::ERR_|ECONN|^NoSuch(Session|Window)Error|not reachable|disconnected|crash|could not be loaded/,
    'session',
  ],
];

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function faultOf(error: unknown): Fault {
  // Under Jest, an error of Node's own is no instance of the test's `Error`.
  const said = `${isNativeError(error) ? error.name : ''}: ${messageOf(error)}`;
  return FAULTS.find(([signs]) => signs.test(said))?.[1] ?? 'invalid';
}

function isChromium(driver: object): driver is Chromium {
  return 'sendDevToolsCommand' in driver;
}

async function browserOn(driver: WebDriver): Promise<Browser<WebElement>> {
  let [hasTapped, isLoading] = [false, false];
  const inPage = <Value>(code: string, ...args: readonly unknown[]): Promise<Value> => {
    const forget = hasTapped ? 'requests.forget?.();' : '';
    hasTapped = false;
    return driver.executeScript<Value>(`${HELPERS}\n${forget}${code}`, ...args);
  };
  const isVisible = (element: WebElement): Promise<boolean> =>
    inPage('return isVisible(arguments[0]);', element);
  const hasName = async (element: WebElement, name: string): Promise<boolean> => {
    const computed = tidy(await element.getAccessibleName());
    // The browser's name follows `text-transform`, and the markup's does not.
    const differsInCase = computed !== name && computed.toLowerCase() === name.toLowerCase();
    return differsInCase
      ? tidy(await inPage('return arguments[0].textContent;', element)) === name
      : computed === name;
  };
  const findOne = async (
    scope: WebElement | undefined,
    strategy: LocatorStrategy,
    includesHidden: boolean,
  ): Promise<readonly WebElement[]> => {
    const { kind, value, name } = strategy;
    const query = { ...strategy, selector: selectorOfRole(value, name) };
    const found = await inPage<WebElement[]>(
      'return findIn(...arguments);',
      scope ?? null,
      query,
      includesHidden,
    );
    if (kind !== 'role' || name === undefined) return found;
    const named: WebElement[] = [];
    for (const one of found) {
      // The browser gives a hidden element no name.
      if ((await hasName(one, tidy(name))) || (includesHidden && !(await isVisible(one))))
        named.push(one);
    }
    return named;
  };
  // Elsewhere, the requests that a page makes as it loads go unseen.
  if (isChromium(driver))
    await driver.sendDevToolsCommand('Page.addScriptToEvaluateOnNewDocument', {
      source: `(() => {${HELPERS}})()`,
    });
  const { pageLoad } = await driver.manage().getTimeouts();
  /** WebDriver waits for a page that an action opens. Its owner gets the driver back as it was. */
  const opening = async (timeoutMs: number, action: () => Promise<void>): Promise<void> => {
    await driver.manage().setTimeouts({ pageLoad: Math.ceil(timeoutMs) });
    isLoading = false;
    try {
      await action();
    } catch (error) {
      isLoading = faultOf(error) === 'timeout';
      throw error;
    } finally {
      if (pageLoad !== undefined) await driver.manage().setTimeouts({ pageLoad });
    }
  };
  return {
    supports: ({ kind, value, name }) =>
      kind === 'role' ? selectorOfRole(value, name) !== undefined : KINDS.includes(kind),
    async find(path, includesHidden) {
      let found: readonly WebElement[] = [];
      for (const [index, strategy] of path.entries()) {
        if (index > 0 && found.length === 0) break;
        found = await findOne(found[0], strategy, includesHidden);
      }
      return found;
    },
    isVisible,
    isEnabled: (element) =>
      inPage(`return !arguments[0].matches(':disabled, [aria-disabled=true]');`, element),
    async tap(element, timeoutMs) {
      await inPage('requests.mark();');
      await opening(timeoutMs, () => element.click());
      hasTapped = true;
    },
    async fill(element, text) {
      // By keys, since `clear` sends no input event, and a framework would keep the old text.
      const field = await inPage<string>('return prepareField(...arguments);', element, text);
      if (field === 'read-only') throw new Error('The field is read-only.');
      if (field === 'selected') await element.sendKeys(text || BACKSPACE);
    },
    read: (element) =>
      driver.executeScript(
        `const [one] = arguments; return one.matches('input, textarea, select') ? one.value : one.innerText.trim();`,
        element,
      ),
    navigate: (url, timeoutMs) =>
      opening(timeoutMs, async () => {
        await driver.get(url);
        if (await inPage(`return ${IS_LOST};`)) throw new Error('The page could not be loaded.');
      }),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    network: () =>
      inPage<Network>(
        `return { pending: requests.pending.size + ${Number(isLoading)}, failed: requests.failed + Number(${IS_LOST}) };`,
      ),
    faultOf,
  };
}

function isWebDriver(value: unknown): value is WebDriver {
  return (
    typeof value === 'object' && value !== null && 'executeScript' in value && 'manage' in value
  );
}

export const seleniumDriver: Driver = defineDriver({
  name: 'selenium',
  capabilities: ['navigation', 'dom', 'accessibilityTree', 'screenshot'],
  adopt: async ({ existingSession }) =>
    isWebDriver(existingSession) ? browserOn(existingSession) : 'a WebDriver as existingSession',
});
