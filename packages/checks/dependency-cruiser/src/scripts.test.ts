import {
  callOf,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import check from './index.js';

const CONFIG = '.dependency-cruiser.json';
const forbid = (name, to) => ({ forbidden: [{ name, severity: 'error', from: {}, to }] });
const FILES = {
  'app/package.json': {},
  [`app/${CONFIG}`]: forbid('no-db', { path: '^db' }),
  'app/cycles.json': forbid('no-cycle', { circular: true }),
  'app/db/rows.js': 'export {};\n',
  'app/src/a.js': "import '../db/rows.js';\nimport './b.js';\n",
  'app/src/b.js': "import './a.js';\n",
  'app/tools/seed.js': "import '../db/rows.js';\n",
};
const IN_SRC = 'app/src/a.js:1 error no-db';
const IN_TOOLS = 'app/tools/seed.js:1 error no-db';

const projectWith = (files) =>
  new TestProject({ ...FILES, ...files }).install({
    'dependency-cruiser': packageFolder('dependency-cruiser', import.meta.url),
  });
const judge = async (command, files, context) =>
  summarize(await runCalls(check, projectWith(files), [callOf(command, 'app')], context));

it('spells out the flags whose value is optional', () => {
  const command =
    'dependency-cruise src -v --ts-config --ignore-known -p -T err-long -x old --cache';
  expect(check.followScript(callOf(command, 'app'))).toEqual({
    folder: 'app',
    args: [
      '--ts-config=tsconfig.json',
      '--ignore-known=.dependency-cruiser-known-violations.json',
      '--exclude=old',
    ],
    targets: ['src'],
    policy: ['./app/.dependency-cruiser-known-violations.json'],
    writes: false,
  });
});

it.each([
  'depcruise-fmt report.json',
  'depcruise src -T dot',
  'depcruise src --output-type=json',
  'depcruise src --no-config',
  'depcruise src --focus a',
  'depcruise ../lib',
])('does not stand in for `%s`', (command) => {
  expect(check.followScript(callOf(command, 'app'))).toBeUndefined();
});

it.each([
  ['depcruise src', [IN_SRC]],
  ['depcruise --exclude ^src src tools', [IN_TOOLS]],
  ['depcruise . --include-only ^(src|db)', [IN_SRC]],
  ['depcruise --validate cycles.json src', ['app/src/a.js:2 error no-cycle']],
])('follows `%s` in a package', async (command, expected) => {
  expect(await judge(command)).toEqual(expected);
});

it('leaves out the known cycles, and no other of the same rule', async () => {
  const known = (from, to) => ({
    type: 'cycle',
    from,
    to,
    rule: { name: 'no-cycle', severity: 'error' },
    cycle: [to, from].map((name) => ({ name, dependencyTypes: ['local'] })),
  });
  const files = {
    'app/src/y.js': "import './z.js';\n",
    'app/src/z.js': "import './y.js';\n",
    'app/known.json': [known('src/y.js', 'src/z.js')],
  };
  expect(await judge('depcruise src -c cycles.json --ignore-known known.json', files)).toEqual([
    'app/src/a.js:2 error no-cycle',
  ]);
});

it('lets the option "paths" overrule the scripts', async () => {
  const files = { [CONFIG]: forbid('at-root', { path: '^app/db' }) };
  expect(await judge('depcruise src', files, { checkConfig: { paths: ['app/tools'] } })).toEqual([
    'app/tools/seed.js:1 error at-root',
  ]);
});

it("applies a package's config beside the root's when no script calls it", async () => {
  const project = projectWith({ [CONFIG]: forbid('at-root', { path: '^app/src/a' }) });
  expect(summarize(await runCheck(check, project))).toEqual([
    IN_SRC,
    'app/src/b.js:1 error at-root',
    IN_TOOLS,
  ]);
});
