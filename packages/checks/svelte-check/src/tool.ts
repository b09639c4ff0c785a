import type { Tool } from '@sentiness/check-sdk';

export const SVELTE_CHECK: Tool = {
  name: 'svelte-check',
  npmPackage: 'svelte-check',
  versions: '>=3.4 <5',
};
