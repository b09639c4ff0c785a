import type { Tool } from '@sentiness/check-sdk';

export const KNIP: Tool = { name: 'knip', npmPackage: 'knip', versions: '>=6 <7' };

/** In the order in which knip looks for them. */
export const CONFIG_FILES: readonly string[] = [
  'knip.json',
  'knip.jsonc',
  '.knip.json',
  '.knip.jsonc',
  'knip.ts',
  'knip.js',
  'knip.config.ts',
  'knip.config.js',
];
