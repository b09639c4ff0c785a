// `sentiness ui` from the tarball, in Chromium. Each screen's picture is left in `screenshots/`.
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cleanEnv, IS_CI, TestProject, temporaryFolder } from '@sentiness/test-utils';
import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CHROMIUM, launchBrowser } from '../support/browser.js';
import { REPOSITORY_ROOT, sentiness, startCli } from '../support/cli.js';
import { hasEnded, until } from '../support/held-tool.js';
import { runJob } from '../support/jobs.js';
import { adopt, BASELINE, biomeProject, CONFIG, NEW_BUG } from '../support/projects.js';
import { check, findings, reportOf, times } from '../support/reports.js';
import {
  DISCOUNT,
  NO_LOWER_BOUND,
  PRICING,
  pricingLibrary,
  ReviewedShop,
  STALE_CALL,
  TILL,
  WRONG_RATE,
  WRONG_SUM,
} from '../support/review.js';
import { installTarball } from '../support/tarball.js';
import { RUN_FILES } from '../support/telemetry.js';

const MARKUP = '<img/src=x/onerror=alert(1)>';

let browser: Browser;

async function openPage(project, colorScheme, { flags = ['--no-open'], env = {} } = {}) {
  const cli = installTarball(new TestProject({ 'package.json': {} }));
  const { child, result } = startCli(project, ['ui', ...flags], {
    cli,
    env: { XDG_DATA_HOME: temporaryFolder(), ...env },
  });
  const { url } = JSON.parse((await once(child.stdout, 'data'))[0]);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({
    colorScheme,
    permissions,
    viewport: { width: 1280, height: 900 },
  });
  context.setDefaultTimeout(60_000);
  const strays = [];
  context.on(
    'request',
    (request) => request.url().startsWith(new URL(url).origin) || strays.push(request.url()),
  );
  context.on('weberror', (error) => strays.push(error.error().stack));
  context.on('dialog', (dialog) => strays.push(dialog.message()));
  context.on(
    'console',
    (message) => /Content Security/.test(message.text()) && strays.push(message.text()),
  );
  const stop = () => {
    child.kill('SIGINT');
    return result;
  };
  onTestFinished(async () => {
    await context.close();
    await stop();
    expect(strays).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);

  /** Once `text` shows: no serious fault by axe, nothing wider than the window, and a picture. */
  const see = async (name, text, { isLoading = false } = {}) => {
    await page.getByText(text).first().waitFor();
    if (!isLoading) await page.waitForFunction(() => !document.querySelector('.loading'));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'] }),
    );
    await page.screenshot({
      path: join(REPOSITORY_ROOT, `screenshots/${name}-${colorScheme}.png`),
      fullPage: true,
    });
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      name,
    ).toEqual([]);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      name,
    ).toBe(true);
  };
  const click = (name, role = 'button') =>
    page.getByRole(role, { name, exact: true }).first().click();
  const go = (name) => click(name, 'link');
  const enter = () => page.locator('main li a').first().click();
  return { page, context, url, see, click, go, enter, stop };
}

