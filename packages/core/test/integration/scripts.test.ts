import { type Files, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { BUILT_CLI, sentiness } from '../support/cli.js';
import { CONFIG, ESLINT, startBranch } from '../support/projects.js';

const BAD = 'a == b;\n';
const rules = (more = '') =>
  `module.exports = [{ rules: { eqeqeq: 2, 'no-debugger': 1${more} } }];\n`;
const manifest = (scripts: object, more = {}) => ({ scripts, ...more });
const WEB = 'packages/web';

/** Only the package has ESLint, and it has old debt in `src`. */
function workspace(files: Files = {}): TestProject {
  const project = new TestProject({
    '.gitignore': 'node_modules\n',
    'package.json': manifest({ lint: 'npm run lint --workspaces' }, { workspaces: ['packages/*'] }),
    [`${WEB}/package.json`]: manifest({ lint: 'eslint src test --max-warnings 0' }),
    [`${WEB}/eslint.config.js`]: rules(),
    [`${WEB}/src/old.js`]: `const debt = 1;\n${BAD}`,
    [`${WEB}/test/a.js`]: '',
    ...files,
  });
  return startBranch(project.link(`${WEB}/node_modules/eslint`, ESLINT.eslint));
}

const check = (project: TestProject) => sentiness(project, ['check', '--diff', '--base=main']);
const text = async (project: TestProject, ...args: string[]) =>
  (await sentiness(project, [...args, '--format=text'])).stdout;
const withLint = (lint: string) => ({ [`${WEB}/package.json`]: manifest({ lint }) });

describe('with no config', () => {
  it('blocks what the scripts would newly reject, and nothing else', async () => {
    const project = workspace().write({ [`${WEB}/tools/seed.js`]: BAD, 'root.js': BAD });
    expect((await check(project)).exitCode).toBe(0);
    project.append(`${WEB}/src/old.js`, 'debugger;\n');
    expect((await check(project)).findings()).toEqual([`${WEB}/src/old.js:3 no-debugger`]);
  });

  it('names the scripts that it does not cover', async () => {
    const project = workspace({ 'api/package.json': manifest({ 'lint:css': 'stylelint' }) });
    expect((await check(project)).report.notes.join()).toContain('"lint:css" in api');
  });

  it('leaves out a tool that has a config, where the scripts do without it', async () => {
    const configs = { '.prettierrc': {}, 'biome.json': {} };
    const idsIn = async (project) =>
      (await sentiness(project, ['plan'])).json.checks.map(({ id }) => id);
    expect(await idsIn(workspace(configs))).toEqual(['eslint', 'guard']);
    const unscripted = startBranch(new TestProject(configs));
    expect(await idsIn(unscripted)).toEqual(['biome', 'guard']);
    unscripted.write({ 'package.json': { devDependencies: { prettier: '3' } } });
    expect(await idsIn(unscripted)).toEqual(['biome', 'guard', 'prettier']);
  });

  it('says that nothing was checked when it finds no tool', async () => {
    const project = startBranch(new TestProject({ 'a.js': BAD }));
    expect(await text(project, 'check')).toMatch(/^Nothing was checked: /m);
  });

  it('skips a tool whose failure the script ignores', async () => {
    const project = workspace(withLint('eslint src || true')).write({ [`${WEB}/src/a.js`]: BAD });
    const { report, exitCode } = await check(project);
    expect(exitCode).toBe(0);
    expect(report.checks).toContainEqual(
      expect.objectContaining({ id: 'eslint', status: 'skipped' }),
    );
  });

  it("lets the root's script that fixes yield to a package's that checks", async () => {
    const project = workspace({ 'package.json': manifest({ 'lint:fix': 'eslint . --fix' }) });
    expect((await sentiness(project, ['plan'])).json.checks[0].tasks).toMatchObject([
      { folder: WEB },
    ]);
  });

  it.each([
    [0, { lint: 'eslint src', 'lint:fix': 'eslint . --fix' }],
    [1, { lint: 'eslint test --fix', 'lint:src': 'eslint src' }],
  ])('exits %i for what only the script that fixes reaches in %j', async (exitCode, scripts) => {
    const project = workspace({ [`${WEB}/package.json`]: manifest(scripts) });
    expect((await check(project.write({ [`${WEB}/test/a.js`]: BAD }))).exitCode).toBe(exitCode);
  });
});

describe('scripts are policy', () => {
  it.each([
    ['dropping a target', 'eslint src --max-warnings 0', BAD],
    ['dropping a flag', 'eslint src test', 'debugger;\n'],
    ['adding one', 'eslint src test --max-warnings 0 --rule "eqeqeq: 0"', BAD],
    ['ignoring the failure', 'eslint src test --max-warnings 0 || true', BAD],
    ['naming another config', 'eslint src test --max-warnings 0 -c lax.js', BAD],
  ])('%s hides nothing', async (_, lint, code) => {
    const project = workspace().write({
      ...withLint(lint),
      [`${WEB}/lax.js`]: 'module.exports = [{}];',
    });
    const harmless = await check(project);
    expect(harmless.exitCode).toBe(0);
    expect(harmless.findings('warning')).toContain(`${WEB}/package.json changed-policy`);
    const result = await check(project.write({ [`${WEB}/test/a.js`]: code }));
    expect(result.findings()).toEqual([`${WEB}/test/a.js:1 hidden-finding`]);
    expect(result.stdout).toContain(`${WEB}/package.json`);
  });

  it('and so is a config that one names', async () => {
    const project = workspace({ ...withLint('eslint src -c ci.js'), [`${WEB}/ci.js`]: rules() });
    project.write({ [`${WEB}/ci.js`]: rules(', eqeqeq: 0'), [`${WEB}/src/a.js`]: BAD });
    expect((await check(project)).findings()).toEqual([`${WEB}/src/a.js:1 hidden-finding`]);
  });

  it('a wider script blames nobody for old code, and another script is no policy', async () => {
    const project = workspace({ [`${WEB}/tools/seed.js`]: BAD }).append(
      `${WEB}/tools/seed.js`,
      'c();\n',
    );
    const scripts = {
      lint: 'eslint src test --max-warnings 0',
      'lint:tools': 'eslint tools',
      dev: 'vite',
    };
    const result = await check(project.write({ [`${WEB}/package.json`]: manifest(scripts) }));
    expect([result.exitCode, result.findings('warning')]).toEqual([0, []]);
  });

  it('debt moves with a folder that the script follows, and one that it does not follow cannot pass', async () => {
    const project = workspace(withLint('eslint src test')).move(`${WEB}/src`, `${WEB}/lib`);
    expect(await check(project)).toMatchObject({
      exitCode: 3,
      stdout: expect.stringContaining('leaves no file in src'),
    });
    expect((await check(project.write(withLint('eslint lib test')))).exitCode).toBe(0);
  });

  it('a package that moves keeps its debt, and cannot leave its script behind', async () => {
    const project = workspace().move(WEB, 'packages/shop');
    expect((await check(project)).exitCode).toBe(0);
    project.write({
      'packages/shop/package.json': manifest({ lint: 'eslint src' }),
      'packages/shop/test/b.js': BAD,
    });
    expect((await check(project)).findings()).toEqual(['packages/shop/test/b.js:1 hidden-finding']);
  });
});

describe("a check's entry", () => {
  const entry = (tasks: object[]) => ({ [CONFIG]: { checks: { eslint: { tasks } } } });

  it('can set its tasks', async () => {
    const project = workspace(
      entry([{ folder: WEB, args: ['--fix'], targets: ['tools'], env: { KEY: 'secret' } }]),
    );
    const result = await check(
      project.write({ [`${WEB}/tools/a.js`]: BAD, [`${WEB}/src/a.js`]: BAD }),
    );
    expect(result.findings()).toEqual([`${WEB}/tools/a.js:1 eqeqeq`]);
    expect(result.stdout + (await sentiness(project, ['plan'])).stdout).not.toContain('secret');
  });

  it('can leave them to the config files', async () => {
    const project = workspace(entry([])).write({ [`${WEB}/tools/a.js`]: BAD });
    expect((await check(project)).findings()).toEqual([`${WEB}/tools/a.js:1 eqeqeq`]);
  });

  it.each([
    [{ args: ['--init'] }, 'cannot run `eslint --init`'],
    [{ folder: '../other' }, 'inside the project'],
    [{ target: ['src'] }, 'checks.eslint.tasks.0'],
  ])('is refused with the task %j', async (task, message) => {
    expect(await check(workspace(entry([task])))).toMatchObject({
      exitCode: 3,
      stdout: expect.stringContaining(message),
    });
  });

  it('cannot start Sentiness for ever', async () => {
    const again = {
      use: 'command',
      run: [process.execPath, BUILT_CLI, 'check', '--format=agent'],
      format: 'exit-code',
    };
    const result = await check(workspace({ [CONFIG]: { checks: { again } } }));
    expect(result).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('would never end'),
    });
  });
});

