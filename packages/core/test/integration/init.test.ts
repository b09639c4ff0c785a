import { execFileSync } from 'node:child_process';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { TestProject, temporaryFolder } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { type RunOptions, sentiness } from '../support/cli.js';
import {
  BASELINE,
  BIOME,
  biomeConfig,
  CONFIG,
  ESLINT,
  NEW_BUG,
  TYPESCRIPT,
} from '../support/projects.js';
import { registryWith } from '../support/registry.js';
import {
  bareProject,
  configuredChecks,
  contentsOf,
  manifest,
  unadoptedProject,
} from '../support/unadopted.js';

const TYPE_ERROR = {
  'tsconfig.json': { compilerOptions: { lib: ['es5'], types: [] }, include: ['src'] },
  'src/count.ts': "export const count: number = 'three';\n",
};

function init(project: TestProject, flags: string[] = [], options?: RunOptions) {
  return sentiness(project, ['init', '--yes', ...flags], options);
}

async function initText(project: TestProject, flags: string[] = [], options?: RunOptions) {
  return (await init(project, ['--format=text', ...flags], options)).stdout;
}

describe('init', () => {
  it('leaves a gate that passes old debt and blocks new', async () => {
    const project = unadoptedProject();
    const result = await init(project);
    expect(result).toMatchObject({ exitCode: 0, stderr: '' });
    expect(JSON.parse(project.read(CONFIG))).toEqual({
      $schema: './node_modules/sentiness/dist/schema/config.json',
      schemaVersion: '1.0',
      checks: {
        guard: { enabled: true, allowWithReason: 'people' },
        biome: { enabled: true },
        'deps-diff': { enabled: true },
      },
    });
    expect((await sentiness(project, ['check', '--tier=slow'])).report).toMatchObject({
      summary: { verdict: 'passed' },
      baseline: { suppressedFindings: 2 },
    });
    expect(project.git('status', '--porcelain', '-uall').split('\n')).toEqual([
      'M .gitignore',
      `?? ${BASELINE}`,
      `?? ${CONFIG}`,
    ]);
    project.write({ 'src/renew.js': NEW_BUG });
    expect((await sentiness(project, ['check'])).findings()).toEqual([
      'src/renew.js:2 noDoubleEquals',
    ]);
  });

  it('ignores local state only', async () => {
    const project = unadoptedProject({ '.gitignore': 'node_modules\n*.lock' });
    await init(project, ['--no-baseline']);
    const local = [
      'jobs/1/log',
      'pending-feedback.json',
      'baseline.json.lock',
      'cache/a',
      'runs/a',
    ];
    const paths = [...local, 'baseline.json', 'review/rules.md'].map((one) => `.sentiness/${one}`);
    expect(project.git('check-ignore', ...paths).split('\n')).toEqual(paths.slice(0, local.length));
    expect(project.read('.gitignore')).toMatch(/^node_modules\n\*\.lock\n\n#(?![\s\S]*lock)/);
  });

  it('warns when git would ignore the config', async () => {
    const project = unadoptedProject().write({ '.gitignore': 'node_modules\n*.config.json\n' });
    const { stdout } = await sentiness(project, [
      'init',
      '--yes',
      '--no-baseline',
      '--format=text',
    ]);
    expect(stdout).toContain('! Git ignores sentiness.config.json (.gitignore:2:*.config.json)');
  });

  it('warns when git would ignore the baseline', async () => {
    const project = unadoptedProject({ '.gitignore': 'node_modules\n.sentiness/\n' });
    expect(await initText(project)).toContain(`Git ignores ${BASELINE} (.gitignore:2:.sentiness/)`);
  });

  it('needs neither a terminal, git nor a package.json', async () => {
    const project = new TestProject({ 'index.js': '// @ts-ignore\nrun();\n' });
    expect((await sentiness(project, ['init'])).json.checks).toEqual(['guard', 'deps-diff']);
    expect((await sentiness(project, ['check'])).report.summary.verdict).toBe('passed');
  });

  it("writes files that pass the project's formatter", async () => {
    const windows = (value: object) =>
      `${JSON.stringify(value, null, '\t')}\n`.replaceAll('\n', '\r\n');
    const project = unadoptedProject({
      'package.json': windows(manifest({ devDependencies: { prettier: '*' } })),
      'biome.json': windows({ formatter: { lineEnding: 'crlf' } }),
    });
    await init(project, ['--no-baseline']);
    const biome = join(BIOME['@biomejs/biome'], 'bin/biome');
    const written = project.read(CONFIG);
    execFileSync(process.execPath, [biome, 'format', '--write', CONFIG], { cwd: project.root });
    expect(project.read(CONFIG)).toBe(written);
    expect(project.read('.prettierignore')).toContain(`\r\n${BASELINE}\r\n`);
  });

  it.each([
    [['--hooks'], ['codex', 'git']],
    [
      ['--hooks', '--skill=claude-code,claude-code-skill'],
      ['claude-code', 'git'],
    ],
    [['--skill=codex'], []],
  ])('with %j, hooks %j', async (flags, targets) => {
    const project = unadoptedProject({ 'AGENTS.md': '# Notes\n' });
    await init(project, ['--no-baseline', ...flags]);
    const { stdout } = await sentiness(project, ['doctor', '--format=text']);
    expect(stdout.match(/(?<=✓ Hooks for )[\w-]+/g)?.sort() ?? []).toEqual(targets);
  });

  it('leaves no untried config behind when it is stopped', async () => {
    const project = unadoptedProject();
    const stop = new AbortController();
    const watcher = watch(project.root, (_, name) => name === CONFIG && stop.abort());
    const result = await init(project, [], { signal: stop.signal }).finally(() => watcher.close());
    expect(result).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining('again to finish'),
    });
    expect([project.exists(CONFIG), project.exists(BASELINE)]).toEqual([false, false]);
  });

  it('goes on past a step that fails, and exits with 3', async () => {
    const project = unadoptedProject({ 'AGENTS.md': '<!-- sentiness:end -->\n' });
    const result = await init(project, ['--skill=codex,gemini', '--format=text']);
    expect(result.exitCode).toBe(3);
    expect(result.stdout).toContain('✗ AGENTS.md was left alone.');
    expect([project.exists('GEMINI.md'), project.exists(BASELINE)]).toEqual([true, true]);
  });

  it.each([
    [['--checks=biom'], {}, 'Did you mean "biome"?'],
    [['--checks=command'], {}, 'needs options'],
    [['--skill=vim'], {}, 'Unknown agent "vim"'],
    [['--hooks', '--no-hooks'], {}, 'not both'],
    [[], { [CONFIG]: '{ "checks": ' }, `Correct ${CONFIG}`],
    [[], { 'package.json': '{ "name" }' }, 'package.json is damaged'],
    [[], { 'package.json': { devDependencies: [] } }, 'is damaged (devDependencies: '],
    [['--checks=biome'], { 'sentiness.config.js': 'export default {};' }, 'does not edit'],
  ])('refuses %j with %j, and writes nothing', async (flags, files, message) => {
    const project = unadoptedProject(files);
    const result = await init(project, flags);
    expect(result).toMatchObject({ exitCode: 3, stderr: expect.stringContaining(message) });
    expect(project.git('status', '--porcelain')).toBe('');
  });
});

