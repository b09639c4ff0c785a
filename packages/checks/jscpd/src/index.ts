import { defineCheck } from '@sentiness/check-sdk';
import { followScript } from './script.js';
import { CONFIG_FILES, JSCPD } from './tool.js';

export default defineCheck({
  id: 'jscpd',
  category: 'duplication',
  defaultTier: 'standard',
  setup: { summary: 'copied code' },
  ruleKinds: { 'syntax-error': 'syntax-error' },
  scope: 'project',
  isSelfContained: true,
  tool: JSCPD,
  configFiles: [...CONFIG_FILES, 'package.json#jscpd'],
  policy: [...CONFIG_FILES, { file: 'package.json', keys: ['jscpd'] }],
  followScript,
  async inspect(ctx) {
    const { findDuplication } = await import('./duplication.js');
    return findDuplication(ctx);
  },
});
