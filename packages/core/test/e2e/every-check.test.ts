import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as coverage from '@sentiness/check-coverage/test/shop';
import { total } from '@sentiness/check-jscpd/test/total';
import * as osv from '@sentiness/check-osv-scanner/test/database';
import * as playwright from '@sentiness/check-playwright/test/suite';
import * as semgrep from '@sentiness/check-semgrep/test/stand-in';
import * as stryker from '@sentiness/check-stryker/test/shop';
import { sampleProject } from '@sentiness/kit/lockfile-samples';
import {
  type Files,
  IS_CI,
  OFFLINE_FLAGS,
  packageFolder,
  TestProject,
} from '@sentiness/test-utils';
import { afterAll, describe, expect, it } from 'vitest';
import { type CliResult, runCli } from '../support/cli.js';
import {
  BASELINE,
  biomeConfig,
  CONFIG,
  LIBRARY,
  NEW_BUG,
  startBranch,
} from '../support/projects.js';
import { installTarball } from '../support/tarball.js';

const home = new TestProject({ 'package.json': {} }, mkdtempSync(join(tmpdir(), 'installed-')));
afterAll(() => rmSync(home.root, { recursive: true, force: true, maxRetries: 5 }));
let cli: string | undefined;

function packed(project: TestProject, args: string[], env = {}) {
  // Packing needs a running test, so the first one installs for all.
  cli ??= installTarball(home);
  return runCli(project, args, { cli, env });
}

/** A project with the tool that a check's own tests use. */
function withTool(id: string, tool: string, files: Files) {
  const inCheck = new URL(`../../../checks/${id}/package.json`, import.meta.url).href;
  return new TestProject({ 'package.json': { type: 'module' }, ...files }).install({
    [tool]: packageFolder(tool, inCheck),
  });
}

/** Commits the old debt under one check, and starts a branch. */
function gate(id: string, project: TestProject, options = {}) {
  const ignored = 'node_modules\ncoverage\n';
  return startBranch(
    project.write({ '.gitignore': ignored, [CONFIG]: { checks: { [id]: options } } }),
  );
}

/** A check that never runs on the base knows old debt from the baseline. */
async function recordDebt(project: TestProject, env = {}) {
  expect(await packed(project, ['baseline', 'init'], env)).toMatchObject({ exitCode: 0 });
  return project.commit();
}

function judge(project: TestProject, env = {}) {
  return packed(project, ['check', '--diff', '--tier=slow'], env);
}

function verdictOf(result: CliResult) {
  const { checks, notes } = result.report;
  expect(notes.join()).not.toContain('could not judge');
  expect(
    checks.flatMap(({ errorMessage, skipReason }) => errorMessage ?? skipReason ?? []),
  ).toEqual([]);
  return {
    exitCode: result.exitCode,
    fresh: ['error', 'warning', 'info'].flatMap((severity) => result.findings(severity)),
    old: checks[0].old,
  };
}

const blocks = (fresh: string, old = 1) => ({ exitCode: 1, fresh: [fresh], old });
const warns = (fresh: string, old = 1) => ({ exitCode: 0, fresh: [fresh], old });

it.each([
  ['biome', '@biomejs/biome', { 'biome.json': biomeConfig() }, 'noDoubleEquals'],
  [
    'eslint',
    'eslint',
    { 'eslint.config.js': 'export default [{ rules: { eqeqeq: 2 } }];' },
    'eqeqeq',
  ],
  ['oxlint', 'oxlint', { '.oxlintrc.json': { rules: { eqeqeq: 'error' } } }, 'eslint(eqeqeq)'],
])('%s blames the new comparison alone', async (id, tool, config, rule) => {
  const project = gate(id, withTool(id, tool, { ...config, 'loans.js': LIBRARY }));
  project.write({ 'loans.js': NEW_BUG + LIBRARY });
  expect(verdictOf(await judge(project))).toEqual(blocks(`loans.js:2 ${rule}`, 2));
  expect(await packed(project, ['doctor'])).toMatchObject({ exitCode: 0 });
});

it.each(['sarif', 'checkstyle'])('command tracks what a tool prints as %s', async (format) => {
  const files = { 'biome.json': biomeConfig(), 'loans.js': LIBRARY };
  const run = ['node', 'node_modules/@biomejs/biome/bin/biome', 'lint', `--reporter=${format}`];
  const project = withTool('command', '@biomejs/biome', files);
  gate('lint', project, { use: 'command', run, format }).write({ 'loans.js': NEW_BUG + LIBRARY });
  expect(verdictOf(await judge(project))).toEqual(blocks('loans.js:2 noDoubleEquals', 2));
});

