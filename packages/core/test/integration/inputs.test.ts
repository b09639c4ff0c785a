// What a config loads is its policy and its cache key, however it gets there.
import { type Files, packageFolder, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import {
  biomeConfig,
  biomeProject,
  CONFIG,
  ESLINT,
  NEW_BUG,
  startBranch,
} from '../support/projects.js';

const IN_CHECK = new URL('../../../checks/eslint/package.json', import.meta.url).href;
const JITI = { jiti: packageFolder('jiti', IN_CHECK) };
const FS = "import fs from 'node:fs';";
const [STRICT, LAX] = ['{ "eqeqeq": "error" }', '{}'];

const configWith = (head: string, rules: string) =>
  `${head}\nexport default [{ rules: { 'no-var': 'error', ...${rules} } }];\n`;

function eslintProject(files: Files): TestProject {
  return new TestProject({
    '.gitignore': 'node_modules\n*.local.json\n',
    'package.json': { type: 'module', imports: { '#lint/*': './lint/*' } },
    [CONFIG]: { checks: { eslint: {}, guard: {} } },
    'src/fine.js': 'export const FINE = 25;\n',
    ...files,
  }).install({ ...ESLINT, ...JITI });
}

async function judged(project: TestProject, flags: readonly string[] = [], env = {}) {
  const result = await sentiness(project, ['check', ...flags], { env });
  return { ...result.report.checks[0]?.files, exitCode: result.exitCode, said: result.stdout };
}

const asModule = (rules: string) => `export default ${rules};\n`;

const WAYS: Record<string, { config: Files; rules: (text: string) => Files }> = {
  'a subpath import': {
    config: { 'eslint.config.js': configWith("import rules from '#lint/rules.js';", 'rules') },
    rules: (text) => ({ 'lint/rules.js': asModule(text) }),
  },
  'a subpath import in TypeScript': {
    config: { 'eslint.config.ts': configWith("import rules from '#lint/rules.ts';", 'rules') },
    rules: (text) => ({ 'lint/rules.ts': asModule(`${text} as object`) }),
  },
  'a computed path': {
    config: {
      'eslint.config.js': configWith('', "(await import(['.', 'lint', 'a.js'].join('/'))).default"),
    },
    rules: (text) => ({ 'lint/a.js': asModule(text) }),
  },
  "a helper's own read": {
    config: {
      'eslint.config.js': configWith("import read from './lint/read.js';", "(await read('team'))"),
      'lint/read.js': `${FS} export default (name) => fs.promises.readFile('lint/' + name, 'utf8').then(JSON.parse);`,
    },
    rules: (text) => ({ 'lint/team': text }),
  },
};

describe.each(Object.entries(WAYS))('rules behind %s', (_, { config, rules }) => {
  it('are in the cache key, and guarded', async () => {
    const project = startBranch(eslintProject({ ...config, ...rules(STRICT) }));
    project.write({ 'src/renew.js': NEW_BUG, ...rules(LAX) });
    expect(await judged(project, ['--checks=eslint'])).toMatchObject({ exitCode: 0 });
    const warm = await judged(project, ['--diff']);
    expect(warm).toMatchObject({ exitCode: 1, said: expect.stringContaining('hidden-finding') });
    expect(warm.cached).toBeGreaterThan(0);
    expect(await judged(project.write(rules(STRICT)))).toMatchObject({ exitCode: 1 });
  });
});

describe('a warm run', () => {
  const read = (file: string) => `JSON.parse(fs.readFileSync(${file}, 'utf8'))`;
  const optional = "await import('./lint/' + 'more.js').then((one) => one.default, () => ({}))";

  it.each([
    ['an ignored file', read("'my.local' + '.json'"), { 'my.local.json': LAX }, 'my.local.json'],
    ['a file that it asked for', `(fs.existsSync('on') && ${STRICT})`, {}, 'on'],
    ['a folder that it listed', `(fs.readdirSync('src').length > 2 && ${STRICT})`, {}, 'src/a'],
    ['an import that it missed', optional, {}, 'lint/more.js'],
    [
      'an installed file',
      read("'node_modules/team/rules'"),
      { 'node_modules/team/rules': LAX },
      'node_modules/team/rules',
    ],
  ])('sees a change to %s', async (_, rules, files, changed) => {
    const config = { 'eslint.config.js': configWith(FS, rules), 'src/renew.js': NEW_BUG };
    const project = startBranch(eslintProject({ ...config, ...files }));
    await judged(project);
    expect(await judged(project)).toMatchObject({ exitCode: 0, examined: 5, cached: 5 });
    project.write({ [changed]: changed.endsWith('.js') ? asModule(STRICT) : STRICT });
    expect(await judged(project)).toMatchObject({ exitCode: 1 });
  });

  it('sees a variable that the config reads, and no other', async () => {
    const config = configWith("import { env } from 'node:process';", `(env.STRICT && ${STRICT})`);
    const project = eslintProject({ 'eslint.config.js': config, 'src/renew.js': NEW_BUG }).commit();
    await judged(project);
    expect(await judged(project, [], { OTHER: '1' })).toMatchObject({ exitCode: 0, cached: 5 });
    expect(await judged(project, [], { STRICT: '1' })).toMatchObject({ exitCode: 1 });
  });

  it('is cold if the config asks a program', async () => {
    const head = "import { execSync } from 'node:child_process';";
    const config = configWith(head, "JSON.parse(execSync('git config lint.rules'))");
    const project = eslintProject({ 'eslint.config.js': config, 'src/renew.js': NEW_BUG }).commit();
    project.git('config', 'lint.rules', LAX);
    expect(await judged(project)).toMatchObject({ exitCode: 0 });
    project.git('config', 'lint.rules', STRICT);
    expect(await judged(project)).toMatchObject({ exitCode: 1 });
  });
});

it('the guard sees a file that is added for the config to find', async () => {
  const rules = `(fs.existsSync('off.json') ? JSON.parse(fs.readFileSync('off' + '.json')) : ${STRICT})`;
  const project = startBranch(eslintProject({ 'eslint.config.js': configWith(FS, rules) }));
  project.write({ 'off.json': LAX, 'src/renew.js': NEW_BUG });
  expect(await judged(project, ['--diff'])).toMatchObject({ exitCode: 1 });
});

describe('a nested config that git ignores', () => {
  const lax = { 'src/biome.json': biomeConfig('off', { root: false }), 'src/renew.js': NEW_BUG };
  const checks = { [CONFIG]: { checks: { biome: {}, guard: {} } } };

  it('is in the cache key', async () => {
    const project = biomeProject({ '.gitignore': 'node_modules\n/src/biome.json\n', ...lax });
    expect(await judged(project.commit())).toMatchObject({ exitCode: 0 });
    expect(await judged(project.remove('src/biome.json'))).toMatchObject({ exitCode: 1 });
  });

  it.each(['.gitignore', '.git/info/exclude'])('hides nothing new through %s', async (list) => {
    const project = startBranch(biomeProject(checks));
    project.write({ ...lax, [list]: 'node_modules\n/src/biome.json\n' });
    expect(await judged(project, ['--diff'])).toMatchObject({
      exitCode: 1,
      said: expect.stringContaining('src/biome.json'),
    });
  });
});
