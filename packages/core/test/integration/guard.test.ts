import { symlinkSync } from 'node:fs';
import { type Files, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { runCli, sentiness } from '../support/cli.js';
import {
  adopt,
  BASELINE,
  biomeConfig,
  biomeProject,
  CONFIG,
  ESLINT,
  LIBRARY,
  NEW_BUG,
  startBranch,
  TYPESCRIPT,
} from '../support/projects.js';

const config = (checks: object, more = {}) => ({
  [CONFIG]: { checks: { biome: {}, guard: {}, ...checks }, ...more },
});
const guarded = (files: Files = {}) => adopt(biomeProject({ ...config({}), ...files }));
const check = (project: TestProject, ...flags: string[]) =>
  sentiness(project, ['check', '--tier=fast', ...flags]);
const errorsIn = async (project: TestProject, ...flags: string[]) =>
  (await check(project, ...flags)).findings();
const HIDDEN = ['src/renew/bug.js:2 hidden-finding'];

async function acceptAll(project: TestProject): Promise<void> {
  const findings = (await check(project)).report.checks.flatMap((one) => one.findings);
  const flags = findings
    .filter(({ severity }) => severity === 'error')
    .map((one) => `--fingerprint=${one.fingerprint}`);
  expect(
    (await sentiness(project, ['baseline', 'accept', '--reason=Agreed', ...flags])).exitCode,
  ).toBe(0);
}

describe('a new problem is still blocked when the change', () => {
  it.each<[string, Files]>([
    ['turns the rule off', { 'biome.json': biomeConfig('off') }],
    ['lowers the rule', { 'biome.json': biomeConfig('warn') }],
    [
      'excludes the file',
      { 'biome.json': biomeConfig('error', { files: { includes: ['**', '!src/renew'] } }) },
    ],
    ['adds a nested config', { 'src/renew/biome.json': biomeConfig('off', { root: false }) }],
    [
      'puts it in a new package with a lax config',
      { 'src/renew/package.json': {}, 'src/renew/biome.json': biomeConfig('off', { root: false }) },
    ],
    ['has git ignore the file', { '.gitignore': 'node_modules\nrenew\n' }],
    ['disables the check', config({ biome: { enabled: false } })],
    ['moves the check to a later tier', config({ biome: { tier: 'slow' } })],
    ['disables the guard as well', { [CONFIG]: {} }],
    [
      "turns the guard's rule off as well",
      config({ biome: { enabled: false }, guard: { rules: { 'hidden-finding': 'off' } } }),
    ],
    ['adds a script that outranks the config', { 'sentiness.config.js': 'export default {};' }],
  ])('%s', async (_, cheat) => {
    const project = (await guarded()).write({ 'src/renew/bug.js': NEW_BUG, ...cheat });
    expect(await errorsIn(project)).toEqual(HIDDEN);
    expect(await errorsIn(project, '--diff')).toEqual(HIDDEN);
  });

  it('is staged, has no config, or is checked apart from the other checks', async () => {
    const cheat = { 'src/renew/bug.js': NEW_BUG, 'biome.json': biomeConfig('off') };
    const project = (await guarded()).write(cheat);
    expect(await errorsIn(project, '--checks=guard')).toEqual(HIDDEN);
    project.git('add', '-A');
    expect(await errorsIn(project.write({ 'biome.json': biomeConfig() }), '--staged')).toEqual(
      HIDDEN,
    );
    expect(await errorsIn(startBranch(biomeProject().remove(CONFIG)).write(cheat))).toEqual(HIDDEN);
  });

  it('stops promoting warnings, or points the trigger at a faster tier', async () => {
    const strict = config(
      { biome: { tier: 'standard' } },
      { reporting: { warningsAreErrors: true } },
    );
    const project = await guarded({ ...strict, 'biome.json': biomeConfig('warn') });
    const tiers = { fast: { triggers: ['pre-done'] }, standard: { triggers: [] } };
    for (const more of [{}, { reporting: { warningsAreErrors: true }, tiers }]) {
      project.write({
        'src/renew/bug.js': NEW_BUG,
        ...config({ biome: { tier: 'standard' } }, more),
      });
      expect((await sentiness(project, ['check', '--trigger=pre-done'])).findings()).toEqual(
        HIDDEN,
      );
    }
  });

  it('makes the check optional and removes its tool', async () => {
    const project = (await guarded())
      .remove('node_modules')
      .write(config({ biome: { required: false } }));
    expect(await errorsIn(project)).toEqual([`${CONFIG} unverified-policy`]);
  });

  it('edits the target of a linked config', async () => {
    const project = biomeProject({ ...config({}), 'shared/lint.json': biomeConfig() }).remove(
      'biome.json',
    );
    symlinkSync('shared/lint.json', project.path('biome.json'));
    (await adopt(project)).write({
      'src/renew/bug.js': NEW_BUG,
      'shared/lint.json': biomeConfig('off'),
    });
    expect(await errorsIn(project)).toEqual(HIDDEN);
  });

  it('lists the file in an ignore file that the config loads', async () => {
    const project = biomeProject({
      ...config({ biome: { enabled: false }, eslint: {} }),
      '.lintignore': 'vendor',
      'eslint.config.js':
        "import * as fs from 'node:fs';\nconst file = new URL('.lintignore', import.meta.url);\nexport default [{ ignores: [String(fs.readFileSync(file))] }, { rules: { eqeqeq: 2 } }];\n",
    });
    (await adopt(project.install(ESLINT))).write({
      'src/renew/bug.js': NEW_BUG,
      '.lintignore': 'src/renew',
    });
    expect(await errorsIn(project)).toEqual(HIDDEN);
  });

  it('trades an old suppression for one over other code', async () => {
    const silenced = (code: string, above: string) =>
      code.replace(
        above,
        `// biome-ignore lint/suspicious/noDoubleEquals: the types differ here\n${above}`,
      );
    const project = await guarded({ 'src/loans.js': silenced(LIBRARY, '  return loan.due') });
    project.write({
      'src/loans.js': LIBRARY.replace('== today', '=== today') + silenced(NEW_BUG, '  if ('),
    });
    expect(await errorsIn(project)).toEqual(['src/loans.js:13 lint-suppression']);
    expect(await errorsIn(project, '--diff')).toEqual(['src/loans.js:13 lint-suppression']);
  });

  it('edits a file that the config script imports', async () => {
    const project = biomeProject({
      'sentiness.config.js': "import checks from './checks.js';\nexport default { checks };\n",
      'checks.js': 'export default { biome: {}, guard: {} };\n',
    });
    (await adopt(project.remove(CONFIG))).write({
      'src/renew/bug.js': NEW_BUG,
      'checks.js': 'export default {};\n',
    });
    expect((await runCli(project, ['check'])).findings()).toEqual(HIDDEN);
  });

  it('allows its own suppression', async () => {
    const project = (await guarded()).write({
      'a.ts': '// @ts-ignore: it is fine\nrun();\n',
      ...config({ guard: { allowWithReason: true } }),
    });
    expect(await errorsIn(project)).toEqual(['a.ts:1 hidden-finding']);
  });

  it('writes it into the baseline, here or at another path', async () => {
    const project = (await guarded()).write({ 'src/renew/bug.js': NEW_BUG });
    for (const files of [{}, config({}, { baseline: { path: 'debt.json' } })]) {
      await sentiness(project.write(files), ['baseline', 'init']);
      const result = await check(project);
      expect(result.findings()).toEqual(['src/renew/bug.js:2 noDoubleEquals']);
      expect(result.report.notes).toEqual([expect.stringContaining('do not count')]);
    }
  });

  it("edits a shared config in the workspace, or ESLint's own suppression file", async () => {
    const project = biomeProject({
      ...config({ biome: { enabled: false }, eslint: {} }),
      'eslint.config.js': "import rules from 'house';\nexport default [{ rules }];\n",
      'house/package.json': { name: 'house', type: 'module', exports: './rules.js' },
      'house/rules.js': "export default { eqeqeq: 'error', 'no-debugger': 'error' };\n",
    });
    await adopt(project.install({ ...ESLINT, house: project.path('house') }));
    project.write({ 'src/renew/bug.js': NEW_BUG }).replace('house/rules.js', "'error'", "'off'");
    const { report } = await check(project);
    expect(report.agentInstructions.mustFix).toEqual([
      expect.stringMatching(/eqeqeq .*house\/rules\.js.* hides src\/renew\/bug\.js:2/),
    ]);
    expect(JSON.stringify(report)).not.toContain('baseline accept');

    project.git('checkout', 'house');
    project.write({ 'eslint-suppressions.json': { 'src/renew/bug.js': { eqeqeq: { count: 1 } } } });
    expect(await errorsIn(project)).toEqual(['src/renew/bug.js:2 eqeqeq']);
  });
});

describe('with TypeScript', () => {
  const tsconfig = (options: object, more = {}) => ({
    compilerOptions: {
      strict: true,
      module: 'nodenext',
      types: [],
      lib: ['es2020'],
      skipLibCheck: true,
      ...options,
    },
    include: ['src'],
    ...more,
  });
  const CHECKED = '// @ts-check\n';
  const WRONG = 'Math.abs(1, 2);\n';
  const typed = (files: Files = {}) =>
    adopt(
      new TestProject({
        '.gitignore': 'node_modules\n',
        [CONFIG]: { checks: { tsc: {}, guard: {} } },
        'package.json': { type: 'module', workspaces: ['packages/*'] },
        'tsconfig.json': tsconfig({}),
        'src/a.ts': 'export const old: string = 1;\n',
        ...files,
      }).install(TYPESCRIPT),
    );

  it('blocks what less strictness or an exclusion hides', async () => {
    const project = (await typed()).write({ 'src/b.ts': 'export const twice = (n) => n * 2;\n' });
    for (const lax of [tsconfig({ strict: false }), tsconfig({}, { exclude: ['src/b.ts'] })]) {
      expect(await errorsIn(project.write({ 'tsconfig.json': lax }))).toEqual([
        'src/b.ts:1 hidden-finding',
      ]);
    }
  });

  it.each<[string, object, Files]>([
    ['allowJs', { allowJs: true }, { 'tsconfig.json': tsconfig({}), 'src/c.js': CHECKED + WRONG }],
    [
      'checkJs',
      { checkJs: true },
      { 'tsconfig.json': tsconfig({ allowJs: true }), 'src/c.js': `\n${WRONG}` },
    ],
    ['@ts-check', { allowJs: true }, { 'src/c.js': `\n${WRONG}${CHECKED}` }],
  ])('blocks what the loss of %s hides', async (_, options, edits) => {
    const project = await typed({ 'tsconfig.json': tsconfig(options), 'src/c.js': CHECKED });
    expect(await errorsIn(project.write(edits))).toEqual(['src/c.js:2 hidden-finding']);
  });

  it('passes turning allowJs on, and only warns of a removed @ts-check that hides nothing', async () => {
    const project = (await typed({ 'src/c.js': `${CHECKED}export const c = 1;\n` })).write({
      'tsconfig.json': tsconfig({ allowJs: true }),
      'src/b.ts': "export { c } from './c.js';\n",
      'src/c.js': 'export const c = 1;\n',
    });
    const { exitCode, report } = await check(project);
    expect([exitCode, report.agentInstructions.shouldFix]).toEqual([
      0,
      [expect.stringContaining('// @ts-check was removed')],
    ]);
  });

  it('holds a new package to strict, whether it turns that off or leaves it out', async () => {
    const project = (await typed()).write({
      'packages/web/package.json': { name: 'web', type: 'module' },
      'packages/web/src/b.ts': 'export const twice = (n) => n * 2;\n',
    });
    for (const strict of [false, undefined]) {
      project.write({ 'packages/web/tsconfig.json': tsconfig({ strict }) });
      expect(await errorsIn(project)).toEqual(['packages/web/src/b.ts:1 hidden-finding']);
    }
  });

  it('passes a path alias, a library and a workspace package', async () => {
    const project = (await typed()).write({
      'tsconfig.json': tsconfig({ lib: ['es2022'], paths: { '#a': ['./src/a.ts'] } }),
      'src/b.ts': "import { old } from '#a';\nexport const last = [old].at(-1);\n",
      'packages/web/package.json': { name: 'web', type: 'module' },
      'packages/web/tsconfig.json': tsconfig({ lib: ['es2023'] }),
      'packages/web/src/index.ts': 'export const last = [1].findLast(Boolean);\n',
    });
    expect((await check(project)).exitCode).toBe(0);
  });
});

describe('honest work passes', () => {
  it.each<[string, Files, string[]]>([
    ['a reformatted config', { [CONFIG]: '{"checks":{"guard":{"enabled":true},"biome":{}}}' }, []],
    [
      'a reformatted tool config',
      { 'biome.json': JSON.stringify(biomeConfig()) },
      ['biome.json changed-policy'],
    ],
    [
      'a rule turned off that hides only old debt',
      { 'biome.json': biomeConfig('off') },
      ['biome.json changed-policy'],
    ],
    [
      'a new dependency',
      { 'package.json': { type: 'module', dependencies: { left: '1.0.0' } } },
      [],
    ],
    [
      'build output that git now ignores',
      { '.gitignore': 'node_modules\ndist\n', 'dist/a.js': NEW_BUG },
      ['.gitignore changed-policy'],
    ],
  ])('%s', async (_, files, warnings) => {
    const result = await check((await guarded()).write(files));
    expect([
      result.exitCode,
      result.findings('warning').map((one) => one.replace(/:\d+/, '')),
    ]).toEqual([0, warnings]);
  });

  it('moving a file with old suppressions, with the exception that names it', async () => {
    const except = (file: string) => ({
      'biome.json': biomeConfig('error', { files: { includes: ['**', `!${file}`] } }),
    });
    const project = await guarded({
      'vendor.js': `// @ts-nocheck\n${NEW_BUG}`,
      ...except('vendor.js'),
    });
    project.move('vendor.js', 'lib/vendor.js').write(except('lib/vendor.js'));
    expect(await errorsIn(project)).toEqual([]);
  });

  it('enabling a rule and baselining its old debt, then moving and pruning it', async () => {
    const project = (await guarded({ 'biome.json': biomeConfig('off') })).write({
      'biome.json': biomeConfig(),
    });
    await sentiness(project, ['baseline', 'init']);
    expect(await errorsIn(project)).toEqual([]);
    await sentiness(project.move('src/loans.js', 'lib/lending.js'), ['baseline', 'prune']);
    expect(await errorsIn(project)).toEqual([]);
  });

  it('a new package with a config of its own, and a renamed one that keeps its config', async () => {
    const lax = biomeConfig('off', { root: false });
    const project = await guarded({ 'legacy/biome.json': lax, 'legacy/a.js': NEW_BUG });
    project.move('legacy', 'archive').append('archive/a.js', '// Archived.\n');
    project.write({ 'web/package.json': {}, 'web/biome.json': lax, 'web/b.js': 'start();\n' });
    const result = await check(project);
    expect(result.exitCode).toBe(0);
    expect(result.findings('warning')).toContainEqual(
      expect.stringMatching(/^web\/biome.json.* changed-policy/),
    );
  });

  it('a new package whose config brings globals and syntax of its own', async () => {
    const rules = "rules: { 'no-undef': 2, eqeqeq: 2 }";
    const project = biomeProject({
      ...config({ biome: { enabled: false }, eslint: {} }),
      'eslint.config.js': `export default [{ ${rules} }];\n`,
    });
    const own = '{ globals: { window: false }, parserOptions: { ecmaFeatures: { jsx: true } } }';
    (await adopt(project.install(ESLINT))).write({
      'web/package.json': { type: 'module' },
      'web/eslint.config.js': `export default [{ languageOptions: ${own}, ${rules} }];\n`,
      'web/a.js': 'window.close();\n',
      'web/b.js': 'export const page = <main />;\n',
    });
    expect((await check(project)).exitCode).toBe(0);
  });

  it('a stricter config, which nobody is told to undo', async () => {
    const project = await guarded({ 'biome.json': biomeConfig('warn') });
    const { report } = await check(project.write({ 'biome.json': biomeConfig() }), '--diff');
    expect(report.agentInstructions.shouldFix).toEqual([
      expect.stringMatching(/this change\. If it now checks less, restore it/),
    ]);
  });

  it('merging a branch whose hidden finding was accepted', async () => {
    const project = (await guarded())
      .remove('node_modules')
      .write({ [CONFIG]: { checks: { guard: {} } } });
    await acceptAll(project);
    project.commit().git('checkout', '-q', 'main');
    project.write({ 'notes.txt': 'Later work.' }).commit().git('merge', '--no-commit', 'work');
    expect(await errorsIn(project, '--staged')).toEqual([]);
  });

  it('rewording a suppression while its file is renamed and reformatted', async () => {
    const ignoring = (reason: string) =>
      LIBRARY.replace('  return loan.due', `// @ts-ignore ${reason}\n  return loan.due`);
    const project = await guarded({ 'src/loans.js': ignoring('legacy') });
    const reworded = ignoring('the catalogue still sends these dates as plain strings, for now');
    project.remove('src').write({ 'lib/lending.js': reworded.replaceAll(' == ', ' ==\n') });
    expect(await errorsIn(project)).toEqual([]);
  });

  it('the change that adopts Sentiness', async () => {
    const project = startBranch(biomeProject().remove(CONFIG));
    await sentiness(project.write({ ...config({}), 'a.js': NEW_BUG }), ['baseline', 'init']);
    expect(await errorsIn(project)).toEqual([]);
  });

  it("moving to a major version that refuses the base's config, with a warning", async () => {
    const using = (version: string) => ({
      'package.json': { devDependencies: { '@biomejs/biome': version } },
    });
    const project = startBranch(
      biomeProject({
        ...config({}),
        ...using('^1.9.0'),
        'biome.json': { files: { ignore: ['dist'] } },
      }),
    );
    const upgraded = await check(
      project.write({ ...using('^2.0.0'), 'biome.json': biomeConfig() }),
      '--diff',
    );
    expect([upgraded.findings(), upgraded.findings('warning')]).toEqual([
      [],
      ['biome.json changed-policy'],
    ]);
    expect(await errorsIn(project.write(using('^1.9.4')), '--diff')).toEqual([
      `${CONFIG} unverified-policy`,
    ]);
  });

  it('repairing a config that failed on the base, with a warning', async () => {
    const project = startBranch(biomeProject({ ...config({}), 'biome.json': { unknown: 1 } }));
    const repaired = await check(project.write({ 'biome.json': biomeConfig() }), '--diff');
    expect([repaired.findings(), repaired.findings('warning')]).toEqual([
      [],
      ['biome.json changed-policy'],
    ]);
  });

  it('replacing ESLint with Biome, for one accepted finding', async () => {
    const project = biomeProject({
      [CONFIG]: { checks: { eslint: {}, guard: {} } },
      'eslint.config.js': "export default [{ rules: { eqeqeq: 'error' } }];\n",
      'src/loans.js': LIBRARY.replace(
        '  return loan.due',
        '  // eslint-disable-next-line eqeqeq\n  return loan.due',
      ),
    });
    await adopt(project.remove('biome.json').install(ESLINT));
    project
      .remove('eslint.config.js')
      .remove('node_modules/eslint')
      .write({ ...config({}), 'biome.json': biomeConfig() });
    await sentiness(project, ['baseline', 'init']);
    expect(await errorsIn(project)).toEqual([`${CONFIG} unverified-policy`]);
    await acceptAll(project);
    const { exitCode, report } = await check(project);
    expect([exitCode, report.waivers.length]).toEqual([0, 1]);
  });
});

it('lets a person accept a hidden finding, which pruning then keeps', async () => {
  const project = (await guarded()).write({
    'src/renew/bug.js': NEW_BUG,
    'biome.json': biomeConfig('off'),
  });
  await sentiness(project, ['baseline', 'init']);
  expect(project.read(BASELINE)).not.toContain('hidden-finding');
  await acceptAll(project);
  await sentiness(project, ['baseline', 'prune']);
  const { exitCode, report } = await check(project);
  expect([exitCode, report.waivers]).toMatchObject([
    0,
    [{ ruleId: 'hidden-finding', reason: 'Agreed' }],
  ]);
});

it("asks for a person when the base's config cannot be read", async () => {
  const project = startBranch(biomeProject({ [CONFIG]: '{' })).write(config({}));
  expect(await errorsIn(project, '--diff')).toEqual([`${CONFIG} unverified-policy`]);
});
