import { defineCheck } from '@sentiness/check-sdk';
import { followScript, tasks } from './tasks.js';
import { CONFIG_FILES, KNIP, PLAIN_CONFIG_FILES } from './tool.js';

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
  configFiles: [...CONFIG_FILES, 'package.json#knip'],
  policy: [
    ...CONFIG_FILES.map((file) => (PLAIN_CONFIG_FILES.includes(file) ? file : `./${file}`)),
    '.knip-suppressions.json',
    '.knip-suppressions.{production,strict}.json',
    { file: 'package.json', keys: ['knip'] },
  ],
  followScript,
  tasks,
  async inspect(ctx) {
    const { findDeadCode } = await import('./dead-code.js');
    return { problems: await findDeadCode(ctx) };
  },
});