describe('the checks that init enables', () => {
  const needs = (...names: string[]) => ({
    'package.json': manifest({ devDependencies: Object.fromEntries(names.map((n) => [n, '*'])) }),
  });

  it.each([
    ['no linter', {}, ['biome', 'knip']],
    ['ESLint', { 'eslint.config.js': '' }, ['eslint', 'knip']],
    ['oxlint as a dependency', needs('oxlint'), ['oxlint', 'knip']],
    ['jest', needs('jest', 'oxlint'), ['oxlint', 'knip', 'coverage', 'stryker']],
    ['Playwright', { 'playwright.config.ts': '' }, ['biome', 'knip', 'playwright']],
    ['a config in a folder', { '.config/jscpd.json': {} }, ['biome', 'knip', 'jscpd']],
    ['a typed package', { 'a/package.json': {}, 'a/tsconfig.json': {} }, ['biome', 'tsc', 'knip']],
    [
      'a typed sample',
      { 'examples/package.json': {}, 'examples/tsconfig.json': {} },
      ['biome', 'knip'],
    ],
  ])('fit a project with %s', async (_, files, expected) => {
    const { json } = await init(bareProject(files), ['--no-baseline']);
    expect(new Set([...json.checks, ...json.leftOut])).toEqual(
      new Set(['guard', 'deps-diff', ...expected]),
    );
    expect(json.leftOut).toEqual(expected.filter((id) => id !== 'coverage'));
  });

  it('leave out what cannot run, and say how to add it', async () => {
    const project = bareProject({ ...needs('eslint', 'typescript'), 'tsconfig.json': {} });
    const text = await initText(project.install(ESLINT));
    expect(text).toMatch(/Left out eslint\. It needs a config .* eslint\.config\.js/);
    expect(text).toMatch(/Left out tsc\. typescript is not installed\.\n {2}Run `npm install`/);
    expect(text).toContain('`sentiness init --checks=knip --install`');
    expect((await sentiness(project, ['check'])).report.summary.verdict).toBe('passed');
  });

  it('leave out one that fails on its first run', async () => {
    const project = unadoptedProject({ 'biome.json': { linter: { nonsense: true } } });
    const result = await init(project);
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('nonsense') });
    expect(configuredChecks(project)).toEqual(['guard', 'deps-diff']);
  });

  it('are exactly the named ones, ready or not', async () => {
    const project = bareProject();
    const unready = await init(project, ['--checks=biome', '--no-baseline', '--format=text']);
    expect(unready).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('not ready') });
    expect(configuredChecks(project)).toEqual(['biome']);
    const failed = await init(project, ['--format=text']);
    expect(failed).toMatchObject({
      exitCode: 3,
      stdout: expect.stringContaining('could not judge'),
    });
    expect(project.exists(BASELINE)).toBe(false);
  });

  it('may still block for uncommitted work, which init says', async () => {
    const project = bareProject().write({ 'src/renew.js': NEW_BUG });
    project.write({ 'coverage/lcov.info': 'SF:src/renew.js\nDA:1,0\nDA:2,0\nend_of_record\n' });
    expect(await initText(project, ['--checks=coverage'])).toContain('coverage still blocks');
    expect((await sentiness(project, ['check'])).exitCode).toBe(1);
  });
});

