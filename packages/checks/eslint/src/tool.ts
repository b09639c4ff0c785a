import type { Tool } from '@sentiness/check-sdk';

export const ESLINT: Tool = { name: 'eslint', npmPackage: 'eslint', versions: '^9.0.0 || ^10.0.0' };

/** In the order in which ESLint looks for them. */
export const CONFIG_FILES = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'].map(
  (extension) => `eslint.config.${extension}`,
);

export const ESLINT_ENV = {
  // Only flat config is read as policy.
  ESLINT_USE_FLAT_CONFIG: undefined,
  // Loading a TypeScript config would write into node_modules.
  JITI_FS_CACHE: 'false',
};
