import type { Tool } from '@sentiness/check-sdk';

export const JSCPD: Tool = { name: 'jscpd', npmPackage: 'jscpd', versions: '>=4 <6' };

export const CONFIG_FILES: readonly string[] = [
  '.jscpd.json',
  '.config/jscpd.json',
  '.config/.jscpd.json',
];
