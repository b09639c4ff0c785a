import {
  describeContract,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import knip from './index.js';

const MANIFEST = { name: 'shop', type: 'module' };
const CLEAN = {
  'package.json': MANIFEST,
  'src/index.ts': "import { price } from './price.js';\nprice();\n",
  'src/price.ts': 'export const price = () => 1;\n',
};
const DIRTY = {
  'package.json': { ...MANIFEST, dependencies: { 'left-pad': '1.0.0' } },
  'src/price.ts': 'export const price = () => 1;\nexport const tax = 2;\n',
};

const projectWith = (files = {}) =>
  new TestProject({ ...CLEAN, ...files }).install({ knip: packageFolder('knip', import.meta.url) });
const findingsIn = async (files) => summarize(await runCheck(knip, projectWith(files)));

describeContract('knip', knip, {
  clean: () => ({ project: projectWith() }),
  dirty: () => ({ project: projectWith(DIRTY) }),
  expected: ['package.json:5 error unused-dependency', 'src/price.ts:2 warning unused-export'],
  broken: () => ({ project: projectWith({ 'knip.json': '{"entry": 7}' }) }),
});

it('does not call Sentiness itself unused', async () => {
  expect(
    await findingsIn({ 'package.json': { ...MANIFEST, devDependencies: { sentiness: '1' } } }),
  ).toEqual([]);
});

it('blames an export in an untouched file when its last caller goes', async () => {
  expect(
    await findingsIn({
      'src/index.ts': "import { tax } from './price.js';\ntax;\n",
      'src/price.ts': DIRTY['src/price.ts'],
    }),
  ).toEqual(['src/price.ts:1 warning unused-export']);
});

it('words and places each kind of issue, whatever the path and encoding', async () => {
  const project = projectWith({
    'package.json': {
      ...MANIFEST,
      scripts: { go: 'launcher' },
      devDependencies: { idle: '1.0.0' },
    },
    'src/index.ts':
      "import 'stranger';\nimport './absent.js';\nimport { Size, a, b } from './-é [id].js';\nSize.Small + a + b;\n",
    'src/-é [id].ts':
      "\uFEFF/* 😀 */ export type Id = string;\r\nexport enum Size { Small, Large }\r\nexport const a = 1;\r\nexport const b = a;\r\nimport './index.js';\r\n",
  });
  const { findings } = await runCheck(knip, project);
  const lines = findings.map(
    ({ ruleId, severity, message, location: { file, startLine, startColumn } }) =>
      `${[file, startLine, startColumn].filter(Boolean).join(':')} ${severity} ${ruleId} ${message}`,
  );
  expect(lines.sort()).toMatchInlineSnapshot(`
    [
      "package.json error unlisted-binary No listed dependency provides the command launcher.",
      "package.json:8:6 error unused-dependency Nothing uses the dependency idle. Remove it.",
      "src/-é [id].ts:1:22 warning unused-type Nothing imports Id. Remove it, or stop exporting it.",
      "src/-é [id].ts:2:27 warning unused-member Nothing uses Size.Large. Remove it.",
      "src/-é [id].ts:3:14 warning duplicate-export One value is exported as a, b. Keep one name.",
      "src/index.ts:1:8 error unlisted-dependency stranger is used, but package.json does not list it.",
      "src/index.ts:2:8 error unresolved-import The import ./absent.js leads to no file.",
      "src/price.ts warning unused-file No entry point leads to this file. Import it, or delete it.",
    ]
  `);
});

it.each([
  ['knip.jsonc', '// Ours.\r\n{"rules": {"exports": "error", "dependencies": "warn",}}'],
  [
    'package.json',
    { ...DIRTY['package.json'], knip: { rules: { exports: 'error', dependencies: 'warn' } } },
  ],
])('takes the severities stated in %s', async (file, content) => {
  expect(await findingsIn({ ...DIRTY, [file]: content })).toEqual([
    'package.json:5 warning unused-dependency',
    'src/price.ts:2 error unused-export',
  ]);
});

it('obeys a config that is code and prints, and leaves no cache behind', async () => {
  const project = projectWith({
    ...DIRTY,
    'knip.ts':
      "console.log('loading');\nexport default { rules: { exports: 'off', dependencies: 'warn' } } as object;\n",
  });
  expect(summarize(await runCheck(knip, project))).toEqual([
    'package.json:5 warning unused-dependency',
  ]);
  expect(project.exists('node_modules/.cache')).toBe(false);
});

it("cannot judge when another tool's config throws, though knip still reports", async () => {
  const project = projectWith({
    'package.json': { ...MANIFEST, devDependencies: { vitest: '4.0.0' } },
    'vitest.config.js': "throw new Error('no token');\n",
  });
  expect((await runCheck(knip, project)).errorMessage).toContain('no token');
});

it('reports the syntax error that hides the unused exports of a file', async () => {
  expect(await findingsIn({ 'src/price.ts': `${DIRTY['src/price.ts']}const = ;\n` })).toEqual([
    'src/price.ts:3 error syntax-error',
  ]);
});

it('expects no valid syntax of a file that the config ignores', async () => {
  const files = { 'knip.json': { ignore: 'templates/**' }, 'templates/a.ts': 'export {{name}};' };
  expect(await findingsIn(files)).toEqual([]);
});

it('reports cycles when the config asks for them', async () => {
  const files = {
    'knip.json': { include: ['cycles'] },
    'src/price.ts': `import './index.js';\n${CLEAN['src/price.ts']}`,
  };
  expect(await findingsIn(files)).toEqual([expect.stringMatching(/:1 warning import-cycle$/)]);
});

it('reports patterns that match nothing, and cannot judge when all do', async () => {
  const config = { entry: ['src/index.ts', 'bin/*.ts'], project: ['lib/**'] };
  expect(await findingsIn({ 'knip.json': config })).toEqual([
    'knip.json error unmatched-pattern',
    'knip.json warning unmatched-pattern',
  ]);
  const nothing = await runCheck(
    knip,
    projectWith({ 'knip.json': { ...config, entry: ['bin/*.ts'] } }),
  );
  expect(nothing.errorMessage).toContain('no file to examine');
});

it('leaves alone what the project ignores, suppresses or calls public', async () => {
  const files = {
    '.gitignore': 'src/generated.ts\n',
    'src/generated.ts': 'export const generated = 1;\n',
    'src/index.ts': `${CLEAN['src/index.ts']}export const api = 1;\n`,
    'src/price.ts': `${DIRTY['src/price.ts']}/** @public */\nexport const rate = 3;\n`,
    '.knip-suppressions.json': {
      version: 1,
      suppressions: { 'src/price.ts': { exports: { tax: {} } } },
    },
  };
  expect(await findingsIn(files)).toEqual([]);
  expect(knip.policy).toContain('.knip-suppressions.json');
  expect(await findingsIn({ ...files, 'knip.json': { includeEntryExports: true } })).toEqual([
    'src/index.ts:3 warning unused-export',
  ]);
});