it('tsc blames the caller of a changed signature', async () => {
  const project = withTool('tsc', 'typescript', {
    'tsconfig.json': { compilerOptions: { strict: true, lib: ['es5'], types: [] } },
    'fine.ts': 'export function fine(days: number) {\n  return days;\n}\n',
    'loan.ts': "import { fine } from './fine';\nfine(3);\nexport const title: string = 1984;\n",
  });
  gate('tsc', project).replace('fine.ts', 'days: number', 'days: number, rate: number');
  expect(verdictOf(await judge(project))).toEqual(blocks('loan.ts:2 TS2554'));
});

it('knip blames the export whose last caller went', async () => {
  const project = withTool('knip', 'knip', {
    'knip.json': { entry: ['main.js'] },
    'main.js': "import { net, tax } from './price.js';\nnet(tax);\n",
    'price.js': 'export const net = () => 1;\nexport const tax = 2;\nexport const legacy = 3;\n',
  });
  gate('knip', project).write({ 'main.js': "import { net } from './price.js';\nnet();\n" });
  expect(verdictOf(await judge(project))).toEqual(warns('price.js:2 unused-export'));
});

it("the guard takes the root's knip.js for policy, and a namesake for code", async () => {
  const project = withTool('knip', 'knip', {
    [CONFIG]: { checks: { knip: {}, guard: {} } },
    '.gitignore': 'node_modules\n',
    'knip.js': "export default { entry: ['src/knip.js'] };\n",
    'src/knip.js': 'export const a = 1;\n',
  });
  startBranch(project).append('src/knip.js', 'export const b = 2;\n');
  const result = await judge(project.replace('knip.js', "'src/knip.js'", "'src/*.js'"));
  expect(verdictOf(result)).toEqual(warns('knip.js changed-policy', 0));
});

it('dependency-cruiser blames the import that closed a cycle, and no renamed one', async () => {
  const project = withTool('dependency-cruiser', 'dependency-cruiser', {
    'cart.js': "import { price } from './price.js';\nexport const cart = () => price;\n",
    'price.js': "import { cart } from './cart.js';\nexport const price = () => cart;\n",
    'book.js': "import './shelf.js';\n",
    'shelf.js': 'export const shelves = [];\n',
  });
  gate('dependency-cruiser', project)
    .move('cart.js', 'trolley.js')
    .replace('price.js', './cart.js', './trolley.js')
    .append('shelf.js', "import './book.js';\n");
  expect(verdictOf(await judge(project))).toEqual(blocks('shelf.js:2 no-circular'));
});

it('jscpd blames the third copy alone', async () => {
  const project = withTool('jscpd', 'jscpd', { 'b.js': total('b'), 'c.js': total('c') });
  gate('jscpd', project).write({ 'a.js': total('a') });
  expect(verdictOf(await judge(project))).toEqual(warns('a.js:1 duplicate-code'));
});

it('guard blames a new suppression, and no old, narrowed or translated one', async () => {
  const suppressed = (first, second) =>
    `// @ts-ignore\nopen();\n${first}\nlend();\n${second}\nfine();\n`;
  const before = suppressed('// eslint-disable-next-line', '// eslint-disable-next-line eqeqeq');
  const after = suppressed('// eslint-disable-next-line curly', '// biome-ignore lint/a/b: old');
  const project = gate('guard', new TestProject({ 'loans.ts': before }));
  project.write({ 'loans.ts': `${after}// eslint-disable-next-line curly\nclose();\n` });
  expect(verdictOf(await judge(project))).toEqual(blocks('loans.ts:7 lint-suppression', 3));
});

it('deps-diff lists what the change added and removed, and nothing that stayed', async () => {
  const project = gate('deps-diff', new TestProject(sampleProject('pnpm-10', 'before')));
  const result = await judge(project.write(sampleProject('pnpm-10')));
  expect(result.report.context).toMatchObject({
    addedDependencies: ['acorn', 'acorn-jsx', 'debug', 'is-number'],
    removedDependencies: ['isarray'],
  });
  expect(result.findings('warning')).toEqual(['package.json:7 major-version-bump']);
});