it('cannot judge with a tool outside its range', async () => {
  const project = workspace().remove(`${WEB}/node_modules/eslint`);
  project.write({
    [`${WEB}/node_modules/eslint/package.json`]: { version: '7.32.0', bin: 'eslint.js' },
  });
  const { exitCode, stdout } = await check(project);
  expect(exitCode).toBe(3);
  expect(stdout).toContain(`In ${WEB}: eslint 7.32.0 is installed, and the check supports ^8.40.0`);
});

it('leaves a package that is not installed alone, until a change touches it', async () => {
  const project = workspace({
    'site/package.json': manifest({ lint: 'eslint' }, { devDependencies: { eslint: '9' } }),
  });
  expect((await check(project)).exitCode).toBe(0);
  expect(await text(project, 'plan')).toContain('It needs the dependencies of site installed.');
  const touched = await check(project.write({ 'site/a.js': '' }));
  expect(touched).toMatchObject({
    exitCode: 3,
    stdout: expect.stringContaining('In site: eslint is not installed'),
  });
});

describe('init, doctor and plan', () => {
  const scripts = {
    lint: 'run-s lint:*',
    'lint:js': 'npm run lint --workspaces',
    'lint:own': 'node own.js',
    format: 'dprint fmt',
    check: 'npm run check',
    verify: 'sentiness check',
    typecheck: 'tsc "oops',
  };
  const project = () =>
    workspace({ 'package.json': manifest(scripts, { workspaces: ['packages/*'] }), 'own.js': '' });

  it.each([['init', '--yes', '--no-hooks'], ['doctor'], ['plan']])(
    '%s says what is covered',
    async (...args) => {
      const said = await text(project(), ...args);
      expect(said).toContain('Covered by eslint: the script "lint:js".');
      expect(said).toContain(
        'Covered only in part, by eslint: the script "lint". It runs node own.js.',
      );
      expect(said).toContain('"format". It runs dprint, and may change files');
      expect(said).toContain('"check". It calls itself.');
      expect(said).toContain('"verify". It starts Sentiness.');
      expect(said).toContain('"typecheck". It cannot be parsed');
      expect(said).toContain(
        '"script-lint-own": {"use":"command","run":["npm","run","lint:own"],"format":"exit-code"}',
      );
      expect(said.match(/"script-[\w-]+"/g)).toEqual(['"script-lint-own"', '"script-typecheck"']);
    },
  );

  it('init adds a script as a command when asked, which then covers it', async () => {
    const adopted = project();
    expect(await text(adopted, 'init', '--yes', '--checks=script-lint-own')).toContain(
      'sentiness init --checks=eslint',
    );
    expect(await text(adopted, 'init', '--yes', '--checks=eslint')).toContain(
      'Covered by eslint, script-lint-own: the script "lint".',
    );
    expect((await check(adopted.write({ 'own.js': 'process.exit(1);' }))).exitCode).toBe(1);
  });

  it.each([
    ['fails', { [`${WEB}/eslint.config.js`]: '}{' }, /✗ eslint: eslint exited with code 2/],
    [
      'has no rule on',
      { [`${WEB}/eslint.config.js`]: 'module.exports = [{}];' },
      /✗ eslint in packages\/web: The config turns on no rule/,
    ],
    ['has no file', withLint('eslint lib'), /! eslint in packages\/web: git knows no file in lib/],
  ])('doctor does not tick a task that %s', async (_, files, line) => {
    const said = await text(workspace(files), 'doctor');
    expect(said).toMatch(line);
    expect(said).not.toContain('✓ eslint');
  });
});

