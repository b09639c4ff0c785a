import { execSync } from 'node:child_process';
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
import prettierCheck from './index.js';

const VERSIONS = { 2: 'prettier-2', 3: 'prettier' };
const UNTIDY = 'f( 1 );\n';
const SINGLE = "f('a');\n";

describe.each(Object.entries(VERSIONS))('Prettier %s', (version, alias) => {
  const folder = packageFolder(alias, import.meta.url);
  const projectWith = (files) => new TestProject(files).install({ prettier: folder });
  const judge = async (files, command, cwd = '.') =>
    summarize(await runCalls(prettierCheck, projectWith(files), [callOf(command, cwd)]));

  describeContract('prettier', prettierCheck, {
    clean: () => ({ project: projectWith({ 'a.js': 'f();\n', 'notes.txt': 'f( )' }) }),
    dirty: () => ({
      project: projectWith({ 'src/[id].js': `f();\n${UNTIDY}`, 'b.ts': 'f();\nlet = ;\n' }),
    }),
    expected: ['b.ts:2 error parse', 'src/[id].js:2 error format'],
    broken: () => ({ project: projectWith({ 'a.js': 'f();\n', '.prettierrc.json': '{' }) }),
  });

  it('obeys shared configs, overrides, .editorconfig and ignore files, in one process', async () => {
    const project = projectWith({
      'package.json': { prettier: 'shared' },
      'node_modules/shared/package.json': { main: 'index.json' },
      'node_modules/shared/index.json': {
        singleQuote: true,
        overrides: [{ files: 'old/*.js', options: { semi: false } }],
      },
      'node_modules/.cache/prettier/.prettier-cache': '[]',
      '.editorconfig': '[*.js]\nindent_style = tab\n',
      '.prettierignore': 'vendor\n',
      '.gitignore': 'built.js\n',
      'a.js': `if (a) {\n\t${SINGLE}}\n`,
      'old/b.js': SINGLE,
      'vendor/c.js': UNTIDY,
      'built.js': UNTIDY,
    });
    const ctx = makeContext(prettierCheck, project);
    let processes = 0;
    const execFile = (...args) => {
      processes += 1;
      return ctx.process.execFile(...args);
    };
    const result = await prettierCheck.run({ ...ctx, process: { execFile } });
    const tracked = version === '2' ? ['built.js:1 error format'] : [];
    expect(summarize(result)).toEqual([...tracked, 'old/b.js:1 error format']);
    expect(processes).toBe(1);
    expect(project.read('old/b.js')).toBe(SINGLE);
    expect(project.exists('node_modules/.cache/prettier/.prettier-cache')).toBe(true);
  });

  it("takes a script's folder, targets and flags", async () => {
    const files = {
      'config/style.json': { semi: false },
      'config/ignore': 'skipped.js\n',
      'web/src/a.js': "f('a')\nf('b');\n",
      'web/other.js': UNTIDY,
    };
    const flags = '-w --cache --single-quote --config ../config/style.json';
    expect(await judge(files, `prettier ${flags} src/**/*.js`, 'web')).toEqual([
      'web/src/a.js:2 error format',
    ]);
    const ignoring = { '.gitignore': 'web/a.js\n', 'web/a.js': UNTIDY, 'web/b.js': UNTIDY };
    expect(await judge(ignoring, 'prettier -c . --ignore-path ../.gitignore', 'web')).toEqual([
      'web/b.js:1 error format',
    ]);
  });

  it('loads a plugin, and takes its crash for a failure even beside a syntax error', async () => {
    const plugin = `module.exports = {
  languages: [{ name: "loud", parsers: ["loud"], extensions: [".loud"] }],
  parsers: { loud: { astFormat: "loud", parse: (text) => ({ text: text.match(/^\\w+/)[0] }) } },
  printers: { loud: { print: (path) => path.getValue().text.toUpperCase() + "\\n" } },
};\n`;
    const command = 'prettier --plugin ./tools/loud.cjs -l src';
    const files = { 'tools/loud.cjs': plugin, 'src/a.loud': 'hi\n', 'src/b.loud': 'HI\n' };
    expect(await judge(files, command)).toEqual(['src/a.loud:1 error format']);
    const project = projectWith({ ...files, 'src/c.js': 'let = ;', 'src/d.loud': '!' });
    const { errorMessage } = await runCalls(prettierCheck, project, [callOf(command)]);
    expect(errorMessage).toContain('d.loud: TypeError');
  });

  it('has a task for each config where no script calls it', async () => {
    const project = projectWith({
      'a/package.json': { prettier: { singleQuote: true } },
      'a/x.js': SINGLE,
      'b/.prettierrc': '{}\n',
      'b/x.js': SINGLE,
      'c/x.js': UNTIDY,
    });
    expect(summarize(await runCheck(prettierCheck, project))).toEqual(['b/x.js:1 error format']);
  });

  it.skipIf(process.platform === 'win32')('offers a command that fixes the finding', async () => {
    const project = projectWith({ "web/it's $a.js": 'f("a");\n' });
    const calls = [callOf('prettier --check --single-quote .', 'web')];
    const [{ message, suggestion }] = (await runCalls(prettierCheck, project, calls)).findings;
    expect(message).toBe("Prettier would write `f('a');`.");
    const bin = version === '2' ? 'bin-prettier.js' : 'bin/prettier.cjs';
    const command = suggestion.command.replace('npx prettier', `node "${folder}/${bin}"`);
    execSync(command, { cwd: project.root, env: cleanEnv() });
    expect(project.read("web/it's $a.js")).toBe(SINGLE);
  });

  it.runIf(version === '3')('takes several ignore files, and the experimental CLI', async () => {
    const files = { one: 'a.js', two: 'b.js', 'a.js': UNTIDY, 'b.js': UNTIDY, 'c.js': UNTIDY };
    for (const cli of ['', ' --experimental-cli']) {
      const command = `prettier${cli} -c . --ignore-path one --ignore-path two`;
      expect(await judge(files, command)).toEqual(['c.js:1 error format']);
    }
  });
});

