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
    /^(StaleElementReference|ElementClickIntercepted|ElementNotInteractable)Error|aborted by navigation|does not belong to the document|document unloaded/,
    'transient',
  ],
  [/^(Script)?TimeoutError/, 'timeout'],
  [
    /net::ERR_|ECONN|^NoSuch(Session|Window)Error|not reachable|disconnected|crash|could not be loaded/,
    'session',
  ],
];

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function isChromium(driver: object): driver is Chromium {
  return 'sendDevToolsCommand' in driver;
}

async function browserOn(driver: WebDriver): Promise<Browser<WebElement>> {
  const inPage = <Value>(code: string, ...args: readonly unknown[]): Promise<Value> =>
    driver.executeScript<Value>(`${HELPERS}\n${code}`, ...args);
  /** WebDriver waits for a page that an action loads, and must not do so for longer than the step. */
  const prepare = async (timeoutMs: number): Promise<void> => {
    await driver.manage().setTimeouts({ pageLoad: Math.ceil(timeoutMs) });
    await inPage('requests.pending.clear(); requests.failed = 0;');
  };
  const findOne = async (
    scope: WebElement | undefined,
    strategy: LocatorStrategy,
    includesHidden: boolean,
  ): Promise<readonly WebElement[]> => {
    const { kind, value, name } = strategy;
    const query = { ...strategy, selector: selectorOfRole(value) };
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
      const isNamed = tidy(await one.getAccessibleName()) === tidy(name);
      if (isNamed || (includesHidden && !(await one.isDisplayed()))) named.push(one);
    }
    return named;
  };
  // Elsewhere, the requests that a page makes as it loads go unseen.
  if (isChromium(driver))
    await driver.sendDevToolsCommand('Page.addScriptToEvaluateOnNewDocument', {
      source: `(() => {${HELPERS}})()`,
    });
  const { pageLoad } = await driver.manage().getTimeouts();
  /** The driver is its owner's, who gets it back as it was. */
  const acting = async (timeoutMs: number, action: () => Promise<void>): Promise<void> => {
    await prepare(timeoutMs);
    try {
      await action();
    } finally {
      if (pageLoad !== undefined) await driver.manage().setTimeouts({ pageLoad });
    }
  };
  return {
    supports: ({ kind, value }) =>
      kind === 'role' ? selectorOfRole(value) !== undefined : KINDS.includes(kind),
    async find(path, includesHidden) {
      let found: readonly WebElement[] = [];
      for (const [index, strategy] of path.entries()) {
        if (index > 0 && found.length === 0) break;
        found = await findOne(found[0], strategy, includesHidden || index < path.length - 1);
      }
      return found;
    },
    isVisible: (element) => element.isDisplayed(),
    isEnabled: (element) =>
      driver.executeScript(
        `return !arguments[0].matches(':disabled, [aria-disabled=true]');`,
        element,
      ),
    tap: (element, timeoutMs) => acting(timeoutMs, () => element.click()),
    fill: (element, text, timeoutMs) =>
      acting(timeoutMs, async () => {
        // By keys, since `clear` sends no input event, and a framework would keep the old text.
        const select = `const [one] = arguments; one.focus(); one.select ? one.select() : getSelection().selectAllChildren(one);`;
        await driver.executeScript(select, element);
        await element.sendKeys(text || BACKSPACE);
      }),
    read: (element) =>
      driver.executeScript(
        `const [one] = arguments; return one.matches('input, textarea, select') ? one.value : one.innerText.trim();`,
        element,
      ),
    navigate: (url, timeoutMs) =>
      acting(timeoutMs, async () => {
        await driver.get(url);
        if (await inPage(`return ${IS_LOST};`)) throw new Error('The page could not be loaded.');
      }),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    network: () =>
      inPage<Network>(
        `return { pending: requests.pending.size, failed: requests.failed + Number(${IS_LOST}) };`,
      ),
    faultOf(error) {
      const said = `${error instanceof Error ? error.name : ''}: ${messageOf(error)}`;
      return FAULTS.find(([signs]) => signs.test(said))?.[1] ?? 'invalid';
    },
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
