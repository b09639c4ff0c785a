import type { Tool } from '@sentiness/check-sdk';

export const PLAYWRIGHT: Tool = {
  name: 'playwright',
  npmPackage: '@playwright/test',
  versions: '^1.50.0',
};

export const CONFIG_FILES: readonly string[] = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map(
  (extension) => `playwright.config.${extension}`,
);
