import { type Check, defineCheck } from '@sentiness/check-sdk';
import { CONFIG_FILES, KNIP } from './tool.js';

export const knipCheck: Check = defineCheck({
  id: 'knip',
  category: 'lint',
  defaultTier: 'standard',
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
