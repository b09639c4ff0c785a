// The figures of docs/browser-tests.md: how well failures are classed, and what telemetry costs.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { ok, withSession } from 'sentiness/e2e';
import { playwrightDriver } from 'sentiness/e2e/playwright';
import { OFFLINE, programCalled } from '../../examples/shop/browser.mjs';
import { logIn } from '../../examples/shop/log-in.mjs';
import { CUSTOMER, startShop } from '../../examples/shop/server.mjs';
import { CLI, holdTo, Project, print } from './project.mjs';
import { CHANGES } from './shop-changes.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TIMEOUT_MS = 2000;
const shopFile = (name) => fs.readFileSync(join(ROOT, 'examples/shop', name), 'utf8');

const CASES = Object.entries(CHANGES).flatMap(([group, { truth, cases }]) =>
  Object.entries(cases).map(([name, edits]) => ({ group, truth, name, edits })),
);

/** One test for each change. `body` has the changed shop as `shop`. */
const suite = (head, parameters, body) => `${head}
import { logIn } from './log-in.mjs';
import { CUSTOMER } from './0/server.mjs';
for (const [index, name] of ${JSON.stringify(CASES.map(({ name }) => name))}.entries()) {
  test(name, async (${parameters}) => {
    const shop = await (await import(\`./\${index}/server.mjs\`)).startShop();
    try { ${body} } finally { shop.stop(); }
  });
}`;

const SUITES = {
  'ranked.spec.mjs': suite(
    `import { expect, test } from 'sentiness/e2e/playwright';\ntest.use({ stepTimeoutMs: ${TIMEOUT_MS} });`,
    '{ session }',
    "expect((await logIn(session, shop.url, CUSTOMER)).data).toEqual({ balance: '12.50' });",
  ),
  // The same test as Playwright's own guide would have it, with each locator's best candidate.
  'plain.spec.mjs': suite(
    `import { expect, test } from '@playwright/test';\ntest.use({ actionTimeout: ${TIMEOUT_MS}, navigationTimeout: ${TIMEOUT_MS} });`,
    '{ page }',
    `await page.goto(shop.url);
    await page.getByLabel('Email', { exact: true }).fill(CUSTOMER.email);
    await page.getByLabel('Password', { exact: true }).fill(CUSTOMER.password);
    await page.getByRole('button', { name: 'Log in' }).click();
    await expect(page.getByRole('heading', { name: 'Your account' })).toBeVisible({ timeout: ${TIMEOUT_MS} });
    await expect(page.getByLabel('Balance')).toHaveText('12.50', { timeout: ${TIMEOUT_MS} });`,
  ),
  'selenium.mjs': suite(
    `import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { seleniumDriver, withSession } from 'sentiness/e2e/selenium';
import { startSelenium } from './browser.mjs';
const browser = await startSelenium();
await browser.get('about:blank');
after(() => browser.quit());`,
    '',
    `const config = { existingSession: browser, name, defaultTimeoutMs: ${TIMEOUT_MS}, telemetryFolder: 'selenium' };
    await withSession(seleniumDriver, config, async (session) =>
      assert.deepEqual((await logIn(session, shop.url, CUSTOMER)).data, { balance: '12.50' }));`,
  ),
};

function changedShops() {
  const files = {};
  for (const [index, { name, edits }] of CASES.entries()) {
    for (const file of ['page.html', 'server.mjs']) files[`${index}/${file}`] = shopFile(file);
    for (const [file, before, after] of edits) {
      const path = `${index}/${file}`;
      if (!files[path].includes(before)) throw new Error(`"${name}" no longer fits ${file}.`);
      files[path] = files[path].replace(before, after);
    }
  }
  return files;
}

function makeProject() {
  const workshop = fs.mkdtempSync(join(tmpdir(), 'bench-'));
  process.on('exit', () => fs.rmSync(workshop, { recursive: true, force: true }));
  fs.mkdirSync(join(workshop, 'node_modules/@playwright'), { recursive: true });
  fs.symlinkSync(ROOT, join(workshop, 'node_modules/sentiness'), 'junction');
  for (const name of ['@playwright/test', 'selenium-webdriver'])
    fs.symlinkSync(
      join(ROOT, 'node_modules', name),
      join(workshop, 'node_modules', name),
      'junction',
    );
  const kept = ['log-in.mjs', 'browser.mjs', 'playwright.config.mjs'].map((name) => [
    name,
    shopFile(name),
  ]);
  return new Project(workshop, 'playwright').write({
    ...Object.fromEntries(kept),
    ...changedShops(),
    ...SUITES,
  });
}

