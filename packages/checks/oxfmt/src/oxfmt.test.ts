import {
  callOf,
  describeContract,
  makeContext,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import oxfmtCheck from './index.js';

const OXFMT = packageFolder('oxfmt', import.meta.url);
const UNTIDY = 'f( 1 );\n';
const projectWith = (files) =>
  new TestProject({ '.oxfmtrc.json': '{}\n', ...files }).install({ oxfmt: OXFMT });

describeContract('oxfmt', oxfmtCheck, {
  clean: () => ({ project: projectWith({ 'a.js': 'f();\n', 'notes.txt': 'f( )' }) }),
  dirty: () => ({ project: projectWith({ 'src/[id].js': `f();\n${UNTIDY}`, 'a.md': '#  A\n' }) }),
  expected: ['a.md:1 error format', 'src/[id].js:2 error format'],
  broken: () => ({ project: projectWith({ 'a.js': 'f();\n', '.oxfmtrc.json': '{' }) }),
});

it.each([{}, { CI: 'true' }])('names each file that it cannot parse, with %j', async (env) => {
  const project = projectWith({
    'web/a.js': 'f();\nconst = ;\n',
    'web/b.hbs': '{{#if',
    'web/c.js': Buffer.from('f("é");\n', 'latin1'),
    'web/d.js': UNTIDY,
  });
  const result = await runCalls(oxfmtCheck, project, [{ ...callOf('oxfmt --check', 'web'), env }]);
  expect(summarize(result)).toEqual([
    'web/a.js:2 error parse',
    'web/b.hbs:1 error parse',
    'web/c.js error parse',
    'web/d.js:1 error format',
  ]);
});

it('obeys nested configs and ignore files, and writes nothing', async () => {
  const project = projectWith({
    '.oxfmtrc.json': '{ "ignorePatterns": ["built"] }\n',
    '.prettierignore': 'vendor\n',
    'old/.oxfmtrc.json': '{ "semi": false }\n',
    'old/a.js': 'f();\n',
    'built/b.js': UNTIDY,
    'vendor/c.js': UNTIDY,
  });
  const result = await runCalls(oxfmtCheck, project, [callOf('oxfmt')]);
  expect(summarize(result)).toEqual(['old/a.js:1 error format']);
  expect(result.findings[0].suggestion.command).toBe('npx oxfmt ./old/a.js');
  expect(project.read('old/a.js')).toBe('f();\n');
  expect(summarize(await runCheck(oxfmtCheck, project, { files: ['vendor/c.js'] }))).toEqual([]);
});

it("takes a script's config and targets", async () => {
  const project = projectWith({
    'c.json': { semi: false },
    'src/a.js': 'f();\n',
    'src/b.js': UNTIDY,
  });
  const result = await runCalls(oxfmtCheck, project, [callOf('oxfmt -c c.json src !src/b.js')]);
  expect(summarize(result)).toEqual(['src/a.js:1 error format']);
});

it('knows that it writes by default', () => {
  const writes = (command) => oxfmtCheck.followScript(callOf(command))?.writes;
  const commands = ['oxfmt .', 'oxfmt --check', 'oxfmt --list-different', 'oxfmt --init', 'oxlint'];
  expect(commands.map(writes)).toEqual([true, false, false, undefined, undefined]);
});

it.each([
  ['file', { 'oxfmt.config.ts': "import { defineConfig } from 'oxfmt';" }],
  ['cross-file', { 'oxfmt.config.ts': "export { default } from './shared.js';" }],
  ['cross-file', { 'web/.oxfmtrc.json': { sortTailwindcss: { stylesheet: 'a.css' } } }],
])('has the scope %s with %j', async (scope, files) => {
  expect(await oxfmtCheck.scope(makeContext(oxfmtCheck, projectWith(files)))).toBe(scope);
});
