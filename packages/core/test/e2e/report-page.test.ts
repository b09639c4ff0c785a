import { pathToFileURL } from 'node:url';
import { IS_CI, TestProject } from '@sentiness/test-utils';
import fc from 'fast-check';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CHROMIUM, launchBrowser } from '../support/browser.js';
import { runCli } from '../support/cli.js';
import {
  check,
  failed,
  finding,
  findings,
  foreignText,
  reportOf,
  reportSaying,
} from '../support/reports.js';

const stored = (report) => ({ [`.sentiness/runs/${report.runId}/report.json`]: report });

describe.skipIf(!CHROMIUM && !IS_CI)('the page, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** Opens the page that the built CLI makes of `report`. It must load nothing, and log nothing. */
  async function open(report, { files = {}, ...options } = {}) {
    const project = new TestProject({ 'package.json': {}, ...stored(report), ...files });
    const { stderr } = await runCli(project, ['report', '--format=html', '--output=page.html']);
    const url = pathToFileURL(project.path('page.html')).href;
    const page = await browser.newPage({ offline: true, ...options });
    const events = [];
    page.on('request', (request) => events.push(request.url()));
    page.on('console', (message) => events.push(message.text()));
    page.on('pageerror', (error) => events.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(events).toEqual([url]);
    });
    await page.goto(url);
    const texts = (selector) => page.locator(selector).allInnerTexts();
    return { page, texts, stderr };
  }

  it('shows the verdict, counts, waivers, code, and a screenshot with its triage', async () => {
    const blank = await browser.newPage({ viewport: { width: 40, height: 30 } });
    const files = { 'shots/cart.png': await blank.screenshot() };
    await blank.close();
    const loose = finding({ frame: { startLine: 1, lines: ['{', '  if (a == 1)'] } });
    const broken = finding({
      checkId: 'tests',
      references: ['shots/cart.png', 'shots/trace.zip'],
      triage: { class: 'selector-drift', evidence: ['No such button'] },
    });
    const waivers = [
      { kind: 'metric', metric: 'lines', from: 2, to: 1, reason: 'Dropped a module' },
    ];
    const checks = [check('lint', [loose], { old: 1234, fixed: 5 }), check('tests', [broken])];
    const { page, texts } = await open(reportOf(checks, { waivers }), { files });
    expect(await texts('h1, .counts dd')).toEqual(['Blocked', '2', '5', '1,234', '1']);
    expect(await texts('.waivers q, mark, .advice, .references')).toEqual([
      'Dropped a module',
      '==',
      'Likely a changed selector No such button',
      'shots/trace.zip',
    ]);
    expect(await page.locator('.screenshots img').evaluate((img) => img.naturalWidth)).toBe(40);
  });

  it('plots debt and metrics over the earlier runs that can be compared', async () => {
    const day = (n, mode, old, lines) =>
      reportOf([check('lint', [], { old, metrics: { lines } })], {
        runId: `2026010${n}T000000000Z-abcdef`,
        context: { mode },
      });
    const files = {
      ...stored(day(1, 'full', 9, 70)),
      ...stored(day(2, 'diff', 1, 5)),
      ...stored({ runId: day(3, 'full', 0, 0).runId }),
      ...stored(day(4, 'full', 8, 72.5)),
    };
    const { texts, stderr } = await open(day(5, 'full', 6, 80), { files });
    expect(await texts('h1, .plot figcaption, .plot p')).toEqual([
      'Passed',
      ...['Debt · lint', '6 −3 over 3 runs'],
      ...['lint · lines', '80 +10 over 3 runs'],
    ]);
    expect(stderr).toContain('The history leaves out a run. The run 20260103T000000000Z-abcdef');
  });

  it('filters 5,000 findings by keyboard alone', async () => {
    const { page, texts } = await open(
      reportOf([
        check('lint', [...findings(4960), ...findings(30, { severity: 'warning', ruleId: 'any' })]),
        check('types', findings(10, { checkId: 'types', severity: 'warning', ruleId: 'TS1' })),
      ]),
    );
    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      const [status] = await texts('#count');
      const listed = await page.evaluate(
        () =>
          [...document.querySelectorAll('.finding')].filter((one) => one.checkVisibility()).length,
      );
      return `${status}: ${listed}`;
    };
    expect(await after()).toBe('Showing 25 of 5,000: 25');
    expect(await after('Tab', 'Space')).toBe('Showing 25 of 40: 25');
    expect(await after('Tab', 'Tab', 'End')).toBe('Showing 10 of 10: 10');
    expect(await after('Home', 'Tab', 'a')).toBe('Showing 25 of 30: 25');
    expect(await after('Tab', '2', '9', '.', 'Enter')).toBe('Showing 1 of 1: 1');
    expect(await after('x')).toBe('No finding matches: 0');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('Delete');
    await page.locator('#more').focus();
    expect(await after('Enter', 'Enter')).toBe('Showing 30 of 30: 30');
    expect(await texts('[open] > :focus code')).toEqual(['src/25.js:1']);
  });

  it('lists every finding without its script', async () => {
    const { page } = await open(reportOf([check('lint', findings(30))]), {
      javaScriptEnabled: false,
    });
    expect(await page.locator('.finding:visible').count()).toBe(30);
    expect(await page.locator('#filters').isVisible()).toBe(false);
  });

  it('fits a phone whatever is long, and follows the colour scheme', async () => {
    const { page } = await open(reportSaying('w'.repeat(300)), {
      viewport: { width: 320, height: 600 },
    });
    const clipped = await page.evaluate(() =>
      [...document.querySelectorAll('html, .card')]
        .filter((one) => one.scrollWidth > one.clientWidth)
        .map((one) => one.className || one.tagName),
    );
    expect(clipped).toEqual([]);
    const brightnessIn = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      return Number(/\d+/.exec(colour)[0]);
    };
    expect(await brightnessIn('light')).toBeGreaterThan(200);
    expect(await brightnessIn('dark')).toBeLessThan(50);
  });

  it("shows other people's markup as the text that it is", async () => {
    const samples = fc.sample(foreignText, { seed: 1, numRuns: 300 });
    const printable = samples.filter((text) => /^[ -~]+$/.test(text));
    const { page } = await open(reportOf(printable.map((text, n) => failed(`c${n}`, text))));
    expect(printable.length).toBeGreaterThan(50);
    expect(await page.locator('.notice .output').allTextContents()).toEqual(printable);
  });
});