it('lockfile-lint blames the package that moved to another host', async () => {
  const project = withTool('lockfile-lint', 'lockfile-lint', sampleProject('npm'));
  const mirror = (name) =>
    project.replace('package-lock.json', `registry.npmjs.org/${name}/`, `mirror.test/${name}/`);
  gate('lockfile-lint', mirror('acorn'));
  const result = await judge(mirror('debug'));
  expect(verdictOf(result)).toEqual(blocks('package-lock.json invalid-host'));
  expect(result.report.checks[0].findings[0].location.packageName).toBe('debug');
});

it('coverage blames the changed lines that no test runs, and no old ones', async () => {
  const project = gate(
    'coverage',
    coverage.shop({ 'src/cart.js': coverage.CART + coverage.REFUND }),
  );
  project.append('src/cart.js', coverage.REFUND.replace('refund', 'exchange'));
  const result = await judge(coverage.runC8(project));
  expect(verdictOf(result)).toEqual(blocks('src/cart.js:11 coverage-below-threshold', 0));
  expect(result.report.checks[0].findings[0].message).toContain('Not covered: lines 11-12.');
});

it('stryker mutates the changed lines alone', async () => {
  const project = gate(
    'stryker',
    stryker.shop({ 'src/math.test.js': stryker.addTest('not.toBeNull()') }),
  );
  const { fresh, exitCode } = verdictOf(await judge(project.append('src/math.js', stryker.DOUBLE)));
  expect([exitCode, ...new Set(fresh)]).toEqual([0, 'src/math.js:2 stryker-survived']);
});

it('semgrep, on a stand-in, blames the match in the new file alone', async () => {
  const project = semgrep.projectOf({
    files: { '.semgrep.yml': semgrep.rules('js'), 'src/a.js': 'eval(x);\n' },
    scanned: ['src/a.js', 'src/b.js'],
    results: [semgrep.match(), semgrep.match({ path: 'src/b.js' })],
  });
  gate('semgrep', project).append('src/a.js', 'run();\n').write({ 'src/b.js': 'eval(y);\n' });
  expect(verdictOf(await judge(project))).toEqual(blocks('src/b.js:1 no-eval'));
});

describe.skipIf(!osv.isInstalled && !IS_CI)('with osv-scanner on the PATH', () => {
  it('blames the vulnerable package that the change added, offline', async () => {
    const { env, checkConfig } = osv.offline(
      osv.advisory('OLD-1', '@types/ms', { cvss: 'high' }),
      osv.advisory('NEW-1', 'debug', { cvss: 'high' }),
    );
    const project = new TestProject(sampleProject('npm', 'before'));
    await recordDebt(gate('osv-scanner', project, checkConfig), env);
    const result = await judge(project.write(sampleProject('npm')), env);
    expect(verdictOf(result)).toEqual(blocks('package-lock.json NEW-1'));
  });
});

describe.skipIf(playwright.chromium === undefined && !IS_CI)('with chromium on the PATH', () => {
  it('playwright blames the test whose page changed, and keeps its screenshot', async () => {
    expect(playwright.chromium, 'Install chromium, and put it on the PATH').toBeDefined();
    const spec = `import { readFileSync } from 'node:fs';
test.beforeEach(({ page }) => page.setContent(readFileSync('shop.html', 'utf8')));
test('greets', async ({ page }) => expect(await page.textContent('h1')).toBe('Hello'));
test('adds up', async ({ page }) => expect(await page.textContent('p')).toBe('6'));`;
    const launchOptions = {
      executablePath: playwright.chromium,
      args: OFFLINE_FLAGS,
    };
    const config = { timeout: 120_000, use: { launchOptions, screenshot: 'only-on-failure' } };
    const project = playwright.suite(spec, config, { 'shop.html': '<h1>Bye</h1><p>6</p>' });
    await recordDebt(gate('playwright', project));
    const result = await judge(project.replace('shop.html', '6', '5'));
    expect(verdictOf(result)).toEqual({
      exitCode: 1,
      fresh: [`${BASELINE} metric-regression`, 'e2e/shop.spec.js:5 playwright-test-failed'],
      old: 1,
    });
    const { references, triage } = result.report.checks[0].findings.find((one) => one.triage);
    expect([project.exists(references[0]), triage.class]).toEqual([true, 'real-bug']);
  });
});