describe.skipIf(!CHROMIUM && !IS_CI)('the local page', { timeout: 600_000 }, () => {
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  describe.each(['light', 'dark'])('in the %s theme', (theme) => {
    it('takes a branch from its preflight to its report', async () => {
      const library = pricingLibrary();
      const shop = new ReviewedShop({}, { 'src/till.js': TILL }).leaveBranch();
      const { project, reviewer } = shop;
      const found = { findings: [WRONG_SUM, STALE_CALL, NO_LOWER_BOUND, WRONG_RATE] };
      reviewer.replies({ hangs: true }, { stderr: 'rate limit', exitCode: 1 }, { stdout: found });
      const { page, context, see, click, go, enter } = await openPage(project, theme);
      await see('projects', 'this one');
      expect(page.url()).not.toContain('token');
      await enter();
      await see('project-empty', 'Nothing has been reviewed yet');
      await page.getByLabel('Package').fill(PRICING);
      await page.getByLabel('Its folder or git URL').fill(library.root);
      await click('Link');
      await page.getByRole('button', { name: `Unlink ${PRICING}` }).waitFor();

      await go('Review work');
      const link = page.getByLabel(`Include ${PRICING}`);
      expect(await link.isChecked()).toBe(false);
      await link.check();
      await see('new-review', '2 uses in the project');
      expect(await page.getByLabel(`Branch of ${PRICING}`).inputValue()).toBe('refs/heads/work');
      expect(await page.getByRole('region', { name: 'Preflight' }).innerText()).toContain(
        reviewer.path,
      );
      expect(reviewer.calls).toEqual([]);

      await click('Start review');
      await see('running', '0 of 2 hunks reviewed');
      const other = await context.newPage();
      await other.goto(page.url());
      await other.getByText('0 of 2 hunks reviewed').waitFor();
      await other.close();
      await until(() => reviewer.calls.length === 1);
      await click('Cancel');
      await see('stopped', 'stopped before its end');
      await click('Resume');
      await see('paused', 'at its rate or usage limit');
      expect(await page.getByText('found nothing').count()).toBe(0);
      await click('Resume');
      await see('queue', '0 of 4 decided');

      const selected = page.getByRole('article');
      const press = async (keys, shown) => {
        for (const key of keys) await page.keyboard.press(key);
        await selected.getByText(shown).first().waitFor();
      };
      await page.locator('h1').click();
      await press('G', '4 of 4');
      await press('gg', '1 of 4');
      await press('jjk', '2 of 4');
      await press('k', 'RangeError');
      await page.keyboard.press('Enter');
      await expect
        .poll(() => selected.locator('.line').allInnerTexts())
        .toEqual([DISCOUNT.split('\n')[2]]);
      await press(['Enter', 'c'], '2 of 4');
      await press(['d', 'Enter', 'Escape', 'c'], '3 of 4');
      await press('d', '3 of 4');
      await page.keyboard.type('Just one currency, checked by the caller');
      await see('queue-dismissing', '2 of 4 decided');
      await press(['Enter'], '4 of 4');
      await page.locator('li [aria-current]:focus').waitFor();
      expect(await page.getByRole('button', { name: 'Complete review' }).isDisabled()).toBe(true);

      const undecided = async () => (await shop.review('triage')).json.undecided;
      await until(async () => (await undecided()).length === 1);
      await shop.review('dismiss', (await undecided())[0].id, '--reason=Said in the terminal');
      await page.getByText('Said in the terminal').waitFor();
      await click('Complete review');
      await click('Copy');
      await page.getByText('Copied.').waitFor();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      expect(copied).toMatch(/2 confirmed, 2 dismissed.*Just one currency, checked by the caller/s);
      await click('Export');
      await see('report', 'Saved as');
      const exported = (await page.getByText('Saved as').innerText()).replace('Saved as ', '');

      project.git('merge', '-q', 'work');
      await go('Overview');
      await see('project', 'against main');
      expect(await page.getByRole('list', { name: 'Reviews' }).innerText()).toMatch(
        /complete\s+merged/,
      );
      await go('work');
      await click('Delete review…');
      await click('Delete review');
      await page.getByText('Nothing has been reviewed yet').waitFor();
      expect(readFileSync(exported, 'utf8')).toBe(copied);
    });

    it('edits rules and settings, and adds and removes a project', async () => {
      const { project } = new ReviewedShop();
      project.write({ [CONFIG]: `// Ours\n${project.read(CONFIG)}` });
      const { page, see, click, go, enter } = await openPage(project, theme);
      await enter();
      await go('Rules');
      const money =
        'Amounts are in cents.\n\n## MONEY-1: Round once, at the end\n\nRounding each line makes a total drift.\n';
      const file = { name: 'money.md', mimeType: 'text/markdown', buffer: Buffer.from(money) };
      await page.getByLabel('Import a Markdown file').setInputFiles(file);
      await click('design', 'switch');
      await page.getByRole('switch', { name: 'design', checked: false }).waitFor();
      const saving = page.waitForEvent('download');
      await click('Export money.md');
      expect(readFileSync(await (await saving).path(), 'utf8')).toBe(money);
      await page.getByLabel('Import a Markdown file').setInputFiles(file);
      await see('rules', 'There is already');

      await go('Settings');
      await page.getByLabel('Calls in one run').fill('-1');
      await click('Save');
      await see('settings', 'checks.review.maxCalls');
      await page.getByLabel('Calls in one run').fill('7');
      await page.getByLabel('Warnings block').selectOption('Yes');
      await click('Save');
      await page.getByText('Saved.').waitFor();
      expect(project.read(CONFIG)).toMatch(
        /^\/\/ Ours\n.*"command".*"design": false.*"maxCalls": 7.*"warningsAreErrors": true/s,
      );

      await go('Sentiness');
      await page.getByLabel('Folder or git URL').fill('nowhere');
      await click('Add');
      await see('projects-error', 'There is no folder');
      await page.getByLabel('Folder or git URL').fill(pathToFileURL(pricingLibrary().root).href);
      await click('Add');
      await click('Fetch now');
      await page.getByText('Fetched').waitFor();
      await click('Remove project…');
      await see('project-clone', 'Its clone is deleted');
      await go('New review');
      await see('new-review-empty', 'No review backend is named');
      expect(await page.getByRole('button', { name: 'Start review' }).isDisabled()).toBe(true);
      await go('Gate');
      await see('gate-empty', 'No run is stored');
      await go('Overview');
      await click('Remove project…');
      await click('Remove project');
      await expect
        .poll(() => page.getByRole('list', { name: 'Projects' }).getByRole('link').count(), {
          timeout: 30_000,
        })
        .toBe(1);
    });

    it("shows the gate's runs, jobs and debt, and accepts a finding", async () => {
      const project = await adopt(biomeProject());
      await sentiness(project, ['check']);
      project.write({ 'src/renew.js': NEW_BUG });
      await runJob(project);
      const { page, see, click, go, enter, stop } = await openPage(project, theme);
      await enter();
      await go('Gate');
      await page.getByRole('list', { name: 'Jobs' }).getByRole('link').click();
      await see('job', 'src/renew.js');
      await page.goBack();
      await page.getByRole('list', { name: 'Runs' }).getByRole('link').first().click();
      await click('Accept…');
      await page.getByLabel('Why may it stay?').fill('Members may be null or undefined');
      await see('run-accepting', 'Accept this finding');
      await click('Accept');
      await see('run', `Accepted in ${BASELINE}`);
      expect((await sentiness(project, ['check'])).exitCode).toBe(0);
      await go('Gate');
      await see('gate', 'Members may be null or undefined');

      await go('Browser tests');
      await see('browser-tests-empty', 'There is no telemetry');
      project.write(RUN_FILES);
      await page.reload();
      await see('browser-tests', '1 real bug');

      await page.route('**/api/**', () => undefined);
      await go('Rules');
      await see('loading', 'Loading…', { isLoading: true });
      await page.unrouteAll();
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await see('no-token', 'Open the link that');
      await stop();
      await click('Try again');
      await see('unreachable', 'Sentiness did not answer');
    });
  });

  it('keeps long and hostile text as text, in a narrow window too', async () => {
    const shop = new ReviewedShop();
    const [long, name] = ['long'.repeat(50), `${MARKUP}--${'long'.repeat(30)}`];
    const code = `const shown = "${MARKUP}${long.repeat(20)}";`;
    shop.project
      .write({ [`src/${long}.js`]: `${code}\n` })
      .commit(`${MARKUP} ${long}`)
      .git('branch', '-m', name);
    shop.project.git('checkout', '-q', 'main');
    shop.project.write({ '.sentiness/review/long.md': `## LONG-1: ${long}\n${MARKUP}${long}` });
    shop.reviewer.answers([
      {
        ...WRONG_SUM,
        file: `src/${long}.js`,
        quote: 'const shown',
        rule: long,
        message: `${MARKUP} ${long.repeat(5)}`,
      },
    ]);
    const { page, see, click, go, enter } = await openPage(shop.project, 'light');
    await page.setViewportSize({ width: 420, height: 800 });
    await enter();
    await see('long-project', name);
    await go(`Review ${name}`);
    await see('long-new-review', '1 hunk');
    await click('Start review');
    await see('long-queue', 'const');
    expect(await page.locator('.hit').innerText()).toContain(MARKUP);
    await click('Confirm');
    await click('Complete review');
    await see('long-report', 'Export');
    await go('Rules');
    await see('long-rules', 'LONG-1');
    await go('Settings');
    await see('long-settings', 'Model review');
    expect(await page.locator('img').count()).toBe(0);
  });

  it('shows a page at a time of 10,000 findings and 500 branches', async () => {
    const shop = new ReviewedShop({ maxPromptChars: 12_000, maxCalls: 100 });
    const { project, reviewer } = shop;
    const lineOf = (file, n) => `use(${file}, ${n});`;
    project.remove('src/discount.js');
    for (const file of times(50, (n) => n + 10))
      project.write({ [`src/${file}.js`]: times(200, (n) => lineOf(file, n)).join('\n') });
    reviewer.answers(
      ...times(50, (n) => n + 10).map((file) =>
        times(200, (n) => ({ ...WRONG_SUM, file: `src/${file}.js`, quote: lineOf(file, n) })),
      ),
    );
    shop.leaveBranch();
    const commit = project.git('rev-parse', 'work');
    project.write({
      '.git/packed-refs': times(500, (n) => `${commit} refs/heads/topic/${n}\n`).join(''),
    });
    await shop.review('--head=work');
    const report = reportOf([check('lint', findings(10_000))]);
    project.write({ [`.sentiness/runs/${report.runId}/report`]: report });

    const { page, see, click, go, enter } = await openPage(project, 'dark');
    await enter();
    await see('many-branches', '1–25 of 502');
    await page.getByLabel('Filter branches').fill('topic/49');
    await expect
      .poll(() => page.getByRole('list', { name: 'Branches' }).getByRole('listitem').count(), {
        timeout: 30_000,
      })
      .toBe(11);
    await go('work');
    await page.getByText('0 of 10,000 decided').waitFor();
    for (const key of 'Gcc') await page.keyboard.press(key);
    await see('many-findings', '2 of 10,000 decided');
    expect(await page.getByRole('list', { name: 'Findings' }).getByRole('listitem').count()).toBe(
      50,
    );
    await until(async () => (await shop.review('triage')).json.undecided.length === 9998);

    await go('Gate');
    await page.getByRole('list', { name: 'Runs' }).getByRole('link').last().click();
    await page.getByText('Showing 25 of 10,000').waitFor();
    await click('Show more');
    await page.getByRole('searchbox').fill('src/9999.js');
    await page.getByText('Showing 1 of 1').waitFor();
  });

  it.runIf(process.platform === 'linux')(
    'opens a browser, and leaves no process behind at Ctrl-C',
    async () => {
      const shop = new ReviewedShop();
      shop.reviewer.replies({ hangs: true });
      const opener = new TestProject({ 'xdg-open': '#!/bin/sh\nprintf %s "$1" > "$0.url"\n' });
      chmodSync(opener.path('xdg-open'), 0o755);
      const env = { PATH: opener.root + delimiter + cleanEnv().PATH };
      const { url, click, go, enter, stop } = await openPage(shop.project, 'light', {
        flags: [],
        env,
      });
      await until(() => opener.exists('xdg-open.url') && opener.read('xdg-open.url') === url);
      await enter();
      await go('New review');
      await click('Start review');
      await until(() => shop.reviewer.calls.length === 1);
      expect(await stop()).toMatchObject({ exitCode: 0, stderr: '' });
      expect(shop.reviewer.calls[0].pids.map(hasEnded)).toEqual([true, true]);
    },
  );
});
