import { packageFolder, programOnPath, TestProject } from '@sentiness/test-utils';

export const chromium = await programOnPath('chromium');

export const IMPORT = "import { expect, test } from '@playwright/test';\n";

export function suite(spec, config = {}, files = {}) {
  return new TestProject({
    '.gitignore': 'node_modules\n',
    'playwright.config.mjs': `export default ${JSON.stringify({ testDir: 'e2e', workers: 1, ...config })};`,
    'e2e/shop.spec.js': IMPORT + spec,
    ...files,
  }).install({ '@playwright/test': packageFolder('@playwright/test', import.meta.url) });
}
