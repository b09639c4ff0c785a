import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cleanEnv, type Files, packageFolder, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { adopt, BASELINE, BIOME, CONFIG, startBranch } from '../support/projects.js';

const toolOf = (name: string) => ({
  [name]: packageFolder(name, new URL(`../../../checks/${name}/src/`, import.meta.url).href),
});
const [PRETTIER, OXFMT] = [toolOf('prettier'), toolOf('oxfmt')];

const OLD = `const rate=25
const grace  =  3
export function fine( loan ){
  return (loan.daysLate-grace)*rate }
`;
const TIDY = 'const limit = 10;\n';
const UNTIDY = 'let  shelf=1\nlet books=[ ]\n';
const inserted = (lines: string) => OLD.replace('const grace', `${lines}const grace`);

function formattedProject(files: Files = {}, checks: object = { prettier: {} }): TestProject {
  return new TestProject({
    '.gitignore': 'node_modules\n',
    'package.json': { private: true },
    [CONFIG]: { schemaVersion: '1.0', checks },
    'src/fine.js': OLD,
    ...files,
  }).install({ ...PRETTIER, ...BIOME });
}

/** What blocks, which must be the same against the base and against the baseline. */
async function blocking(project: TestProject): Promise<string[]> {
  const diff = (await sentiness(project, ['check', '--diff'])).findings();
  expect((await sentiness(project, ['check'])).findings()).toEqual(diff);
  return diff;
}

const entriesOf = (project: TestProject) => JSON.parse(project.read(BASELINE)).suppressed;

describe('a file that was never formatted', () => {
  it('takes tidy lines, and blocks each untidy stretch until it is accepted', async () => {
    const project = await adopt(formattedProject());
    project.write({ 'src/fine.js': inserted(TIDY).replaceAll('grace', 'days') });
    expect(await blocking(project)).toEqual([]);

    project.write({ 'src/fine.js': `${inserted(UNTIDY + TIDY)}fine( 1 )\n` });
    expect(await blocking(project)).toEqual(['src/fine.js:2 format', 'src/fine.js:8 format']);
    const [first] = (await sentiness(project, ['check', '--diff'])).report.checks[0].findings;
    expect(first).toMatchObject({
      message: 'Prettier would write `let shelf = 1;`. The unformatted code goes on for 1 line.',
      location: { startLine: 2, endLine: 3 },
    });

    const flags = [`--fingerprint=${first.fingerprint}`, '--reason=A table'];
    expect((await sentiness(project, ['baseline', 'accept', ...flags])).exitCode).toBe(0);
    expect(entriesOf(project).filter(({ accepted }) => accepted)).toHaveLength(2);
    expect(await blocking(project)).toEqual(['src/fine.js:8 format']);
  });

  it('is one entry where the baseline would be too large, and the base then tells its lines', async () => {
    const table = Array.from({ length: 2100 }, (_, row) => `put( ${row} )\n`).join('');
    const project = await adopt(formattedProject({ 'src/table.js': table }));
    const linesIn = (file) =>
      entriesOf(project)
        .filter(({ location }) => location.file === file)
        .map(({ location }) => location.startLine);
    expect(linesIn('src/table.js')).toEqual([undefined]);
    expect(linesIn('src/fine.js').sort()).toEqual([1, 2, 3, 4]);

    project.write({
      'src/table.js': table.replace('put( 7 )\n', UNTIDY),
      'src/seven.js': 'put( 2000 )\n',
    });
    project
      .replace('src/table.js', 'put( 2000 )\n', TIDY)
      .replace('src/table.js', UNTIDY, `put( 7 )\n${UNTIDY}`);
    expect(await blocking(project)).toEqual(['src/table.js:9 format']);

    project.remove('src/seven.js').remove('src/table.js').write({ 'lib/table.js': table });
    expect((await sentiness(project, ['baseline', 'prune'])).json).toMatchObject({
      removed: 0,
      reanchored: 1,
    });
    expect((await sentiness(project, ['baseline', 'init'])).json.added).toBe(0);
    project.write({ 'lib/table.js': TIDY });
    expect((await sentiness(project, ['baseline', 'prune'])).json.removed).toBe(1);
  });

  it("stays old under an earlier release's entry for the whole file", async () => {
    const entry = {
      location: { file: 'src/fine.js' },
      checkId: 'biome',
      ruleId: 'format',
      fingerprint: '099ac68029563ea950aeffeb2bb89530e9778b1ac1eaad6555789ef9a50262d4',
      anchor: '8_ZHB8_ZHhm.gF7LhQL9VtjxVtMsl_jqbZx17LL1FBx1.L1gFx1FBL17Lx1bZjql_MsVtjxVtL9hQ',
      addedAt: '2026-01-01T00:00:00.000Z',
      reason: 'initial baseline',
    };
    const baseline = {
      schemaVersion: '1.0',
      createdAt: '',
      createdAtCommit: '',
      metrics: {},
      suppressed: [entry],
    };
    const files = { 'package.json': '{}\n', [BASELINE]: baseline };
    const project = formattedProject(files, { biome: { format: true } });
    expect((await sentiness(project, ['check'])).findings()).toEqual([]);
    startBranch(project).write({ 'src/fine.js': inserted(TIDY) });
    expect(await blocking(project)).toEqual([]);
    project.write({ 'src/fine.js': inserted('fine( 2 );\n') });
    expect(await blocking(project)).toEqual(['src/fine.js:2 format']);
  });
});

