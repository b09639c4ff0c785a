import { symlinkSync } from 'node:fs';
import {
  changeSinceCommit,
  describeContract,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { installBesideTypeScript7 } from '../test/install.js';
import check from './index.js';

const TOOL = packageFolder('dependency-cruiser', import.meta.url);
const CONFIG = '.dependency-cruiser.json';
const CHAIN = {
  'src/a.js': "import { b } from './b.js';\nexport const a = () => b;\n",
  'src/b.js': "import { c } from './c.js';\nexport const b = () => c;\n",
  'src/c.js': 'export const c = 1;\n',
};
const CYCLE = {
  ...CHAIN,
  'src/c.js': "// Last.\nimport { z } from './a.js';\nexport const c = () => z;\n",
};

const projectWith = (files) =>
  new TestProject({ '.gitignore': 'node_modules\n', ...files }).install({
    'dependency-cruiser': TOOL,
  });
const imports = (...names) => names.map((name) => `import './${name}.js';\n`).join('');
const forbid = (name, from, to, rest = {}) => ({ name, severity: 'error', from, to, ...rest });

describeContract('dependency-cruiser', check, {
  clean: () => ({ project: projectWith(CHAIN) }),
  dirty: () => ({ project: projectWith({ ...CYCLE, 'src/alone.js': 'export {};\n' }) }),
  expected: ['src/a.js:1 error no-circular', 'src/alone.js warning no-orphans'],
  broken: () => ({ project: projectWith({ ...CHAIN, [CONFIG]: '{"forbidden": 7}' }) }),
});

it('points a cycle at the import that closed it, under the same fingerprint', async () => {
  const project = projectWith(CHAIN).commit().write(CYCLE);
  const [anywhere] = (await runCheck(check, project)).findings;
  const { findings } = await runCheck(check, project, { change: changeSinceCommit(project) });
  expect(findings).toMatchObject([
    {
      location: { file: 'src/c.js', startLine: 2 },
      message: expect.stringContaining('src/c.js → src/a.js → src/b.js → src/c.js'),
      fingerprint: anywhere.fingerprint,
    },
  ]);
});

it('keeps an old cycle at its import when members are moved and reformatted', async () => {
  const project = projectWith(CYCLE)
    .commit()
    .remove('src/a.js')
    .write({
      'src/z.js': 'import {\n  b,\n} from "./b.js";\nexport const a = () => b;\n',
      'src/c.js': CYCLE['src/c.js'].replace('./a.js', './z.js'),
    });
  const result = await runCheck(check, project, { change: changeSinceCommit(project) });
  expect(summarize(result)).toEqual(['src/z.js:1 error no-circular']);
});

it('reports the shortest cycles of a tangle', async () => {
  const project = projectWith({ ...CYCLE, 'src/b.js': `${CHAIN['src/b.js']}import './a.js';\n` });
  const { findings } = await runCheck(check, project);
  expect(findings.map(({ message }) => message.split(' → ').length - 1).sort()).toEqual([2, 3]);
});

it("finds the cycle through an import that the tool's own search overlooks", async () => {
  const project = projectWith({
    'b.js': imports('o', 's'),
    'c.js': imports('s'),
    'o.js': imports('s', 't'),
    's.js': imports('c', 't'),
    't.js': imports('b'),
  });
  const { findings } = await runCheck(check, project);
  expect(findings.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('b.js → o.js → s.js → t.js → b.js'),
  );
});

it('picks the same of equally short cycles after a rename', async () => {
  const taking = (...names) =>
    names.map((name) => `import { ${name} } from './${name}.js';\n`).join('');
  // From b, the way back to a leads through x or y, whose imports all lie on shorter cycles.
  const project = projectWith({
    'a.js': taking('b', 'x', 'y'),
    'b.js': taking('x', 'y'),
    'x.js': taking('a', 'b'),
    'y.js': taking('a', 'b'),
  });
  const ring = async () =>
    (await runCheck(check, project)).findings.find(
      ({ message }) => message.split(' → ').length > 3,
    );
  expect((await ring()).message).toContain('b.js → x.js');
  project.move('x.js', 'z.js').replace('a.js', './x', './z').replace('b.js', './x', './z');
  expect((await ring()).message).toContain('b.js → z.js');
});

describe('removing an import of a tangle', () => {
  // Each import of the ring a, b, c lies on a cycle of two as well.
  const TANGLE = {
    'a.ts': imports('b', 'c'),
    'b.ts': imports('c', 'a'),
    'c.ts': imports('a', 'b'),
  };
  async function severitiesOfRings(before, after, deleted = 'none') {
    const project = projectWith(before).commit().write(after).remove(deleted);
    const { findings } = await runCheck(check, project, { change: changeSinceCommit(project) });
    return findings
      .filter(({ message }) => message.split(' → ').length > 3)
      .map(({ severity }) => severity);
  }

  it('does not blame the longer cycle that it reveals', async () => {
    expect(await severitiesOfRings(TANGLE, { 'b.ts': imports('c') })).toEqual(['info']);
  });

  it('does the same when a folder goes, but not for a ring that the change closed', async () => {
    // Each import of the ring is also on a shorter cycle, through the hub.
    const ring = ['a', 'b', 'c', 'd'];
    const hub = { 'gone/hub.ts': imports(...ring).replaceAll('./', '../') };
    const tied = (...next) => `${imports(...next)}import './gone/hub.js';\n`;
    const before = {
      ...hub,
      'a.ts': tied('b'),
      'b.ts': tied('c'),
      'c.ts': tied('d'),
      'd.ts': tied('a'),
    };
    expect(await severitiesOfRings(before, {}, 'gone')).toEqual(['info']);
    const open = { ...before, 'd.ts': tied() };
    expect(await severitiesOfRings(open, { 'd.ts': imports('a') }, 'gone')).toEqual(['error']);
  });

  it.each([
    ['was not there', ''],
    ['was in a comment', `/*\n${imports('c')}*/\n`],
    ['took only a type', "import type { C } from './c.js';\n"],
  ])('blames a cycle through an import that %s', async (_, earlier) => {
    const before = { 'a.ts': imports('b'), 'b.ts': imports('a') + earlier, 'c.ts': imports('a') };
    expect(await severitiesOfRings(before, { 'b.ts': imports('c') })).toEqual(['error']);
  });
});

it("gives the importing line for the project's own rules, whatever the path and encoding", async () => {
  const project = projectWith({
    [CONFIG]: {
      forbidden: [
        forbid('no-db', { path: '^ui' }, { path: '^db' }, { comment: 'Go through the API.' }),
        forbid('no-core', {}, { dependencyTypes: ['core'] }, { severity: 'info' }),
        forbid(
          'no-secrets',
          { path: '^-main' },
          { path: '^db', reachable: true },
          { severity: 'warn' },
        ),
        forbid('db-cycle', { path: '^db' }, { circular: true }),
        forbid('muted', {}, {}, { severity: 'ignore' }),
      ],
      options: { cache: true },
    },
    '-main.cjs':
      "const name = 'fs';\nconst fs = require('node:fs');\nrequire('./ui/é [id] (a).js');\n",
    'ui/é [id] (a).js':
      "\uFEFF// import '../db/rows.js';\r\n/* 😀 */ 1;\r\n  import {\r\n rows } from '../db/rows.js';\r\n",
    'db/rows.js': "export const rows = () => import('../log.js');\n",
    'log.js': "import {} from './db/rows.js';\n",
  });
  const result = await runCheck(check, project);
  expect(summarize(result)).toEqual([
    '-main.cjs:2 info no-core',
    '-main.cjs:3 warning no-secrets',
    'db/rows.js:1 error db-cycle',
    'ui/é [id] (a).js:3 error no-db',
  ]);
  expect(result.findings.find(({ ruleId }) => ruleId === 'no-db')).toMatchObject({
    message: 'The rule no-db forbids importing ../db/rows.js. Go through the API.',
    location: { startColumn: 3, endLine: 4 },
  });
  expect(project.exists('node_modules/.cache')).toBe(false);
});

it('follows aliases and type imports by default, and allows a cycle of types', async () => {
  const project = projectWith({
    'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./src/*'] } } },
    'src/a.ts':
      "import { b } from '@/b';\nimport type { T } from './types.js';\nexport const a: T = b;\n",
    'src/b.ts': "import { a } from './a.js';\nexport const b = a;\n",
    'src/shape.ts': "import { Box } from './box.js';\nexport const size = (box: Box) => box;\n",
    'src/box.ts': "import { size } from './shape.js';\nexport class Box { size = size; }\n",
    'src/types.ts': "import type { a } from './a.js';\nexport type T = typeof a;\n",
  });
  expect(summarize(await runCheck(check, project))).toEqual(['src/b.ts:1 error no-circular']);
});

