import { findProgram } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { cleanEnv, packageFolder, TestProject } from '@sentiness/test-utils';

const cwd = process.cwd();
export const chromium = await findProgram({ cwd, env: cleanEnv(), fs: diskAt(cwd) }, 'chromium');

export const NO_BACKGROUND_NETWORKING = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export const IMPORT = "import { expect, test } from '@playwright/test';\n";

export function suite(spec, config = {}, files = {}) {
  return new TestProject({
    '.gitignore': 'node_modules\n',
    'playwright.config.mjs': `export default ${JSON.stringify({ testDir: 'e2e', workers: 1, ...config })};`,
    'e2e/shop.spec.js': IMPORT + spec,
    ...files,
  }).install({ '@playwright/test': packageFolder('@playwright/test', import.meta.url) });
}
