import { utimesSync } from 'node:fs';
import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import {
  adopt,
  BASELINE,
  BIOME,
  biomeConfig,
  biomeProject,
  CONFIG,
  LIBRARY,
  NEW_BUG,
  startBranch,
  TYPESCRIPT,
} from '../support/projects.js';

const errorsIn = async (project: TestProject, ...flags: string[]) =>
  (await sentiness(project, ['check', ...flags])).findings();

describe.each([
  ['the baseline', []],
  ['the base', ['--diff']],
])('against %s', (_, flags) => {
  it('passes debt that was renamed and reformatted, and blocks the bug added to it', async () => {
    const project = await adopt(biomeProject());
    const restyled = LIBRARY.replaceAll(';', '').replaceAll(' == ', ' ==\r\n\t\t');
    project.remove('src').write({ 'lib/[lending] é.js': restyled });
    const passed = await sentiness(project, ['check', ...flags]);
    expect(passed.exitCode).toBe(0);
    expect(passed.report.summary.verdict).toBe('passed');
    expect(passed.report.baseline.suppressedFindings).toBe(2);

    project.append('lib/[lending] é.js', NEW_BUG);
    const blocked = await sentiness(project, ['check', ...flags]);
    expect(blocked.exitCode).toBe(1);
    expect(blocked.report.agentInstructions.mustFix).toEqual([
      expect.stringMatching(
        /^lib\/\[lending\] é\.js:15:22 \[biome lint\/suspicious\/noDoubleEquals\] \w/,
      ),
    ]);
  });

  it('sees committed, staged, unstaged, untracked and assume-unchanged work alike', async () => {
    const project = await adopt(biomeProject({ 'a.js': '', 'b.js': '', 'c.js': '', 'd.js': '' }));
    project.write({ 'a.js': NEW_BUG }).commit().write({ 'b.js': NEW_BUG }).git('add', 'b.js');
    project.git('update-index', '--assume-unchanged', 'd.js');
    project.write({ 'c.js': NEW_BUG, 'd.js': NEW_BUG, '-e.js': NEW_BUG });
    expect(await errorsIn(project, ...flags)).toEqual(
      ['-e', 'a', 'b', 'c', 'd'].map((name) => `${name}.js:2 noDoubleEquals`),
    );
  });

  it('counts a fix, and says that the baseline can be pruned', async () => {
    const project = (await adopt(biomeProject())).replace('src/loans.js', '== today', '=== today');
    const { report } = await sentiness(project, ['check', ...flags]);
    expect(report.summary).toMatchObject({ verdict: 'passed', fixed: 1 });
    expect(report.notes).toEqual([expect.stringContaining('baseline prune')]);
  });

  it('gives equal findings fingerprints of their own', async () => {
    const project = (await adopt(biomeProject())).write({ 'a.js': 'debugger;\n'.repeat(3) });
    const { findings } = (await sentiness(project, ['check', ...flags])).report.checks[0];
    expect(new Set(findings.map(({ fingerprint }) => fingerprint)).size).toBe(3);
  });
});

describe('--diff', () => {
  it('blames debt that was fixed on the base and comes back, though the baseline has it', async () => {
    const project = await adopt(biomeProject());
    project.git('checkout', '-q', 'main');
    project
      .replace('src/loans.js', '== today', '=== today')
      .commit()
      .write({ 'src/loans.js': LIBRARY });
    expect(await errorsIn(project, '--diff')).toEqual(['src/loans.js:2 noDoubleEquals']);
  });

  it('does not blame debt when a folder moves and the config follows it', async () => {
    const within = (folder: string) =>
      biomeConfig('error', { files: { includes: [`${folder}/**`] } });
    const project = startBranch(biomeProject({ 'biome.json': within('src') }));
    project.move('src', 'lib').write({ 'biome.json': within('lib') });
    expect(await errorsIn(project, '--diff')).toEqual([]);
  });

  it('does not blame the old debt of a rule that the change turns on', async () => {
    const project = startBranch(biomeProject({ 'biome.json': biomeConfig('off') }));
    project.write({ 'biome.json': biomeConfig() }).append('src/loans.js', NEW_BUG);
    expect(await errorsIn(project, '--diff')).toEqual(['src/loans.js:13 noDoubleEquals']);
  });

  it("writes nothing in the user's tree or index", async () => {
    const project = startBranch(biomeProject()).append('src/loans.js', NEW_BUG);
    const state = () => [
      project.read('.git/index'),
      project.git('--no-optional-locks', 'status', '--porcelain'),
    ];
    const before = state();
    await errorsIn(project, '--diff');
    expect(state()).toEqual(before);
  });

  it('follows a project whose own folder moved, and a folder replaced by a link', async () => {
    const repository = new TestProject({ '.gitignore': 'node_modules\n' }).install(BIOME);
    repository.write({
      'app/biome.json': biomeConfig(),
      'app/package.json': {},
      'app/src/loans.js': LIBRARY,
    });
    startBranch(repository).move('app', 'web').append('web/src/loans.js', NEW_BUG);
    const errors = async () => (await sentiness(repository, ['check'], { cwd: 'web' })).findings();
    expect(await errors()).toEqual(['src/loans.js:13 noDoubleEquals']);
    repository.commit().move('web/src', 'web/lib').link('web/src', repository.path('web/lib'));
    expect(await errors()).toEqual(['lib/loans.js:13 noDoubleEquals']);
  });

  it('works for a project in a subfolder of the repository, from a folder below it', async () => {
    const repository = new TestProject({
      '.gitignore': 'node_modules\n',
      'other.js': 'debugger;\n',
    }).install(BIOME);
    repository.write({
      'biome.json': biomeConfig(),
      'app/package.json': {},
      'app/src/loans.js': LIBRARY,
    });
    startBranch(repository).append('app/src/loans.js', NEW_BUG).append('other.js', 'debugger;\n');
    const result = await sentiness(repository, ['check'], { cwd: 'app/src' });
    expect(result.findings()).toEqual(['src/loans.js:13 noDoubleEquals']);
  });
});