it('takes the shared config that package.json names for policy', async () => {
  const files = {
    'package.json': { prettier: 'style' },
    'style/package.json': { name: 'style', main: 'index.json' },
    'style/index.json': {},
    'src/fine.js': 'fine();\n',
  };
  const project = formattedProject(files, { guard: {}, prettier: {} });
  startBranch(project.install({ style: project.path('style') }));
  project.write({ 'style/index.json': { requirePragma: true }, 'src/fine.js': UNTIDY });
  const { exitCode, stdout } = await sentiness(project, ['check', '--diff']);
  expect(exitCode).toBe(1);
  expect(stdout).toContain('style/index.json');
});

describe('the files that Sentiness writes', () => {
  const STYLE = {
    useTabs: true,
    tabWidth: 4,
    endOfLine: 'crlf',
    proseWrap: 'always',
    printWidth: 60,
  };
  const BINS = {
    prettier: 'prettier/bin/prettier.cjs',
    oxfmt: 'oxfmt/bin/oxfmt',
    biome: '@biomejs/biome/bin/biome',
  };

  it.each([
    ['prettier --check . --ignore-path .gitignore', { '.prettierrc': STYLE }],
    ['prettier --check . --ignore-path .prettierignore', {}],
    ['oxfmt --check', { '.oxfmtrc.json': STYLE }],
    [
      'biome ci',
      {
        'biome.json': {
          formatter: { indentStyle: 'space', indentWidth: 3 },
          vcs: { enabled: true, clientKind: 'git', useIgnoreFile: true },
        },
      },
    ],
  ])('pass `%s`', async (script, files) => {
    const project = new TestProject({
      '.gitignore': 'node_modules\n',
      'package.json': {
        private: true,
        scripts: { format: script },
        devDependencies: { [script.split(' ')[0]]: '*' },
      },
      'AGENTS.md': '# Notes\n',
      'lefthook.yml': 'colors: false\n',
      'a.js': 'export const a = 1;\n',
      ...files,
    }).install({ ...PRETTIER, ...OXFMT, ...BIOME });
    const [tool, ...args] = script.split(' ');
    const run = (...words) =>
      spawnSync(process.execPath, [join('node_modules', BINS[tool]), ...words], {
        cwd: project.root,
        env: cleanEnv(),
        encoding: 'utf8',
      });
    run(...(tool === 'biome' ? ['format'] : []), '--write', '.');
    project.commit();

    await sentiness(project, [
      'init',
      '--yes',
      '--hooks',
      '--skill=codex,claude-code-skill,cursor',
    ]);
    expect(project.read('AGENTS.md')).toContain('sentiness:start');
    expect(run(...args)).toMatchObject({ status: 0 });
    expect(entriesOf(project)).toEqual([]);
    expect((await sentiness(project, ['doctor'])).stdout).not.toContain('out of date');

    project.write({ 'b.js': 'export const b=1' });
    await sentiness(project, ['baseline', 'init']);
    expect(entriesOf(project)).toHaveLength(2);
    project.remove('b.js');
    await sentiness(project, ['check']);
    expect(run(...args)).toMatchObject({ status: 0 });
  });

  it('leave the rest of an unformatted file as it was', async () => {
    const notes = '#   Notes\n* one\n';
    const project = new TestProject({
      '.gitignore': 'node_modules\n',
      '.prettierrc': '{}\n',
      'AGENTS.md': notes,
      'CLAUDE.md': '',
    });
    project.install(PRETTIER).commit().write({ 'CLAUDE.md': notes });
    await sentiness(project, ['init', '--yes', '--no-hooks', '--skill=codex,claude-code']);
    for (const file of ['AGENTS.md', 'CLAUDE.md'])
      expect(project.read(file)).toMatch(/^# {3}Notes\n\* one\n.*sentiness:start/s);
  });
});
