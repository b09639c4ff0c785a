import { type Check, defineCheck } from '@sentiness/check-sdk';
import { CONFIG_FILES, KNIP } from './tool.js';

export const knipCheck: Check = defineCheck({
  id: 'knip',
  category: 'lint',
  defaultTier: 'standard',
  scope: 'project',
  tool: KNIP,
  configFiles: CONFIG_FILES,
  policy: [...CONFIG_FILES, '.knip-suppressions.json', { file: 'package.json', keys: ['knip'] }],
  async inspect(ctx) {
    const { findDeadCode } = await import('./dead-code.js');
    return { problems: await findDeadCode(ctx) };
  },
});