describe('a whole-project check', () => {
  const workspace = () =>
    new TestProject({
      '.gitignore': 'node_modules\ngenerated\n',
      [CONFIG]: { checks: { tsc: {} } },
      'package.json': { type: 'module' },
      'tsconfig.json': {
        compilerOptions: {
          strict: true,
          module: 'nodenext',
          types: [],
          lib: ['es2020'],
          skipLibCheck: true,
        },
        include: ['*/*.ts'],
      },
      'generated/limit.ts': 'export const limit = 3;\n',
      'dates/package.json': { name: 'dates', type: 'module', exports: './index.ts' },
      'dates/index.ts': 'export const addDays = (days: number) => days;\n',
      'desk/index.ts':
        "import { addDays } from 'dates';\nimport { limit } from '../generated/limit.js';\nexport const due = addDays(limit);\nexport const old: string = addDays(1);\n",
    }).install(TYPESCRIPT);

  it('blames a caller in an untouched workspace package, and not its old error', async () => {
    const project = workspace();
    startBranch(project.link('node_modules/dates', project.path('dates')));
    project.replace('dates/index.ts', '(days: number)', '(days: 1)');
    expect(await errorsIn(project, '--diff')).toEqual(['desk/index.ts:3 TS2345']);
  });

  it('follows a workspace package that the change moved', async () => {
    const project = workspace();
    startBranch(project.link('node_modules/dates', project.path('dates')));
    project.move('dates', 'calendar').install({ dates: project.path('calendar') });
    expect(await errorsIn(project, '--diff')).toEqual([]);
  });

  it('blames an import of a package that the change removed, though the base lacks it too', async () => {
    const project = workspace().write({
      'package.json': { type: 'module', dependencies: { dates: '1' } },
    });
    startBranch(project.link('node_modules/dates', project.path('dates')));
    project.remove('node_modules/dates').write({ 'package.json': { type: 'module' } });
    expect(await errorsIn(project, '--diff')).toEqual(['desk/index.ts:1 TS2307']);
  });

  it('examines the base with the commit that its submodule was at', async () => {
    const project = workspace();
    const submodule = new TestProject({}, project.path('dates')).commit();
    startBranch(project.link('node_modules/dates', submodule.root));
    submodule.replace('index.ts', '(days: number)', '(days: 1)').commit();
    expect(await errorsIn(project, '--diff')).toEqual(['desk/index.ts:3 TS2345']);
  });

  it('never passes while an old syntax error hides the type errors', async () => {
    const project = startBranch(workspace().write({ 'desk/broken.ts': 'export const = ;\n' }));
    const { exitCode, report } = await sentiness(project.append('desk/index.ts', '\n'), [
      'check',
      '--diff',
    ]);
    expect([exitCode, report.checks[0].status]).toEqual([3, 'error']);
  });
});

