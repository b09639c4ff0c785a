import { defineCheck } from '@sentiness/check-sdk';
import { mayBeLinted } from '@sentiness/kit';
import { followScript, tasks } from './tasks.js';
import { CONFIG_FILES, isConfig, OXLINT } from './tool.js';

const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx|astro|svelte|vue)$/;

export default defineCheck({
  id: 'oxlint',
  category: 'lint',
  defaultTier: 'fast',
  setup: {
    summary: 'lint',
    group: 'linter',
    whyIdle: async (ctx) => (await import('./idle-rules.js')).whyIdle(ctx),
  },
  tool: OXLINT,
  configFiles: CONFIG_FILES,
  policy: [...CONFIG_FILES, '.eslintignore'],
  newPackages: { exceptRules: ['eslint(no-undef)'] },
  suppressedBy: ['oxlint-disable', 'oxlint-enable', 'eslint-disable', 'eslint-enable'],
  // Its counts cannot tell old from new, and no flag turns it off.
  withheldFiles: ['oxlint-suppressions.json'],
  accepts: (path) => (SOURCE_FILE.test(path) || isConfig(path)) && mayBeLinted(path),
  followScript,
  tasks,
  scope: async (ctx) => (await import('./scope.js')).oxlintScope(ctx),
  inspect: async (ctx) => (await import('./findings.js')).findProblems(ctx),
});
