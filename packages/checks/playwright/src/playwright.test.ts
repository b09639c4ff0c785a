import { existsSync } from 'node:fs';
import {
  changeSinceCommit,
  describeContract,
  IS_CI,
  OFFLINE_FLAGS,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { chromium, IMPORT, suite } from '../test/suite.js';
import check from './index.js';

const PASSES = "test('passes', () => expect(1).toBe(1));\n";
const FAILS = "test('fails', () => expect(5).toBe(6));\n";
const FLAKY = "test('wobbles', () => expect(test.info().retry).toBe(1));\n";

function byTitle({ findings }, pick) {
  return Object.fromEntries(
    findings.map((finding) => [/^"(.*?)"/.exec(finding.message)[1], pick(finding)]),
  );
}

describeContract('playwright', check, {
  clean: () => ({ project: suite(PASSES) }),
  dirty: () => ({ project: suite(PASSES + FAILS) }),
  expected: ['e2e/shop.spec.js:3 error playwright-test-failed'],
  broken: () => ({ project: suite(PASSES, {}, { 'playwright.config.mjs': 'export default {' }) }),
});

describe('outcomes', () => {
  it('tells failed, flaky, skipped and expected failures apart, in unchanged files too', async () => {
    const project = suite(
      `${PASSES}${FLAKY}test.skip('later', () => {});
test.fail('known', () => expect(1).toBe(2));
test.fail('fixed', () => {});`,
      { retries: 1 },
    ).commit();
    const change = changeSinceCommit(project.write({ 'src/cart.js': '' }));
    const result = await runCheck(check, project, { change, diffOnly: true });
    expect(summarize(result)).toEqual([
      'e2e/shop.spec.js:3 warning playwright-test-flaky',
      'e2e/shop.spec.js:6 error playwright-test-failed',
    ]);
    expect(byTitle(result, ({ triage }) => triage.class)).toEqual({
      wobbles: 'infra-flake',
      fixed: 'indeterminate',
    });
    expect(result.incompleteReason).toBeUndefined();
    expect(result.metrics).toEqual({
      testsExpected: 2,
      testsUnexpected: 1,
      testsFlaky: 1,
      testsSkipped: 1,
      passRate: 66.66,
    });
  });

  it('names a nested test once for each project, in any kind of file', async () => {
    const file = 'e2e/[id]/-é b.spec.ts';
    const spec = `\uFEFF${IMPORT}test.describe('cärt', () => {\n  ${FAILS}});\n`;
    const projects = [{ name: 'desktop' }, { name: 'phone' }];
    const project = suite(PASSES, { projects }, { [file]: spec.replaceAll('\n', '\r\n') });
    const { findings } = await runCheck(check, project);
    const cause = 'Error: expect(received).toBe(expected) // Object.is equality';
    expect(findings.map(({ message }) => message)).toEqual([
      `"cärt › fails" failed on desktop: ${cause}; Expected: 6; Received: 5`,
      `"cärt › fails" failed on phone: ${cause}; Expected: 6; Received: 5`,
    ]);
    expect(findings[0].location).toMatchObject({ file, startLine: 3, startColumn: 3 });
    expect(findings[0].fingerprint).not.toBe(findings[1].fingerprint);
  });

  it('blocks on a flaky test when the project says so', async () => {
    const result = await runCheck(check, suite(FLAKY, { retries: 1, failOnFlakyTests: true }));
    expect(summarize(result)).toEqual(['e2e/shop.spec.js:2 error playwright-test-flaky']);
  });

  it('fails on a missing snapshot, and does not write it', async () => {
    const project = suite("test('matches', () => expect('a').toMatchSnapshot());");
    const files = project.list();
    const result = await runCheck(check, project);
    expect(summarize(result)).toEqual(['e2e/shop.spec.js:2 error playwright-test-failed']);
    expect(result.findings[0].message).not.toContain(project.root);
    expect(project.list()).toEqual(files);
  });

  it('is incomplete when a failure kept other tests from running', async () => {
    const serial = "test.describe.configure({ mode: 'serial' });\n";
    const result = await runCheck(check, suite(serial + FAILS + PASSES));
    expect(summarize(result)).toEqual(['e2e/shop.spec.js:3 error playwright-test-failed']);
    expect(result.incompleteReason).toContain('1 of 2 tests did not run, such as "passes"');
    expect(result.metrics).toBeUndefined();
  });

  it('skips a project with no config, unless one is named', async () => {
    const project = suite(PASSES).move('playwright.config.mjs', 'browser.config.mjs');
    expect(await runCheck(check, project)).toMatchObject({ status: 'skipped' });
    const checkConfig = { extraArgs: ['--config', 'browser.config.mjs'] };
    expect(await runCheck(check, project, { checkConfig })).toMatchObject({ status: 'ok' });
  });
});

describe('a run that proves nothing', () => {
  it.each([
    ['a focused test', `${FAILS}test.only('one', () => {});`, [], /focused with '\.only'/],
    ['no tests', '', [], /No tests found/],
    ['--pass-with-no-tests', '', ['--pass-with-no-tests'], /ran no test/],
    ['only skipped tests', "test.skip('later', () => {});", [], /ran no test/],
    ['a spec that does not load', `import './gone.js';\n${PASSES}`, [], /gone\.js/],
    ['an unknown project', PASSES, ['--project', 'tv'], /"tv" not found/],
  ])('is an error with %s', async (_, spec, extraArgs, message) => {
    const result = await runCheck(check, suite(spec), { checkConfig: { extraArgs } });
    expect(result).toMatchObject({ status: 'error', errorMessage: expect.stringMatching(message) });
  });

  it('is an error with a server that does not start', async () => {
    const config = "export default { webServer: { command: 'exit 3', wait: { stdout: /up/ } } };";
    const result = await runCheck(check, suite(PASSES, {}, { 'playwright.config.mjs': config }));
    expect(result.errorMessage).toContain('config.webServer was not able to start');
  });
});

describe('triage', () => {
  it('blames a missing browser on the infrastructure, and still blocks', async () => {
    const use = { launchOptions: { executablePath: 'no-such-browser' } };
    const result = await runCheck(check, suite("test('opens', ({ page }) => {});", { use }));
    expect(summarize(result)).toEqual(['e2e/shop.spec.js:2 error playwright-test-failed']);
    expect(result.findings[0].triage).toEqual({
      class: 'infra-flake',
      evidence: [expect.any(String), expect.stringContaining('browserType.launch:')],
    });
  });

  it("does not take words in a test's source for Playwright's", async () => {
    const spec = "test('throws', () => {\n// strict mode violation:\nthrow new Error('No');\n});";
    const { findings } = await runCheck(check, suite(spec));
    expect(findings[0].triage).toEqual({
      class: 'indeterminate',
      evidence: ['No rule fits this failure.', 'Error: No'],
    });
  });
});

describe.skipIf(chromium === undefined && !IS_CI)('in Chromium, found on the PATH', () => {
  function browserSuite(spec, use = {}, files = {}) {
    expect(chromium, 'Install chromium, and put it on the PATH').toBeDefined();
    const launchOptions = { executablePath: chromium, args: OFFLINE_FLAGS };
    return suite(spec, { timeout: 120_000, use: { launchOptions, ...use } }, files);
  }

  it('classes each kind of failure, and blocks on all of them', async () => {
    const project = browserSuite(`import { once } from 'node:events';
import { createServer } from 'node:http';
// Allows more and more time, until the error shows that Playwright got to look at the page.
async function failWith(sign, attempt, timeout = 200) {
  await attempt({ timeout }).catch((error) => {
    if (error.message.includes(sign)) throw error;
    return failWith(sign, attempt, timeout * 2);
  });
}
test.beforeEach(({ page }) =>
  page.setContent('<h1>5</h1><p>a</p><p>b</p><button disabled>Pay</button>'));
test('wrong text', ({ page }) =>
  failWith('resolved to', (soon) => expect(page.locator('h1')).toHaveText('6', soon)));
test('ambiguous', ({ page }) => page.locator('p').click());
test('not found', ({ page }) =>
  failWith('not found', (soon) => expect(page.locator('#gone')).toBeVisible(soon)));
test('none counted', ({ page }) =>
  failWith('resolved to', (soon) => expect(page.locator('li')).toHaveCount(2, soon)));
test('disabled', ({ page }) =>
  failWith('not enabled', (soon) => page.getByRole('button').click(soon)));
test('out of time', async ({ page }) => {
  const click = page.getByText('Gone').click();
  await page.locator('h1').waitFor();
  test.setTimeout(1);
  await click;
});
test('closed', async ({ page }) => {
  await page.close();
  await page.title();
});
test('server down', async ({ page }) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  await page.goto('http://127.0.0.1:' + port);
});`);
    const result = await runCheck(check, project);
    expect(byTitle(result, ({ severity, triage }) => `${severity} ${triage.class}`)).toEqual({
      'wrong text': 'error real-bug',
      ambiguous: 'error selector-drift',
      'not found': 'error selector-drift',
      'none counted': 'error indeterminate',
      disabled: 'error indeterminate',
      'out of time': 'error selector-drift',
      closed: 'error infra-flake',
      'server down': 'error infra-flake',
    });
    expect(byTitle(result, ({ triage }) => triage.evidence)['wrong text']).toEqual([
      'The element was found, in another state than expected.',
      'Expected: "6"',
      'Received: "5"',
      expect.stringContaining('locator resolved to <h1>5</h1>'),
    ]);
  });

  it('keeps screenshots and traces with the artifacts, and names them from the real root', async () => {
    const copy = browserSuite(
      `test('shows', async ({ page }) => {
  await page.setContent('<h1>5</h1>');
  await test.info().attach('logo', { body: 'inline', contentType: 'image/png' });
  test.info().attachments.push({ name: 'design', contentType: 'image/svg+xml', path: require.resolve('./design.svg') });
  expect(await page.textContent('h1')).toBe('6');
});`,
      { screenshot: 'only-on-failure', trace: 'retain-on-failure' },
      { 'e2e/design.svg': '<svg/>' },
    );
    const real = new TestProject({ 'run/other.txt': 'kept', 'e2e/design.svg': '<svg/>' });
    const scratch = new TestProject().root;
    const folders = { scratch: async () => scratch, artifacts: async () => real.path('run') };
    const { findings } = await runCheck(check, copy, { projectRoot: real.root, folders });
    expect(findings[0].references).toEqual([
      'e2e/design.svg',
      expect.stringMatching(/^run\/.*\.png$/),
      expect.stringMatching(/^run\/.*\/trace\.zip$/),
    ]);
    expect(findings[0].references.filter((path) => !existsSync(real.path(path)))).toEqual([]);
    expect(real.read('run/other.txt')).toBe('kept');
  });
});
