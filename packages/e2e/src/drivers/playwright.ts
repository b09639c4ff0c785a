import type { Locator, Page, Request, Response } from '@playwright/test';
import { messageOf } from '@sentiness/kit';
import { type Browser, type Fault, GATEWAY_STATUSES } from '../session/browser.js';
import type { Driver } from '../session/contracts.js';
import type { LocatorStrategy } from '../session/locator.js';
import { defineDriver } from '../session/session.js';
import type { Network } from '../session/telemetry.js';

type Query = (scope: Page | Locator, strategy: LocatorStrategy, includeHidden: boolean) => Locator;

const EXACT = { exact: true };
// Only for an element that has gone since it was found.
const GLANCE = { timeout: 1000 };

const QUERIES: ReadonlyMap<string, Query> = new Map<string, Query>([
  // Playwright's type lists the roles, but it takes any, and then matches nothing.
  [
    'role',
    (scope, { value, name }, includeHidden) =>
      Reflect.apply(scope.getByRole, scope, [value, { ...EXACT, name, includeHidden }]),
  ],
  // To Playwright, the options of a list that stands in its label are part of that label.
  [
    'label',
    (scope, { value }) =>
      scope
        .getByLabel(value, EXACT)
        .or(
          scope.getByRole('combobox', { ...EXACT, name: value }).and(scope.locator('label select')),
        ),
  ],
  ['text', (scope, { value }) => scope.getByText(value, EXACT)],
  ['placeholder', (scope, { value }) => scope.getByPlaceholder(value, EXACT)],
  ['altText', (scope, { value }) => scope.getByAltText(value, EXACT)],
  ['title', (scope, { value }) => scope.getByTitle(value, EXACT)],
  ['testid', (scope, { value }) => scope.getByTestId(value)],
  ['css', (scope, { value }) => scope.locator(`css=${value}`)],
  ['xpath', (scope, { value }) => scope.locator(`xpath=${value}`)],
]);

const FAULTS: readonly (readonly [RegExp, Fault])[] = [
  [/^locator\.isEnabled: Timeout|context was destroyed|not attached to the DOM/, 'transient'],
  [/^[\w.]+: Timeout \d/, 'timeout'],
  [
    /net::ERR_|NS_ERROR_|Could not connect|has been closed|crashed|Test ended|A gateway answered/,
    'session',
  ],
];

/** What became of the requests that the page's script or forms made. */
class Requests {
  readonly #page: Page;
  readonly #pending = new Set<Request>();
  #failed = 0;

  constructor(page: Page) {
    this.#page = page;
    this.#listen('on');
  }

  get network(): Network {
    return { pending: this.#pending.size, failed: this.#failed };
  }

  /** Gives the function that forgets the requests made until now, and none that follow. */
  mark(): () => void {
    const [pending, failed] = [[...this.#pending], this.#failed];
    return () => {
      for (const request of pending) this.#pending.delete(request);
      this.#failed -= failed;
    };
  }

  release(): void {
    this.#listen('off');
  }

  #listen(method: 'on' | 'off'): void {
    this.#page[method]('request', this.#onRequest);
    this.#page[method]('response', this.#onResponse);
    this.#page[method]('requestfailed', this.#onFailure);
  }

  readonly #onRequest = (request: Request): void => {
    const isOwn = request.isNavigationRequest()
      ? request.frame() === this.#page.mainFrame()
      : new URL(request.url()).hostname === new URL(this.#page.url()).hostname;
    if (isOwn && /^(document|script|fetch|xhr)$/.test(request.resourceType()))
      this.#pending.add(request);
  };

  readonly #onResponse = (response: Response): void => {
    // A body that the page never reads is never finished, so the headers count as the answer.
    if (this.#pending.delete(response.request()) && GATEWAY_STATUSES.includes(response.status()))
      this.#failed += 1;
  };

  readonly #onFailure = (request: Request): void => {
    // The page itself may call a request off.
    const hasFailed = !/^$|abort|cancel/i.test(request.failure()?.errorText ?? '');
    if (this.#pending.delete(request) && hasFailed) this.#failed += 1;
  };
}

function browserOn(page: Page): Browser<Locator> {
  const requests = new Requests(page);
  return {
    supports: ({ kind }) => QUERIES.has(kind),
    async find(path, includesHidden) {
      let found: Locator | undefined;
      for (const strategy of path)
        found = QUERIES.get(strategy.kind)?.(found ?? page, strategy, includesHidden);
      return found?.all() ?? [];
    },
    isVisible: (element) => element.isVisible(),
    isEnabled: (element) => element.isEnabled(GLANCE),
    async tap(element, timeout) {
      const forget = requests.mark();
      await element.click({ timeout });
      forget();
    },
    fill: (element, text, timeout) => element.fill(text, { timeout }),
    async read(element, timeout) {
      const isField = await element.evaluate(
        (one) => one.matches('input, textarea, select'),
        undefined,
        { timeout },
      );
      return isField
        ? element.inputValue({ timeout })
        : (await element.innerText({ timeout })).trim();
    },
    async navigate(url, timeout) {
      requests.mark()();
      // The error page of a navigation that failed comes late, and gets in the way of the next.
      const response = await page.goto(url, { timeout }).catch(async (error: unknown) => {
        if (!messageOf(error).includes('interrupted by another navigation to "chrome-error:'))
          throw error;
        await page.waitForURL(({ protocol }) => protocol !== 'chrome-error:', { timeout });
        return page.goto(url, { timeout });
      });
      const status = response?.status() ?? 0;
      if (GATEWAY_STATUSES.includes(status)) throw new Error(`A gateway answered ${status}.`);
    },
    screenshot: () => page.screenshot(),
    network: async () => requests.network,
    faultOf: (error) => FAULTS.find(([signs]) => signs.test(messageOf(error)))?.[1] ?? 'invalid',
    release: () => requests.release(),
  };
}

function isPage(value: unknown): value is Page {
  return typeof value === 'object' && value !== null && 'getByRole' in value && 'goto' in value;
}

export const playwrightDriver: Driver = defineDriver({
  name: 'playwright',
  capabilities: ['navigation', 'dom', 'accessibilityTree', 'screenshot'],
  adopt: async ({ existingPage }) =>
    isPage(existingPage) ? browserOn(existingPage) : 'a Page as existingPage',
});
