// What is known of plugins, by their usual prefix, and of parsers.

/** They read only the linted file and, where types are turned on, those that it can see. */
const PER_FILE: ReadonlySet<string> = new Set([
  '@stylistic',
  '@typescript-eslint',
  'css',
  'js',
  'json',
  'jsx-a11y',
  'markdown',
  'promise',
  'react',
  'react-hooks',
  'react-refresh',
  'regexp',
  'simple-import-sort',
  'unused-imports',
  'vue',
]);

/** They may read other files, but what they say of one does not depend on which were linted before. */
const REPEATABLE: ReadonlySet<string> = new Set([
  '@eslint-community/eslint-comments',
  '@next/next',
  '@tanstack/query',
  '@vitest',
  'cypress',
  'eslint-comments',
  'import',
  'import-x',
  'jest',
  'jest-dom',
  'jsdoc',
  'mocha',
  'n',
  'no-only-tests',
  'node',
  'only-warn',
  'perfectionist',
  'playwright',
  'prettier',
  'react-compiler',
  'security',
  'storybook',
  'testing-library',
  'tsdoc',
  'turbo',
  'unicorn',
  'vitest',
]);

const PER_FILE_PARSERS = ['espree', 'typescript-eslint/parser', 'vue-eslint-parser'];

/** Plugins count even with their rules off: a comment in any file can turn one on. */
export function readsOneFile(plugins: readonly string[], parser: string | undefined): boolean {
  return (
    plugins.every((plugin) => PER_FILE.has(plugin)) &&
    (parser === undefined || PER_FILE_PARSERS.includes(parser))
  );
}

export function canStayLoaded(plugins: readonly string[]): boolean {
  return plugins.every((plugin) => PER_FILE.has(plugin) || REPEATABLE.has(plugin));
}
