import type { Tool } from '@sentiness/check-sdk';

export const TOOL: Tool = { name: 'lockfile-lint', npmPackage: 'lockfile-lint', versions: '^5' };

/** The key of `package.json` that may hold the tool's config. */
export const CONFIG_KEY = 'lockfile-lint';

export const CONFIG_FILES: readonly string[] = [
  '.lockfile-lintrc',
  ...['json', 'yaml', 'yml', 'js', 'cjs', 'mjs'].map((ending) => `.lockfile-lintrc.${ending}`),
  ...['js', 'cjs', 'mjs'].map((ending) => `lockfile-lint.config.${ending}`),
];