describe('what init writes', () => {
  const linted = (config: string): TestProject =>
    new TestProject({
      '.gitignore': 'node_modules\n',
      'package.json': manifest({ lint: 'eslint .' }),
      'eslint.config.js': `module.exports = [{ rules: { eqeqeq: 2 } }, ${config}];`,
      'a.js': BAD,
    })
      .install(ESLINT)
      .commit();
  const init = (project: TestProject) =>
    text(project, 'init', '--yes', '--checks=eslint', '--skill=codex');

  it('gets another name if the linter takes the config for code', async () => {
    const project = linted("{ files: ['*.config.*'] }");
    expect(await init(project)).toContain('Renamed the config to sentiness.json');
    expect(project.exists(CONFIG)).toBe(false);
    expect(project.read('AGENTS.md')).toContain('`sentiness.json`');
    expect((await sentiness(project, ['check'])).report.summary).toMatchObject({
      verdict: 'passed',
      checksRun: 1,
    });
    expect(await text(project, 'init', '--yes', '--checks=guard')).toContain(
      'Added guard to sentiness.json',
    );
  });

  it('is named if the linter rejects it under any name', async () => {
    const project = linted("{ files: ['sentiness*'] }");
    expect(await init(project)).toContain(`eslint rejects ${CONFIG}, which init wrote.`);
    expect(project.exists(CONFIG)).toBe(true);
  });

  it("is laid out as the linter's rules want", async () => {
    const parser =
      "{ parse: (text) => ({ type: 'Program', body: [], tokens: [], comments: [], range: [0, 0], loc: { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } } }) }";
    const project = linted(
      `{ files: ['**/baseline.json'], languageOptions: { parser: ${parser} }, rules: { 'eol-last': [2, 'never'] } }`,
    );
    expect(await init(project)).not.toContain('rejects');
    expect(project.read('.sentiness/baseline.json')).toMatch(/"eqeqeq".*\}$/s);
  });
});
