import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import {
  callOf,
  cleanEnv,
  makeContext,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import check from './index.js';

const CONFIG = '.oxlintrc.json';
const DEBUGGER = 'eslint(no-debugger)';
const OXLINT = packageFolder('oxlint', import.meta.url);

const projectWith = (files) => new TestProject(files).install({ oxlint: OXLINT });
const follow = (command, folder) => check.followScript(callOf(command, folder));
const contextOf = (project, command, folder) =>
  makeContext(check, project, { task: follow(command, folder) });

describe('a call', () => {
  it('keeps its meaning in order, and loses what writes or prints', () => {
    expect(
      follow('oxlint -c=ci.json -A all --fix -D eqeqeq -f github --silent src', 'app'),
    ).toEqual({
      folder: 'app',
      args: ['--config=ci.json', '--allow=all', '--deny=eqeqeq'],
      targets: ['src'],
      policy: ['./app/ci.json'],
      writes: true,
    });
  });

  it.each(['eslint .', 'oxlint --rules', 'oxlint -V', 'oxlint --debug files', 'oxlint ../lib'])(
    'is not followed: %s',
    (command) => expect(follow(command)).toBeUndefined(),
  );
});

describe("agrees with the script's own verdict", () => {
  const FILES = {
    'app/src/a.js': 'debugger;\n',
    'app/src/old/b.js': 'f();\ndebugger;\n',
    'app/lib/c.js': '// oxlint-disable-next-line no-var\nf(a == b);\n',
    'app/skip.txt': 'old\n',
    'app/strict.json': { extends: ['./shared.json'] },
    'app/shared.json': { options: { denyWarnings: true } },
    'other/d.js': 'debugger;\n',
  };
  const a = (severity) => `app/src/a.js:1 ${severity} ${DEBUGGER}`;
  const both = (severity) => [a(severity), `app/src/old/b.js:2 ${severity} ${DEBUGGER}`];

  it.each([
    ['src', both('warning')],
    ['--deny-warnings src', both('error')],
    ['--max-warnings 2 src', both('warning')],
    ['--max-warnings 1 src', both('error')],
    ['-c strict.json src', both('error')],
    ['--quiet src', []],
    ['--quiet --max-warnings=0 src', both('error')],
    ['-D no-debugger -A all -D eqeqeq src lib', ['app/lib/c.js:2 error eslint(eqeqeq)']],
    ['--report-unused-disable-directives-severity error lib', ['app/lib/c.js:1 error directive']],
    ['--max-warnings 1 --ignore-pattern old src', [a('warning')]],
    ['--deny-warnings --ignore-path skip.txt ./src/', [a('error')]],
    ['--ignore-pattern old src/a.js src/old/b.js', both('warning')],
  ])('oxlint %s', async (words, expected) => {
    const project = projectWith(FILES);
    const call = callOf(`oxlint ${words}`, 'app');
    expect(summarize(await runCalls(check, project, [call]))).toEqual(expected);
    const options = { cwd: project.path('app'), env: cleanEnv() };
    const bare = spawnSync(process.execPath, [`${OXLINT}/bin/oxlint`, ...call.args], options);
    expect(bare.status).toBe(expected.some((line) => line.includes(' error ')) ? 1 : 0);
  });
});

it('takes a limit from the flags without asking oxlint, as 1.70 does not tell', async () => {
  const project = projectWith({ 'a.js': 'debugger;\n' });
  const real = makeContext(check, project).process;
  const execFile = (command, args, options) => {
    expect(args).not.toContain('--print-config');
    return real.execFile(command, args, options);
  };
  const calls = [callOf('oxlint --max-warnings 0')];
  expect(summarize(await runCalls(check, project, calls, { process: { execFile } }))).toEqual([
    `a.js:1 error ${DEBUGGER}`,
  ]);
});

it("fixes nothing, and offers a command for the task's folder and flags", async () => {
  const project = projectWith({ 'app/a.js': 'f(0XFF);\n' });
  const call = callOf('oxlint --fix -D unicorn/number-literal-case', 'app');
  const { findings } = await runCalls(check, project, [call]);
  expect(findings.map(({ suggestion }) => suggestion.command)).toEqual([
    '(cd ./app && npx oxlint --deny=unicorn/number-literal-case --fix ./a.js)',
  ]);
  expect(project.read('app/a.js')).toBe('f(0XFF);\n');
});

it('runs each package under its own config when no script calls it', async () => {
  const project = projectWith({
    'a.js': 'debugger;\n',
    'app/package.json': {},
    [`app/${CONFIG}`]: { options: { maxWarnings: 0 } },
    'app/.eslintignore': 'old\n',
    'app/b.js': 'debugger;\n',
    'app/old/c.js': 'debugger;\n',
  });
  const inApp = `app/b.js:1 error ${DEBUGGER}`;
  expect(summarize(await runCheck(check, project))).toEqual([inApp]);
  project.write({ [CONFIG]: {} });
  expect(summarize(await runCheck(check, project))).toEqual([`a.js:1 warning ${DEBUGGER}`, inApp]);
});

it('judges a config with the flags beside it, and only if it applies', async () => {
  const project = projectWith({
    [CONFIG]: { categories: { correctness: 'off' }, rules: { 'react/jsx-key': 'error' } },
    'ci.json': {},
    'a.js': 'f();\n',
  });
  const judge = async (command) => summarize(await runCalls(check, project, [callOf(command)]));
  expect(await judge('oxlint')).toEqual([`${CONFIG} error idle-rule`, `${CONFIG} error no-rules`]);
  expect(await judge('oxlint --react-plugin')).toEqual([]);
  expect(await judge('oxlint -c ci.json')).toEqual([]);
});

it.each([
  ['oxlint', undefined],
  ['oxlint -A all', expect.stringContaining('no rule')],
  ['oxlint --ignore-pattern src', expect.stringContaining('no file')],
])('says whether `%s` is idle', async (command, expected) => {
  const project = projectWith({ 'src/a.js': 'f();\n' });
  expect(await check.setup.whyIdle(contextOf(project, command))).toEqual(expected);
});

it.each([
  ['lib', 'oxlint --max-warnings 0', 'file'],
  ['lib', 'oxlint --max-warnings 5', 'cross-file'],
  ['lib', 'oxlint --type-aware', 'cross-file'],
  ['lib', 'oxlint --import-plugin', 'cross-file'],
  ['lib', 'oxlint -c ../budget.json', 'cross-file'],
  ['app/inner', 'oxlint', 'cross-file'],
  ['.', 'oxlint', 'cross-file'],
  ['.', 'oxlint --disable-nested-config', 'file'],
])('in %s, the scope of `%s` is %s', async (folder, command, scope) => {
  const project = projectWith({
    [CONFIG]: {},
    [`app/${CONFIG}`]: { plugins: ['import'] },
    'budget.json': { options: { maxWarnings: 5 } },
  });
  expect(await check.scope(contextOf(project, command, folder))).toBe(scope);
});

describe.skipIf(process.platform === 'win32')('with types', () => {
  const TSGOLINT = `${packageFolder('oxlint-tsgolint', import.meta.url)}/bin/tsgolint.js`;
  const FILES = {
    'app/tsconfig.json': { compilerOptions: { strict: true } },
    'app/save.ts': 'export async function save(): Promise<void> {}\n',
    'app/a.ts': "import { save } from './save';\nsave();\nexport const n: number = '';\n",
  };
  function judge(flags, files, tsgolint = `require(${JSON.stringify(TSGOLINT)})`) {
    const project = projectWith(files);
    if (tsgolint) {
      project.write({ 'app/node_modules/.bin/tsgolint': `#!/usr/bin/env node\n${tsgolint}` });
      chmodSync(project.path('app/node_modules/.bin/tsgolint'), 0o755);
    }
    return runCalls(check, project, [callOf(`oxlint --type-aware ${flags}`, 'app')]);
  }

  it('reports typed rules and type errors', async () => {
    expect(summarize(await judge('--type-check', FILES))).toEqual([
      'app/a.ts:2 warning typescript(no-floating-promises)',
      'app/a.ts:3 error typescript(TS2322)',
    ]);
  });

  it.each([
    ['is missing', '', /oxlint-tsgolint/],
    ['crashes', 'process.exit(2)', /Error running/],
  ])('cannot judge when tsgolint %s', async (_, tsgolint, message) => {
    expect((await judge('.', FILES, tsgolint)).errorMessage).toMatch(message);
  });

  it('is incomplete under a tsconfig that hides the typed findings', async () => {
    const files = { ...FILES, 'app/tsconfig.json': { compilerOptions: { unknown: true } } };
    expect((await judge('.', files)).incompleteReason).toContain('app/tsconfig.json');
  });
});
