import { makeContext, packageFolder, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import eslintCheck from './index.js';

const projectWith = (files) =>
  new TestProject(files).install({ eslint: packageFolder('eslint', import.meta.url) });
const scopeOf = (project, overrides) =>
  eslintCheck.scope(makeContext(eslintCheck, project, overrides));

const root = (text) => ({ 'eslint.config.mjs': text });
const SHARED = "export { default } from 'shared';";
const shared = (configs) => ({
  ...root(SHARED),
  'node_modules/shared/package.json': { main: 'index.js' },
  'node_modules/shared/index.js': `module.exports = ${configs};`,
});
const parser = (name, options = '{}') =>
  `[{ languageOptions: { parser: { meta: { name: '${name}' } }, parserOptions: ${options} } }]`;

it('starts no process for a plain config', async () => {
  const project = projectWith(
    root(`import js from '@eslint/js';
      import { defineConfig, globalIgnores } from "eslint/config";
      export default defineConfig(js.configs.recommended, { rules: { eqeqeq: 2 } });`),
  );
  const process = { execFile: () => expect.unreachable() };
  expect(await scopeOf(project, { process })).toBe('file');
});

it.each(
  Object.entries({
    'a shared config of core rules': shared('Promise.resolve({ rules: { eqeqeq: 2 } })'),
    'per-file plugins': shared("[{ plugins: { react: {}, '@typescript-eslint': {} } }]"),
    'TypeScript without types': shared(parser('typescript-eslint/parser', '{ project: false }')),
    'a config that prints and lingers': shared('(console.log(1), setInterval(() => {}, 99), [])'),
    'a config written in TypeScript': {
      'eslint.config.ts':
        "import type { Linter } from 'eslint'; export default [] as Linter.Config[];",
    },
  }),
)('is per file with %s', async (_, files) => {
  expect(await scopeOf(projectWith(files))).toBe('file');
});

it.each(
  Object.entries({
    'typed rules': shared(parser('typescript-eslint/parser', '{ projectService: true }')),
    'an import plugin': shared('[[{ plugins: { import: {} } }]]'),
    'an unknown parser': shared(parser('@babel/eslint-parser')),
    'a processor of its own': root('export default [{ processor: {} }];'),
    'a local plugin': {
      ...root("import configs from './lint.mjs'; export default configs;"),
      'lint.mjs': 'export default [{ plugins: { local: {} } }];',
    },
    'a nested config': {
      ...root('export default [];'),
      'app/eslint.config.cjs': 'module.exports = [{ plugins: { local: {} } }];',
    },
    'a config that does not load': root(SHARED),
  }),
)('is cross-file with %s', async (_, files) => {
  expect(await scopeOf(projectWith(files))).toBe('cross-file');
});

it('is cross-file when the config could change unseen', async () => {
  const ignored = projectWith(root('export default [];'));
  expect(await scopeOf(ignored, { projectFiles: [] })).toBe('cross-file');
});
