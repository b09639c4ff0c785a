import { runTool } from '@sentiness/check-sdk';
import {
  describeContract,
  makeContext,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import oxlintCheck from './index.js';

const DEBUGGER = 'warning eslint(no-debugger)';
const config = (content) => ({ '.oxlintrc.json': content });
const projectWith = (files) =>
  new TestProject({ ...config({ rules: { eqeqeq: 'error' } }), ...files }).install({
    oxlint: packageFolder('oxlint', import.meta.url),
  });
const judge = async (files) => summarize(await runCheck(oxlintCheck, projectWith(files)));

describeContract('oxlint', oxlintCheck, {
  clean: () => ({ project: projectWith({ 'a.js': 'export const a = 1;\n' }) }),
  dirty: () => ({ project: projectWith({ 'src/a.ts': 'debugger;\nif (a == b) c();\n' }) }),
  expected: [`src/a.ts:1 ${DEBUGGER}`, 'src/a.ts:2 error eslint(eqeqeq)'],
  broken: () => ({ project: projectWith({ 'a.js': 'f();', ...config('{') }) }),
});

it('counts columns in UTF-16 units, without the BOM, whatever ends the lines', async () => {
  const project = projectWith({
    'a.js': '\uFEFFf("é😀"); debugger;\r\nf("\u2028😀"); debugger;\rdebugger;\n',
    'b.vue': '<template>é</template>\n<script>\n  debugger;\n</script>\n',
  });
  const { findings } = await runCheck(oxlintCheck, project);
  expect(findings.map(({ location }) => Object.values(location).join(' ')).sort()).toEqual([
    'a.js 1 11 1 20',
    'a.js 2 11 2 20',
    'a.js 3 1 3 10',
    'b.vue 3 3 3 12',
  ]);
});

it('takes odd paths literally, and examines only the files it is given', async () => {
  const files = ['-a.js', '[...id].js', 'my dir/é.js'];
  const project = projectWith(Object.fromEntries([...files, 'i.js'].map((f) => [f, 'debugger'])));
  expect(summarize(await runCheck(oxlintCheck, project, { files }))).toEqual(
    files.map((file) => `${file}:1 ${DEBUGGER}`),
  );
});

it('passes when it declines every file', async () => {
  const files = {
    ...config({ ignorePatterns: ['old'] }),
    '.eslintignore': 'older.js\n',
    'old/a.js': '// @flow\nfunction f(a: number) { debugger; }',
    'older.js': 'debugger;',
    'lib.min.js': 'debugger;',
    'lib-min.js': 'debugger;'.repeat(100),
  };
  expect(await judge(files)).toEqual([]);
});

it('reports syntax errors, idle directives and source that is named like minified code', async () => {
  const files = {
    ...config({ options: { reportUnusedDisableDirectives: 'error' } }),
    'broken.js': 'f();\nconst a = ;\n',
    'clamp-min.ts': 'f();\n',
    'idle.js': '// oxlint-disable-next-line no-debugger\nf();\n',
  };
  expect(await judge(files)).toEqual([
    'broken.js:2 error parse',
    'clamp-min.ts error skipped-name',
    'idle.js:1 error directive',
  ]);
});

it('names a file that is not UTF-8', async () => {
  const project = projectWith({ 'a.js': 'f();', 'src/b.js': Buffer.from('f("é");', 'latin1') });
  const { errorMessage } = await runCheck(oxlintCheck, project);
  expect(errorMessage).toMatch(/\nsrc\/b\.js: .*Save it as UTF-8/);
});

it('names a Flow file that it cannot parse, but not one that it can', async () => {
  const project = projectWith({
    'src/typed.js': '// @flow\nexport function f(a: number) { debugger; }\n',
    'plain.js': '// @flow\n// oxlint-disable-next-line no-debugger\ndebugger;\n',
  });
  const { errorMessage } = await runCheck(oxlintCheck, project);
  expect(errorMessage.split('\n').slice(1)).toEqual([
    expect.stringMatching(/^src\/typed\.js: .*@flow.*ignorePatterns/),
  ]);
});

it('blames a config without rules', async () => {
  const files = { ...config({ categories: { correctness: 'off' } }), 'a.js': 'debugger;' };
  expect(await judge(files)).toEqual(['.oxlintrc.json error no-rules']);
});

it('blames a rule whose plugin is off', async () => {
  const rules = { 'react/jsx-key': 2, 'jsx_a11y/alt-text': ['warn'], 'import/no-cycle': 'off' };
  const project = projectWith({
    ...config({ extends: ['./base.json'], rules }),
    'base.json': { plugins: ['react'] },
  });
  expect((await runCheck(oxlintCheck, project)).findings).toMatchObject([
    { ruleId: 'idle-rule', message: expect.stringContaining('Add "jsx-a11y" to "plugins"') },
  ]);
});

it('offers a command that fixes its finding, and learns which do only once', async () => {
  const project = projectWith({
    ...config({ rules: { 'unicorn/number-literal-case': 'error' } }),
    'a b.js': 'debugger;\nf(0XFF);\n',
  });
  const ctx = makeContext(oxlintCheck, project);
  const commands = ({ findings }) => findings.flatMap(({ suggestion }) => suggestion.command ?? []);
  expect(commands(await oxlintCheck.run(ctx))).toEqual(["npx oxlint --fix './a b.js'"]);

  let processes = 0;
  const execFile = (...args) => {
    processes += 1;
    return ctx.process.execFile(...args);
  };
  expect(commands(await oxlintCheck.run({ ...ctx, process: { execFile } }))).toHaveLength(1);
  expect(processes).toBe(1);

  await runTool(ctx, oxlintCheck.tool, ['--fix', './a b.js']);
  expect(summarize(await oxlintCheck.run(ctx))).toEqual([`a b.js:1 ${DEBUGGER}`]);
});

it('judges alike when it cannot save its state', async () => {
  const project = projectWith({ 'a.js': 'debugger;' });
  const folders = { state: async () => project.path('missing') };
  expect(summarize(await runCheck(oxlintCheck, project, { folders }))).toEqual([
    `a.js:1 ${DEBUGGER}`,
  ]);
});

describe('the scope', () => {
  const scopeOf = (files, overrides) =>
    oxlintCheck.scope(makeContext(oxlintCheck, projectWith(files), overrides));
  const shared = (content) => ({
    ...config({ extends: ['./node_modules/lint/base.json'] }),
    'node_modules/lint/base.json': content,
  });

  it.each(
    Object.entries({
      'plain rules': {},
      comments: config('// Ours\r\n{ "plugins": ["react"] }'),
      'a plain shared config': shared({ plugins: ['unicorn'] }),
    }),
  )('is per file with %s', async (_, files) => {
    expect(await scopeOf(files)).toBe('file');
  });

  it.each(
    Object.entries({
      'the import plugin': config({ plugins: ['import'] }),
      'an override': config({ overrides: [{ files: ['*.ts'], plugins: ['import'] }] }),
      types: config({ options: { typeAware: true } }),
      'a JavaScript plugin': config({ jsPlugins: ['./mine.js'] }),
      'a nested config': { 'app/.oxlintrc.jsonc': { plugins: ['eslint-plugin-import'] } },
      'a shared config': shared({ plugins: ['import'] }),
      'a missing shared config': config({ extends: ['../base.json'] }),
      'a config written in TypeScript': { 'app/oxlint.config.ts': 'export default {};' },
    }),
  )('is cross-file with %s', async (_, files) => {
    expect(await scopeOf(files)).toBe('cross-file');
  });

  it('is cross-file when git ignores a config', async () => {
    expect(await scopeOf({}, { projectFiles: [] })).toBe('cross-file');
    const files = { ...config({ extends: ['./made.json'] }), 'made.json': {} };
    expect(await scopeOf(files, { projectFiles: ['.oxlintrc.json'] })).toBe('cross-file');
  });
});
