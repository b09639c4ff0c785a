import type { Tool } from '@sentiness/check-sdk';

export const DEPCRUISE: Tool = {
  name: 'depcruise',
  npmPackage: 'dependency-cruiser',
  versions: '>=17 <18',
};

export const CONFIG_FILES: readonly string[] = ['json', 'js', 'cjs', 'mjs'].map(
  (extension) => `.dependency-cruiser.${extension}`,
);
