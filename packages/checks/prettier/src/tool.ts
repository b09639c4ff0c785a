import type { Tool } from '@sentiness/check-sdk';

export const PRETTIER: Tool = {
  name: 'prettier',
  npmPackage: 'prettier',
  versions: '^2.3.0 || ^3.0.0',
};

const SCRIPT_ENDINGS = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'];

export const CONFIG_FILES = [
  '.prettierrc',
  ...['json', 'yaml', 'yml', 'json5', 'toml', ...SCRIPT_ENDINGS].map((end) => `.prettierrc.${end}`),
  ...SCRIPT_ENDINGS.map((end) => `prettier.config.${end}`),
];

/** Every name that Prettier looks for, but package.json. */
export const POLICY_FILES = [...CONFIG_FILES, 'package.yaml', '.editorconfig', '.prettierignore'];