describe('init --install', () => {
  it("adds the tool with the project's package manager", async () => {
    const project = bareProject();
    const env = await registryWith('lockfile-lint', '5.0.1');
    const text = await initText(project, ['--checks=lockfile-lint', '--install', '--no-baseline'], {
      env,
    });
    expect(text).toContain("✓ Ran `npm add -D 'lockfile-lint@^5'`.");
    expect(JSON.parse(project.read('package.json')).devDependencies).toEqual({
      'lockfile-lint': expect.stringMatching(/^\^5/),
    });
    expect((await sentiness(project, ['plan'])).json.checks).toMatchObject([
      { toolVersion: '5.0.1' },
    ]);
  });

  it('gives a new tool a script, so that knip does not call it unused', async () => {
    const project = bareProject();
    const env = await registryWith('knip', '6.56.0');
    await init(project, ['--checks=knip', '--install', '--no-baseline'], { env });
    expect(JSON.parse(project.read('package.json')).scripts).toEqual({ knip: 'knip' });
  });

  it('warns of a failure, and goes on without those checks', async () => {
    const project = bareProject();
    const env = { npm_config_offline: 'true', npm_config_cache: temporaryFolder() };
    const result = await init(project, ['--install', '--format=text'], { env });
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('ENOTCACHED') });
    expect(configuredChecks(project)).toEqual(['guard', 'deps-diff']);
  });

  it('leaves no check enabled that cannot run, even one that was named', async () => {
    const project = bareProject();
    const offline = { npm_config_offline: 'true', npm_config_cache: temporaryFolder() };
    await init(project, ['--checks=guard,knip', '--install'], { env: offline });
    // The package that this registry serves does nothing.
    const env = await registryWith('knip', '6.56.0');
    expect(await initText(project, ['--checks=knip', '--install'], { env })).toContain(
      'Left out knip',
    );
    expect(configuredChecks(project)).toEqual(['guard']);
  });

  it('does not guess the package manager', async () => {
    const project = bareProject({ 'package.json': { name: 'library' } });
    expect(await initText(project, ['--install'])).toContain('Nothing was installed');
    expect(project.exists('node_modules')).toBe(false);
  });
});

describe('a second init', () => {
  it('changes nothing, and excuses no finding added since', async () => {
    const project = unadoptedProject();
    await init(project, ['--skill=all']);
    project
      .write({ 'src/renew.js': NEW_BUG })
      .write({ [CONFIG]: '// Ours.\n{ "checks": { "biome": {}, } }' })
      .replace('AGENTS.md', '### Hard rules', '### House rules');
    const before = contentsOf(project);
    expect(await initText(project, ['--skill=all'])).toContain(
      'AGENTS.md is out of date, or was edited',
    );
    expect(contentsOf(project)).toEqual(before);
    expect((await sentiness(project, ['check'])).exitCode).toBe(1);
  });

  it.each([
    ['is missing', '{} // Keep.', '{}, // Keep.\r\n\t\t"tsc": {\r\n\t\t\t"enabled": true\r\n\t\t}'],
    ['is off', '{}, "tsc": { "enabled": false }', '{}, "tsc": { "enabled": true }'],
  ])('adds a named check that %s, and records only its debt', async (_, before, after) => {
    const biome = biomeConfig('error', { json: { parser: { allowComments: true } } });
    const project = unadoptedProject({ ...TYPE_ERROR, 'biome.json': biome }).install(TYPESCRIPT);
    const config = (rest: string) =>
      `\uFEFF// Ours.\r\n{\r\n\t"checks": {\r\n\t\t// Lint.\r\n\t\t"biome": ${rest}\r\n\t}\r\n}\r\n`;
    await init(project.write({ [CONFIG]: config(before) }));
    await init(project.write({ 'src/renew.js': NEW_BUG }), ['--checks=tsc,biome']);

    expect(project.read(CONFIG)).toBe(config(after));
    const result = await sentiness(project, ['check']);
    expect(result.findings()).toEqual(['src/renew.js:2 noDoubleEquals']);
    expect(result.report.checks.find(({ id }) => id === 'tsc')?.old).toBe(1);
  });

  it('takes a new check back when the baseline cannot be written', async () => {
    const config = '{ "checks": { "guard": {} } }\n';
    const project = unadoptedProject({ [CONFIG]: config, [BASELINE]: 'damaged' });
    expect((await init(project, ['--checks=biome'])).json.error.code).toBe('BASELINE_INVALID');
    expect([project.read(CONFIG), project.read(BASELINE)]).toEqual([config, 'damaged']);
  });
});
