import { type Check, defineCheck } from '@sentiness/check-sdk';
import { CONFIG_FILES, JSCPD } from './tool.js';

export const jscpdCheck: Check = defineCheck({
  id: 'jscpd',
  category: 'duplication',
  defaultTier: 'standard',
  scope: 'project',
  tool: JSCPD,
  configFiles: CONFIG_FILES,
  policy: [...CONFIG_FILES, { file: 'package.json', keys: ['jscpd'] }],
  async inspect(ctx) {
    const { findDuplication } = await import('./duplication.js');
    return findDuplication(ctx);
  },
});
