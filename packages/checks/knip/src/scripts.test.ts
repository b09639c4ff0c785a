import {
  callOf,
  makeContext,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import knip from './index.js';

const MANIFEST = { name: 'shop', type: 'module' };
const FILES = {
  'app/package.json': MANIFEST,
  'app/src/index.ts': "import { price } from './price.js';\nprice();\n",
  'app/src/price.ts': 'export const price = () => 1;\nexport const tax = 2;\n',
  'app/src/dead.ts': 'export {};\n',
};
const file = (severity) => `app/src/dead.ts ${severity} unused-file`;
const tax = (severity) => `app/src/price.ts:2 ${severity} unused-export`;

const projectWith = (files, alias = 'knip') =>
  new TestProject({ ...FILES, ...files }).install({ knip: packageFolder(alias, import.meta.url) });
const run = (project, command, folder = 'app') =>
  runCalls(knip, project, [callOf(command, folder)]);
const judge = async (command, files) => summarize(await run(projectWith(files), command));

it('keeps the flags that bear on the verdict, and knows the files of its directory', () => {
  const command = 'knip-bun -p -D web -c ci.json -W a --fix-type exports --reporter json --cache';
  expect(knip.followScript(callOf(command, 'app'))).toMatchObject({
    folder: 'app',
    args: ['--production', '--directory=web', '--config=ci.json', '--workspace=a'],
    targets: ['web'],
    policy: expect.arrayContaining(['./app/web/ci.json', './app/web/knip.ts']),
    writes: true,
  });
});

it.each(['knip --watch', 'knip --trace-export a', 'knip --suppress-all', 'knip -D ..', 'knip src'])(
  'does not stand in for `%s`',
  (command) => expect(knip.followScript(callOf(command))).toBeUndefined(),
);

describe.each(['knip', 'knip-5', 'knip-5.0'])('with %s', (alias) => {
  it('blocks what fails the script, by the rules of the config that it names', async () => {
    const project = projectWith({ 'app/ci.json': { rules: { files: 'warn' } } }, alias);
    const result = await run(project, 'knip --directory app -c ci.json', '.');
    expect(summarize(result)).toEqual([file('warning'), tax('error')]);
  });

  it("runs under a package's config when no script calls it, with the usual severities", async () => {
    const project = projectWith({ 'app/knip.config.ts': 'export default {} as object;\n' }, alias);
    expect(summarize(await runCheck(knip, project))).toEqual([file('warning'), tax('warning')]);
    expect(project.exists('node_modules/.cache')).toBe(false);
  });
});

it.each([
  ['knip --files', [file('error')]],
  ['knip --exclude files', [tax('error')]],
  ['knip --max-issues 2', [file('warning'), tax('warning')]],
  ['knip --max-issues 1', [file('error'), tax('error')]],
  ['knip --no-exit-code', [file('warning'), tax('warning')]],
])('follows `%s`', async (command, expected) => {
  expect(await judge(command)).toEqual(expected);
});

it('fixes nothing', async () => {
  const project = projectWith();
  const result = await run(project, 'knip --fix --allow-remove-files');
  expect(summarize(result)).toEqual([file('error'), tax('error')]);
  expect(project.read('app/src/price.ts')).toBe(FILES['app/src/price.ts']);
  expect(project.exists('app/src/dead.ts')).toBe(true);
});

it('blocks on hints and stale suppressions only where the script does', async () => {
  const files = {
    'app/knip.json': { include: ['exports'], project: ['src/**', 'lib/**'], ignoreBinaries: ['x'] },
    'app/src/price.ts': '/** @kept */\nexport const price = () => 1;\n',
    'app/.knip-suppressions.json': {
      version: 1,
      suppressions: { 'src/price.ts': { exports: { tax: {} } } },
    },
  };
  expect(await judge('knip --tags=-kept', files)).toEqual([
    'app/knip.json warning unmatched-pattern',
  ]);
  const flags = '--treat-config-hints-as-errors --treat-tag-hints-as-errors --check-suppressions';
  expect(await judge(`knip --tags=-kept --dependencies --exports ${flags}`, files)).toEqual([
    'app/knip.json error config-hint',
    'app/knip.json error stale-suppressions',
    'app/knip.json error unmatched-pattern',
    'app/src/price.ts error unused-tag',
  ]);
});

it('says how to keep Sentiness when the script calls it unused', async () => {
  const project = projectWith({
    'app/package.json': { ...MANIFEST, devDependencies: { sentiness: '1' } },
  });
  expect((await run(project, 'knip --dependencies')).findings).toMatchObject([
    { severity: 'error', message: expect.stringContaining('ignoreDependencies') },
  ]);
});

it('cannot judge when knip counts issues that its report does not show', async () => {
  const reshape = 'export default (run) => ({ ...run, issues: { ...run.issues, exports: 1 } });\n';
  const project = projectWith({ 'app/reshape.js': reshape });
  const { errorMessage } = await run(project, 'knip --no-exit-code --preprocessor ./reshape.js');
  expect(errorMessage).toContain('knip counts 1 of "exports"');
});

it.each([{ 'knip.ts': '' }, { 'package.json': { knip: {} } }])(
  'leaves the packages to a root that has a config: %o',
  async (files) => {
    const ctx = makeContext(knip, projectWith({ ...files, 'app/knip.json': {} }));
    expect(await knip.tasks({ ...ctx, requested: [] })).toEqual([{ folder: '.' }]);
  },
);
