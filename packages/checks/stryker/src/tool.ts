import type { Tool } from '@sentiness/check-sdk';

export const STRYKER: Tool = {
  name: 'stryker',
  npmPackage: '@stryker-mutator/core',
  versions: '>=9',
};

/** In the order in which Stryker looks for them. */
export const CONFIG_FILES: readonly string[] = [
  'stryker.conf',
  'stryker.config',
  '.stryker.conf',
  '.stryker.config',
].flatMap((name) => ['json', 'js', 'mjs', 'cjs'].map((extension) => `${name}.${extension}`));
