import {
  describeContract,
  makeContext,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import eslintCheck from './index.js';

const RULES = "{ rules: { eqeqeq: 'error', 'no-debugger': 'warn', 'prefer-const': 'error' } }";
const CONFIG = `export default [{ ignores: ['dist/**'] }, ${RULES}];\n`;

const projectFor = (alias, files) =>
  new TestProject({ 'eslint.config.mjs': CONFIG, ...files }).install({
    eslint: packageFolder(alias, import.meta.url),
  });

describe.each(Object.entries({ 9: 'eslint-9', 10: 'eslint' }))('ESLint %s', (_, alias) => {
  const projectWith = (files) => projectFor(alias, files);

  describeContract('eslint', eslintCheck, {
    clean: () => ({ project: projectWith({ 'a.js': 'export const a = 1;\n' }) }),
    dirty: () => ({ project: projectWith({ 'src/a.js': 'debugger;\nif (a == b) c();\n' }) }),
    expected: ['src/a.js:1 warning no-debugger', 'src/a.js:2 error eqeqeq'],
    broken: () => ({ project: projectWith({ 'a.js': '', 'eslint.config.mjs': '}{' }) }),
  });

  it('counts columns in UTF-16 units, without the BOM, and lines as an editor does', async () => {
    const code = '\uFEFFf("é😀"); debugger;\r\nf("\u2028😀"); debugger;\rdebugger;\n';
    const { findings } = await runCheck(eslintCheck, projectWith({ 'a.js': code }));
    expect(findings.map(({ location }) => Object.values(location).join(' '))).toEqual([
      'a.js 1 11 1 20',
      'a.js 2 11 2 20',
      'a.js 3 1 3 10',
    ]);
  });

  it('takes odd paths literally, and examines only those, in one process', async () => {
    const files = ['-a.js', '[id].js', 'my dir/é.js'];
    const project = projectWith(Object.fromEntries([...files, 'i.js'].map((f) => [f, 'debugger'])));
    const ctx = makeContext(eslintCheck, project, { files });
    let processes = 0;
    const execFile = (...args) => {
      processes += 1;
      return ctx.process.execFile(...args);
    };
    expect(summarize(await eslintCheck.run({ ...ctx, process: { execFile } }))).toEqual(
      files.map((file) => `${file}:1 warning no-debugger`),
    );
    expect(processes).toBe(1);
  });

  it('passes when it declines every file, and leaves .eslintcache alone', async () => {
    const project = projectWith({
      'dist/a.js': 'debugger',
      'a.ts': 'debugger',
      '.eslintcache': '[]',
    });
    const result = await runCheck(eslintCheck, project, { files: ['dist/a.js', 'a.ts'] });
    expect(result).toMatchObject({ status: 'ok', findings: [] });
    expect(project.read('.eslintcache')).toBe('[]');
  });

  it('reports syntax errors, files that are not UTF-8 and idle directives', async () => {
    const project = projectWith({
      'broken.js': 'f();\nconst a = ;\n',
      'idle.js': '// eslint-disable-next-line eqeqeq\nf();\n',
      'latin.js': Buffer.from('f("é");\ndebugger;', 'latin1'),
      'wide.js': Buffer.from('\uFEFFf();', 'utf16le'),
    });
    expect(summarize(await runCheck(eslintCheck, project))).toEqual([
      'broken.js:2 error parse',
      'idle.js:1 warning directive',
      'latin.js:2 warning no-debugger',
      'wide.js:1 error parse',
    ]);
  });

  it('reports what the suppressions file hides, and minds no stale entry', async () => {
    const one = { eqeqeq: { count: 1 } };
    const project = projectWith({
      'eslint-suppressions.json': { 'known.js': one, 'fixed.js': one, 'worse.js': one },
      'known.js': 'a == b;\n',
      'fixed.js': 'a === b;\n',
      'worse.js': 'a == b;\nb == c;\n',
    });
    expect(summarize(await runCheck(eslintCheck, project))).toEqual([
      'known.js:1 error eqeqeq',
      'worse.js:1 error eqeqeq',
      'worse.js:2 error eqeqeq',
    ]);
  });

  it('lints any type that a TypeScript config names, whatever that config prints', async () => {
    const project = projectWith({
      'eslint.config.ts': `console.log('[' as string); export default [{ files: ['*.es6'] }, ${RULES}];`,
      'a.es6': 'debugger;',
    }).remove('eslint.config.mjs');
    expect(summarize(await runCheck(eslintCheck, project))).toEqual([
      'a.es6:1 warning no-debugger',
    ]);
    expect(project.exists('node_modules/.cache')).toBe(false);
  });
});

it('offers the fix command only for what ESLint can fix', async () => {
  const project = projectFor('eslint', { "it's.js": 'let a = 1;\nf(a == b);\ndebugger;\n' });
  const { findings } = await runCheck(eslintCheck, project);
  expect(findings.map(({ ruleId, suggestion }) => [ruleId, suggestion?.command])).toEqual([
    ['prefer-const', String.raw`npx eslint --fix './it'\''s.js'`],
    ['eqeqeq', undefined],
    ['no-debugger', undefined],
  ]);
  expect(findings[1].suggestion.description).toContain('===');
});

it('blames a config without rules, and no other file', async () => {
  const config = "export default [{ rules: { eqeqeq: ['off'] } }];";
  const project = projectFor('eslint', { 'eslint.config.mjs': config, 'a.js': 'a == b;' });
  expect(summarize(await runCheck(eslintCheck, project))).toEqual([
    'eslint.config.mjs error no-rules',
  ]);
  expect(summarize(await runCheck(eslintCheck, project, { files: ['a.js'] }))).toEqual([]);
});

it('lints the folders that have a config when the root has no rules, or no config', async () => {
  const project = projectFor('eslint', {
    'eslint.config.mjs': 'export default [{}];',
    'app/eslint.config.mjs': CONFIG,
    'app/a.js': 'debugger;',
    'b.js': 'debugger;',
  });
  const expected = ['app/a.js:1 warning no-debugger'];
  expect(summarize(await runCheck(eslintCheck, project))).toEqual(expected);
  expect(summarize(await runCheck(eslintCheck, project.remove('eslint.config.mjs')))).toEqual(
    expected,
  );
});

it('is an error without any config', async () => {
  const project = projectFor('eslint', { 'a.js': '' }).remove('eslint.config.mjs');
  expect((await runCheck(eslintCheck, project)).errorMessage).toContain('eslint.config');
});

it("keeps the project's folder out of a parser's complaint", async () => {
  const parser = '{ parse(_, { filePath }) { throw new Error(filePath + " is in no project"); } }';
  const config = `export default [{ files: ['a.js'], languageOptions: { parser: ${parser} } }];`;
  const project = projectFor('eslint', { 'eslint.config.mjs': config, 'a.js': '' });
  const { findings } = await runCheck(eslintCheck, project, { files: ['a.js'] });
  expect(findings).toMatchObject([
    {
      ruleId: 'parse',
      message: 'Parsing error: a.js is in no project',
      location: { file: 'a.js' },
    },
  ]);
});
