import { defineCheck } from '@sentiness/check-sdk';
import { CONFIG_FILES, KNIP } from './tool.js';

export default defineCheck({
  id: 'knip',
  category: 'lint',
  defaultTier: 'standard',
  setup: {
    summary: 'unused files, exports and dependencies',
    suits: ({ hasManifest }) => hasManifest,
  },
  ruleKinds: { 'syntax-error': 'syntax-error', 'unused-dependency': 'unused-dependency' },
  scope: 'project',
  tool: KNIP,
  configFiles: CONFIG_FILES,
  // knip reads the root's config alone: a `knip.ts` in any other folder is code.
  policy: [
    ...CONFIG_FILES.map((file) => `./${file}`),
    '.knip-suppressions.json',
    { file: 'package.json', keys: ['knip'] },
  ],
  async inspect(ctx) {
    const { findDeadCode } = await import('./dead-code.js');
    return { problems: await findDeadCode(ctx) };
  },
});