describe('--staged', () => {
  it('judges the index, with its own config, and not the working tree', async () => {
    const project = await adopt(biomeProject());
    project.append('src/loans.js', NEW_BUG).git('add', '-A');
    project.write({
      'src/loans.js': LIBRARY,
      'unstaged.js': NEW_BUG,
      [CONFIG]: '{',
      [BASELINE]: '{',
    });
    expect(await errorsIn(project, '--staged')).toEqual(['src/loans.js:13 noDoubleEquals']);
  });

  it('counts what either parent of a merge has as old', async () => {
    const project = startBranch(biomeProject());
    project.write({ 'theirs.js': NEW_BUG }).append('src/loans.js', 'debugger;\n').commit();
    project.git('checkout', '-q', 'main');
    project
      .replace('src/loans.js', 'export', '// Loans.\nexport')
      .commit()
      .git('merge', '--no-commit', 'work');
    expect(await errorsIn(project, '--staged')).toEqual([]);
    project.write({ 'evil.js': 'debugger;\n' }).git('add', '-A');
    expect(await errorsIn(project, '--staged')).toEqual(['evil.js:1 noDebugger']);
  });

  it('uses the baseline for the first commit', async () => {
    const project = biomeProject();
    project.git('init', '-q');
    await sentiness(project, ['baseline', 'init']);
    project.write({ 'a.js': NEW_BUG }).git('add', '-A');
    expect(await errorsIn(project, '--staged')).toEqual(['a.js:2 noDoubleEquals']);
  });
});

it('needs no config: it finds the tools, and judges the change', async () => {
  const project = startBranch(biomeProject().remove(CONFIG)).append('src/loans.js', NEW_BUG);
  const result = await sentiness(project, ['check']);
  expect(result.report.checks.map(({ id }) => id)).toEqual(['biome', 'guard']);
  expect(result.findings()).toEqual(['src/loans.js:13 noDoubleEquals']);
  expect(project.git('status', '--porcelain')).toBe('M src/loans.js');
});

it('runs a linter that is a dependency on its defaults', async () => {
  const manifest = { devDependencies: { '@biomejs/biome': '2', typescript: '5' } };
  const project = biomeProject({ 'package.json': manifest }).remove(CONFIG).remove('biome.json');
  const result = await sentiness(startBranch(project).write({ 'a.js': NEW_BUG }), ['check']);
  expect([result.exitCode, ...result.findings()]).toEqual([1, 'a.js:2 noDoubleEquals']);
});

it('says so when it finds no tool to run', async () => {
  const { report } = await sentiness(new TestProject({ 'a.js': NEW_BUG }).commit(), ['check']);
  expect(report.notes).toEqual([expect.stringContaining('no linter or type checker was found')]);
});

it('works without git, where .gitignore still counts and --diff is refused', async () => {
  const project = biomeProject({ '.gitignore': 'node_modules\nout/\n', 'out/a.js': NEW_BUG });
  await sentiness(project, ['baseline', 'init']);
  expect(await errorsIn(project.write({ 'a.js': NEW_BUG, 'out/b.js': NEW_BUG }))).toEqual([
    'a.js:2 noDoubleEquals',
  ]);
  expect((await sentiness(project, ['check', '--diff'])).json.error.code).toBe('BASE_NOT_FOUND');
  expect((await sentiness(project, ['check', '--staged'])).json.error.code).toBe('NO_REPOSITORY');
});

it('sees an edit that keeps the size and the time of a file that git has just added', async () => {
  const project = startBranch(biomeProject());
  const writeAsOld = (text: string) =>
    utimesSync(project.write({ 'a.js': text }).path('a.js'), 1e9, 1e9);
  writeAsOld(NEW_BUG.replace(' == ', ' >= '));
  project.git('add', 'a.js');
  writeAsOld(NEW_BUG);
  project.git('commit', '-qm', 'Add a file');
  expect(await errorsIn(project, '--diff', '--base=HEAD')).toEqual(['a.js:2 noDoubleEquals']);
});

it('does not lint its own config, which may have comments', async () => {
  const project = startBranch(biomeProject()).replace(CONFIG, '{', '// Ours.\n{');
  expect(await errorsIn(project, '--diff')).toEqual([]);
});

it('blocks on warnings with exit 2 only when they are promoted', async () => {
  const project = biomeProject({ 'biome.json': biomeConfig('warn') });
  expect((await sentiness(project, ['check'])).exitCode).toBe(0);
  project.write({ [CONFIG]: { checks: { biome: {} }, reporting: { warningsAreErrors: true } } });
  expect((await sentiness(project, ['check'])).exitCode).toBe(2);
});

it('runs the faster tiers too, and counts the later ones', async () => {
  const checks = {
    biome: {},
    again: { use: 'biome', tier: 'standard' },
    last: { use: 'biome', tier: 'slow' },
  };
  const project = biomeProject({ [CONFIG]: { checks } });
  const ran = async (...flags: string[]) => {
    const { report } = await sentiness(project, ['check', ...flags]);
    return [report.checks.map(({ id }) => id).join(), report.summary.checksDeferred];
  };
  expect(await ran('--trigger=post-edit')).toEqual(['biome', 2]);
  expect(await ran()).toEqual(['biome,again', 1]);
  expect(await ran('--checks=last')).toEqual(['last', 0]);
});
