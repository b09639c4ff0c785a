import type { Tool } from '@sentiness/check-sdk';

export const OXFMT: Tool = { name: 'oxfmt', npmPackage: 'oxfmt', versions: '>=0.40.0 <2.0.0' };

export const CONFIG_FILES = [
  '.oxfmtrc.json',
  '.oxfmtrc.jsonc',
  'oxfmt.config.ts',
  'oxfmt.config.mts',
];

export const POLICY_FILES = [...CONFIG_FILES, '.editorconfig', '.prettierignore'];