function classify(project) {
  const json = (args) => JSON.parse(project.node([CLI, ...args], [0, 1]).stdout);
  const byTelemetry = (folder) => {
    const { runs } = json(['analyze', folder]);
    return (name) => runs.find((run) => run.name.split(' › ').at(-1) === name).class;
  };
  const { findings } = json(['check', '--checks=playwright', '--uncut']).checks[0];
  project.node(['--test', 'selenium.mjs'], 1);
  const plain = findings.filter(({ location }) => location.file === 'plain.spec.mjs');
  return {
    Playwright: byTelemetry('.sentiness/runs'),
    Selenium: byTelemetry('selenium'),
    'Error text': (name) =>
      plain.find(({ message }) => message.startsWith(`"${name}"`))?.triage.class ?? 'healthy',
  };
}

function printTable(classers) {
  print(`| Change | Cases | ${Object.keys(classers).join(' | ')} |`);
  for (const [group, { truth, cases }] of Object.entries(CHANGES)) {
    const names = Object.keys(cases);
    const right = Object.values(classers).map(
      (classOf) => names.filter((name) => classOf(name) === truth).length,
    );
    print(`| ${group} | ${names.length} | ${right.join(' | ')} |`);
  }
  for (const [by, classOf] of Object.entries(classers)) {
    for (const { name, truth } of CASES.filter((one) => classOf(one.name) !== one.truth)) {
      print(`${by}: "${name}" is ${truth}, and was classed ${classOf(name)}.`);
      const isExcused = !['real-bug', 'indeterminate', 'infra-flake'].includes(classOf(name));
      if (by !== 'Error text' && truth === 'real-bug' && isExcused) process.exitCode = 1;
    }
  }
}

/** Two runs of a browser differ by more than the limit, so the recording is also timed by itself. */
async function measureOverhead(project) {
  const browser = await chromium.launch({
    executablePath: programCalled('chromium'),
    args: OFFLINE,
  });
  const [shop, existingPage] = [await startShop(), await browser.newPage()];
  const toFile = { existingPage, telemetryFolder: project.path('timed') };
  const time = async (config, work) => {
    const started = performance.now();
    await withSession(playwrightDriver, config, work);
    return performance.now() - started;
  };
  const flow = (session) => logIn(session, shop.url, CUSTOMER);
  const events = [];
  await time({ existingPage, sink: { emit: (event) => events.push(event) } }, flow);
  const pairs = [];
  while (pairs.length < 41)
    pairs.push([
      await time(toFile, flow),
      await time({ existingPage, sink: { emit: () => undefined } }, flow),
    ]);
  const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
  const eachMs =
    (await time(toFile, async (session) => {
      for (let count = 0; count < 1000; count += 1)
        await session.flow('idle', async () => ok(count));
    })) / 1000;
  const share = (events.length * eachMs) / median(pairs.map(([ms]) => ms));
  print(
    `A flow with its file, against one without: ${median(pairs.map(([a, b]) => a / b)).toFixed(2)}`,
  );
  print(
    `Recording its ${events.length} events: ${(100 * share).toFixed(2)}% of ${median(pairs.map(([ms]) => ms)).toFixed(0)} ms (limit 5%)`,
  );
  if (share > 0.05) process.exitCode = 1;
  shop.stop();
  await browser.close();
  return events;
}

function measureAnalysis(project, events) {
  const lines = events.map((event) => `${JSON.stringify(event)}\n`);
  const thousand = Array.from({ length: 1000 }, (_, index) => lines[index % lines.length]).join('');
  const analysisOf = (thousands) => {
    const file = project.path(`${thousands}k.jsonl`);
    for (let count = 0; count < thousands; count += 1) fs.appendFileSync(file, thousand);
    return () => project.node([CLI, 'analyze', file]).milliseconds;
  };
  holdTo(12, 'Analysing 1,000,000 events, against 100,000', analysisOf(1000), analysisOf(100), 3);
}

const project = makeProject();
project.write({ 'sentiness.config.json': JSON.stringify({ checks: { playwright: {} } }) });
printTable(classify(project));
measureAnalysis(project, await measureOverhead(project));