it.each([
  ['prettier --check .', { args: [], targets: ['.'], writes: false }],
  [
    'prettier -lw --tab-width 4 --no-semi --log-level warn a b',
    { args: ['--tab-width=4', '--no-semi'], targets: ['a', 'b'], writes: true },
  ],
  ['prettier --config c.json --ignore-path i .', { policy: ['./c.json', './i'] }],
  ['nx format:check --all', { args: [], writes: false }],
  ['pretty-quick --staged', { args: [], writes: true }],
])('follows `%s`', (command, task) => {
  expect(prettierCheck.followScript(callOf(command))).toMatchObject(task);
});

it.each([
  'prettier -v',
  'prettier --stdin-filepath a.js',
  'prettier --xml-quote-attributes double .',
  'nx build',
  'nx format:check --projects=a',
  'eslint .',
])('does not stand in for `%s`', (command) =>
  expect(prettierCheck.followScript(callOf(command))).toBeUndefined(),
);

describe('scope', () => {
  const scopeOf = (project, args = []) =>
    prettierCheck.scope(makeContext(prettierCheck, project, { task: { folder: '.', args } }));
  const shared = (dependencies) => ({
    'package.json': { prettier: '@acme/style' },
    'node_modules/@acme/style/package.json': { dependencies },
  });

  it.each([
    ['file', { '.prettierrc': 'semi: false' }],
    ['file', { '.prettierrc': { plugins: ['prettier-plugin-svelte'] } }],
    ['file', shared({})],
    ['cross-file', shared({ 'prettier-plugin-tailwindcss': '*' })],
    ['cross-file', { '.prettierrc': 'plugins: [prettier-plugin-organize-imports]' }],
    ['cross-file', { 'web/.prettierrc': { plugins: ['./mine.js'] } }],
    ['cross-file', { 'prettier.config.js': 'export default { semi: !process.env.CI };' }],
    ['cross-file', { 'package.json': { devDependencies: { 'prettier-plugin-tailwindcss': '*' } } }],
  ])('is %s with %j', async (scope, files) => {
    expect(await scopeOf(new TestProject(files))).toBe(scope);
  });

  it("goes by the task's flags, and by where a shared config lives", async () => {
    const project = new TestProject({ 'style.json': { plugins: ['prettier-plugin-tailwindcss'] } });
    expect(await scopeOf(project)).toBe('file');
    expect(await scopeOf(project, ['--config=style.json'])).toBe('cross-file');
    expect(await scopeOf(project, ['--plugin=./mine.js'])).toBe('cross-file');
    project.write({ 'package.json': { prettier: 'style' } });
    project.install({ style: new TestProject({ 'package.json': {} }).root });
    expect(await scopeOf(project)).toBe('cross-file');
  });
});