it('walks only the listed files under its paths, and reports those that do not parse', async () => {
  const project = projectWith({
    ...CHAIN,
    'src/c.js': 'export const c = ;\n',
    'src/ignored.js': 'export {};\n',
    'scripts/alone.js': 'export {};\n',
  });
  const files = project.list().filter((file) => file !== 'src/ignored.js');
  const result = await runCheck(check, project, { files, checkConfig: { paths: ['./src/'] } });
  expect(summarize(result)).toEqual(['src/c.js:1 error syntax-error']);
});

it.each([
  ['a path without files', CHAIN, ['lib'], /no files in "lib"/],
  ['no scripts', { 'README.md': '' }, ['.'], /no script to examine/],
  [
    'every script excluded',
    { ...CHAIN, [CONFIG]: { options: { exclude: '^src$' } } },
    ['.'],
    /no script to examine/,
  ],
])('cannot judge with %s', async (_, files, paths, message) => {
  const result = await runCheck(check, projectWith(files), { checkConfig: { paths } });
  expect(result.errorMessage).toMatch(message);
});

it('cannot judge TypeScript with a compiler that the tool does not support', async () => {
  const project = new TestProject({ ...CHAIN, [CONFIG]: {}, 'src/d.ts': 'export {};\n' });
  installBesideTypeScript7(project, TOOL);
  expect((await runCheck(check, project)).errorMessage).toMatch(/passed over 1 of 4.*src\/d\.ts/);
});

