// The example shop, with `sentiness/e2e` from the tarball, in the gate.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, IS_CI, packageFolder, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { REPOSITORY_ROOT, sentiness } from '../support/cli.js';
import { CONFIG, startBranch } from '../support/projects.js';
import { installTarball } from '../support/tarball.js';

const EXAMPLE = join(REPOSITORY_ROOT, 'examples/shop');
const PEERS = ['@playwright/test', 'selenium-webdriver', 'typescript', '@types/node'];
const NAMELESS = [' aria-label="Log in"', ''] as const;

function shop(checks = {}) {
  const names = readdirSync(EXAMPLE).filter((name) => name.includes('.'));
  const project = new TestProject({
    ...Object.fromEntries(names.map((name) => [name, readFileSync(join(EXAMPLE, name))])),
    '.gitignore': 'node_modules\ntest-results\npackage-lock.json\n',
    'package.json': { scripts: { test: 'node --test selenium.test.mjs' } },
    [CONFIG]: { checks },
  });
  installTarball(project);
  return project.install(
    Object.fromEntries(PEERS.map((name) => [name, packageFolder(name, import.meta.url)])),
  );
}

const findingsOf = ({ report }) => report.checks[0].findings;
const run = (project, ...args) =>
  execFileSync(process.execPath, args, { cwd: project.root, env: cleanEnv(), encoding: 'utf8' });
const lineOf = (project, name) =>
  project
    .read('log-in.mjs')
    .split('\n')
    .findIndex((line) => line.includes(name)) + 1;

describe.skipIf(!CHROMIUM && !IS_CI)('the shop', { timeout: 600_000 }, () => {
  it('runs one flow on both drivers, with one command', () => {
    expect(run(shop(), 'run.mjs')).toContain('4 runs: 2 business-outcome, 2 healthy');
  });

  it('gives a TypeScript test in a CommonJS project its types and its session', () => {
    const project = shop()
      .remove('playwright.spec.mjs')
      .replace('playwright.config.mjs', '*.spec.mjs', '*.spec.ts');
    project.write({
      'typed.spec.ts': `import { businessFailure, expect, locator, ok, test } from 'sentiness/e2e/playwright';
        test('types', async ({ session, page }) => {
          await page.setContent('<h1>Hello</h1>');
          const title = locator('title', [{ kind: 'role', value: 'heading' }]);
          const result = await session.flow('read', async () => (await session.action.read(title)) ? ok(1) : businessFailure('EMPTY'));
          const told: number | 'EMPTY' = result.status === 'success' ? result.data : result.reason;
          expect([told, title.definedAt?.line]).toEqual([1, 4]);
        });`,
    });
    run(
      project,
      'node_modules/typescript/bin/tsc',
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      'typed.spec.ts',
    );
    const report = run(project, 'node_modules/@playwright/test/cli.js', 'test', '--reporter=json');
    expect(report).toMatch(/"name": "telemetry".*\.jsonl".*"expected": 1/s);
  });

  it("reports a button that loses its name though Playwright's tests pass, until it is debt", async () => {
    const project = startBranch(shop({ playwright: {} })).replace('page.html', ...NAMELESS);
    const check = () => sentiness(project, ['check', '--checks=playwright']);
    expect(findingsOf(await check())).toMatchObject([
      {
        ruleId: 'locator-drift',
        severity: 'warning',
        location: { file: 'log-in.mjs', startLine: lineOf(project, 'login.submit') },
        message:
          'login.submit needed its fallback: role button "Log in" missed, and css ".submit" found it.',
      },
    ]);
    await sentiness(project, ['baseline', 'init']);
    project.write({ 'log-in.mjs': `// Moved down.\n${project.read('log-in.mjs')}` });
    project.replace('page.html', "one('#account').hidden = false", '');
    // By its error text alone, an element that is not found would be taken for drift.
    expect(findingsOf(await check())).toMatchObject([
      { ruleId: 'metric-regression' },
      { ruleId: 'playwright-test-failed', triage: { class: 'real-bug' } },
    ]);
  });

  it('does the same for Selenium through the tests check, where the base says what is old', async () => {
    const project = startBranch(shop({ tests: {} }).replace('page.html', ...NAMELESS));
    project
      .replace('page.html', '>Email<', '>E-mail<')
      .replace('page.html', 'cents / 100', 'cents / 10');
    const result = await sentiness(project, ['check', '--diff']);
    expect(result.report.checks[0].old).toBe(1);
    expect(findingsOf(result)).toMatchObject([
      {
        ruleId: 'test-failed',
        location: { file: 'selenium.test.mjs' },
        triage: { class: 'real-bug' },
      },
      {
        ruleId: 'locator-drift',
        location: { file: 'log-in.mjs', startLine: lineOf(project, 'login.email') },
      },
    ]);
    expect((await sentiness(project, ['analyze', '.sentiness/runs'])).json.drifting).toHaveLength(
      2,
    );
  });
});
