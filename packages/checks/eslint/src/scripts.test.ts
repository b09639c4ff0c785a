import { spawnSync } from 'node:child_process';
import {
  callOf,
  cleanEnv,
  describeContract,
  makeContext,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import eslint from './index.js';

const RULES = { eqeqeq: 'error', 'no-debugger': 'warn' };
const FLAT = `module.exports = [{ ignores: ['dist/**'] }, { rules: ${JSON.stringify(RULES)} }];`;
const ESLINTRC = { root: true, rules: RULES };
const BAD = 'a == b;\n';

const folderOf = (alias) => packageFolder(alias, import.meta.url);
const projectFor = (alias, files) => new TestProject(files).install({ eslint: folderOf(alias) });
const run = async (project, ...commands) =>
  summarize(
    await runCalls(
      eslint,
      project,
      commands.map((command) => callOf(command)),
    ),
  );

describe.each(['eslint-8.40', 'eslint-8', 'eslint-9'])('%s', (alias) => {
  const projectWith = (files) => projectFor(alias, { '.eslintrc.json': ESLINTRC, ...files });

  describeContract('under eslintrc', eslint, {
    clean: () => ({ project: projectWith({ 'a.js': 'a === b;\n', 'README.md': '# A' }) }),
    dirty: () => ({ project: projectWith({ 'src/a.js': `debugger;\n${BAD}` }) }),
    expected: ['src/a.js:1 warning no-debugger', 'src/a.js:2 error eqeqeq'],
    broken: () => ({ project: projectWith({ 'a.js': '', '.eslintrc.json': '}{' }) }),
  });

  it.each(['eslint .', 'eslint src --ext .es6', 'eslint src/*.{es6,md}'])(
    'lints just the files that `%s` does',
    async (command) => {
      const project = projectWith({
        '.eslintignore': 'src/old.js\n',
        'src/.eslintrc.yml': 'overrides: [{ files: "*.jsm", rules: {} }]',
        ...Object.fromEntries(
          ['a.js', 'src/a.js', 'src/b.es6', 'src/c.jsm', 'src/d.md', 'src/old.js', 'src/.e.js'].map(
            (file) => [file, BAD],
          ),
        ),
      });
      const { stdout } = spawnSync(
        process.execPath,
        [`${folderOf(alias)}/bin/eslint.js`, '--format=json', ...callOf(command).args],
        {
          cwd: project.root,
          env: { ...cleanEnv(), ESLINT_USE_FLAT_CONFIG: 'false' },
          encoding: 'utf8',
        },
      );
      const own = JSON.parse(stdout).map(
        ({ filePath }) =>
          `${filePath.slice(project.root.length + 1).replaceAll('\\', '/')}:1 error eqeqeq`,
      );
      expect(own.length).toBeGreaterThan(0);
      expect(await run(project, command)).toEqual(own.sort());
    },
  );

  it('lints only the files that it is given, under a config in the manifest', async () => {
    const project = projectFor(alias, {
      'package.json': { eslintConfig: ESLINTRC },
      'a.js': BAD,
      'b.js': BAD,
    });
    expect(summarize(await runCheck(eslint, project, { files: ['b.js'] }))).toEqual([
      'b.js:1 error eqeqeq',
    ]);
  });

  it('prefers a flat config, unless the script says otherwise', async () => {
    const project = projectWith({
      '.eslintrc.json': { root: true },
      'eslint.config.js': FLAT,
      'a.js': BAD,
      'dist/a.js': BAD,
      'a.md': '',
    });
    expect(await run(project, 'eslint .')).toEqual(['a.js:1 error eqeqeq']);
    const call = { ...callOf('eslint a.js'), env: { ESLINT_USE_FLAT_CONFIG: 'false' } };
    expect(summarize(await runCalls(eslint, project, [call]))).toEqual([]);
  });
});

it.each([
  ['eslint src', 'warning'],
  ['eslint src --max-warnings 0', 'error'],
  ['eslint src --quiet --max-warnings=1', 'error'],
  ['eslint src --max-warnings 2', 'warning'],
  ['eslint src --max-warnings -1', 'warning'],
])('under `%s`, each of two warnings is reported as: %s', async (command, severity) => {
  const project = projectFor('eslint', {
    'eslint.config.js': FLAT,
    'src/a.js': 'debugger;\ndebugger;',
    'b.js': BAD,
  });
  expect(await run(project, command)).toEqual(
    [1, 2].map((line) => `src/a.js:${line} ${severity} no-debugger`),
  );
});

it("writes nothing for a script that would, and offers the fix in the task's own terms", async () => {
  const project = new TestProject({
    'web/lint/rules.js': "module.exports = [{ rules: { 'prefer-const': 2 } }];",
    'web/src/a.js': 'let a = 1; f(a);\n',
  }).link('web/node_modules/eslint', folderOf('eslint-9'));
  const before = project.list();
  const call = callOf('eslint -c lint/rules.js --fix --cache -f html -o out.html src', 'web');
  expect(eslint.followScript(call)).toMatchObject({
    writes: true,
    policy: ['./web/lint/rules.js'],
  });
  const { findings } = await runCalls(eslint, project, [call]);
  expect(findings).toMatchObject([
    { suggestion: { command: '(cd ./web && npx eslint --config=lint/rules.js --fix ./src/a.js)' } },
  ]);
  expect(project.list()).toEqual(before);
  expect(project.read('web/src/a.js')).toContain('let');
});

it("finds what pnpm's launcher would: a package that only another one depends on", async () => {
  // ESLint 9 and this parser lie in the store that the tests were installed with.
  const config =
    "module.exports = [{ languageOptions: { parser: require('espree') }, rules: { eqeqeq: 2 } }];";
  const project = projectFor('eslint-9', { 'eslint.config.js': config, 'a.js': BAD });
  expect(await run(project)).toEqual(['a.js:1 error eqeqeq']);
  expect(await eslint.scope(makeContext(eslint, project))).toBe('file');
});

it('gives each package with a config of its own a task, when no script runs ESLint', async () => {
  const project = projectFor('eslint-9', {
    'eslint.config.js': FLAT,
    'a.js': BAD,
    'web/package.json': {},
    'web/eslint.config.js': "module.exports = [{ rules: { 'no-empty': 2 } }];",
    'web/a.js': `${BAD}if (a) {}`,
  });
  const inWeb = 'web/a.js:2 error no-empty';
  expect(await run(project)).toEqual(['a.js:1 error eqeqeq', inWeb]);
  expect(await run(project.remove('eslint.config.js'))).toEqual([inWeb]);
});

it("stays out of an ignored folder that has a config of its own, as ESLint 10's walk does", async () => {
  const project = projectFor('eslint', {
    'eslint.config.js': FLAT,
    'dist/app/eslint.config.js': FLAT,
    'dist/app/a.js': BAD,
    'web/eslint.config.js': FLAT,
    'web/(shop)/[id].js': BAD,
  });
  expect(await run(project, 'eslint')).toEqual(['web/(shop)/[id].js:1 error eqeqeq']);
  expect(await run(project, 'eslint dist/app')).toEqual(['dist/app/a.js:1 error eqeqeq']);
});

it.each([
  ['next lint', {}, ['app/a.jsx', 'lib/b.js']],
  ['next lint --dir utils --file d.js', {}, ['d.js', 'utils/c.js']],
  [
    'next lint',
    { 'next.config.js': "module.exports = { eslint: { dirs: ['utils'] } };" },
    ['utils/c.js'],
  ],
  ['vue-cli-service lint --no-fix', {}, ['d.js']],
  ['expo lint lib', {}, ['lib/b.js']],
])('follows `%s` with %j', async (command, files, expected) => {
  const sources = ['app/a.jsx', 'app/a.md', 'lib/b.js', 'utils/c.js', 'd.js'].map((file) => [
    file,
    BAD,
  ]);
  const project = projectFor('eslint-8', {
    '.eslintrc': ESLINTRC,
    ...Object.fromEntries(sources),
    ...files,
  });
  expect(await run(project, command)).toEqual(expected.map((file) => `${file}:1 error eqeqeq`));
});

it.each(['eslint --init', 'eslint --print-config a.js', 'next build', 'stylelint src'])(
  'does not stand in for `%s`',
  (command) => expect(eslint.followScript(callOf(command))).toBeUndefined(),
);

it('does the work of two scripts once, if only their limit on warnings differs', async () => {
  const requested = ['eslint .', 'eslint --max-warnings 0', 'eslint test'].map((one) =>
    eslint.followScript(callOf(one)),
  );
  const tasks = await eslint.tasks({ ...makeContext(eslint, new TestProject()), requested });
  expect(tasks).toMatchObject([{ args: ['--max-warnings=0'] }, { targets: ['test'] }]);
});

it.each([
  ['file', false, { extends: 'eslint:recommended' }, []],
  ['file', true, { rules: { eqeqeq: 0 } }, []],
  ['cross-file', false, { rules: RULES }, ['--max-warnings=5']],
  ['cross-file', false, { extends: './shared.js' }, []],
  [
    'cross-file',
    false,
    { overrides: [{ files: '*.ts', parserOptions: { project: true }, rules: RULES }] },
    [],
  ],
])(
  'under eslintrc has the scope %s, and is idle: %s, with %j %j',
  async (scope, isIdle, config, args) => {
    const project = projectFor('eslint-8', {
      '.eslintrc.json': config,
      'shared.js': `module.exports = ${JSON.stringify(ESLINTRC)};`,
    });
    const ctx = makeContext(eslint, project, { task: { folder: '.', args } });
    expect(await eslint.scope(ctx)).toBe(scope);
    expect((await eslint.setup.whyIdle(ctx)) !== undefined).toBe(isIdle);
  },
);