it('finds the same in a copy whose installed packages are links', async () => {
  const files = {
    [CONFIG]: {
      forbidden: [
        forbid('no-packages', {}, { path: '^node_modules' }),
        forbid('no-db', {}, { path: '^packages/db' }),
      ],
      options: { doNotFollow: { path: '^node_modules' } },
    },
    'src/a.js': "import 'flat';\nimport '@x/stored';\nimport 'db';\n",
    'packages/db/index.js': 'export {};\n',
  };
  const real = projectWith({
    ...files,
    'node_modules/flat/index.js': "import 'db';\n",
    'node_modules/.pnpm/stored@1/node_modules/@x/stored/index.js': '',
    'node_modules/@x/.keep': '',
  });
  symlinkSync(
    '../.pnpm/stored@1/node_modules/@x/stored',
    real.path('node_modules/@x/stored'),
    'junction',
  );
  real.install({ db: real.path('packages/db') });
  const copy = projectWith(files);
  const entries = ['flat', '.pnpm', '@x/stored'].map((name) => [
    name,
    real.path(`node_modules/${name}`),
  ]);
  copy.install({ ...Object.fromEntries(entries), db: copy.path('packages/db') });

  const inReal = await runCheck(check, real);
  expect(summarize(inReal)).toEqual([
    'src/a.js:1 error no-packages',
    'src/a.js:2 error no-packages',
    'src/a.js:3 error no-db',
  ]);
  expect((await runCheck(check, copy, { projectRoot: real.root })).findings).toEqual(
    inReal.findings,
  );
});
