import type { Tool } from '@sentiness/check-sdk';

export const DEPCRUISE: Tool = {
  name: 'depcruise',
  npmPackage: 'dependency-cruiser',
  versions: '>=17 <19',
};

/** In the order in which it looks for them. Version 17 knows the first four. */
export const CONFIG_FILES: readonly string[] = ['json', 'js', 'cjs', 'mjs', 'ts', 'cts', 'mts'].map(
  (extension) => `.dependency-cruiser.${extension}`,
);
