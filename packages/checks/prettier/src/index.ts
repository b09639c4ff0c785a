import { defineCheck } from '@sentiness/check-sdk';
import { mayBeLinted } from '@sentiness/kit';
import { tasksByConfig } from '@sentiness/kit/tasks';
import { followScript } from './script.js';
import { CONFIG_FILES, POLICY_FILES, PRETTIER } from './tool.js';

export default defineCheck({
  id: 'prettier',
  category: 'lint',
  defaultTier: 'fast',
  setup: {
    summary: 'formatting',
    group: 'formatter',
    needsConfig: true,
    needsScript: true,
    format: async (ctx, texts) => (await import('./format.js')).format(ctx, texts),
  },
  tool: PRETTIER,
  hasWorker: true,
  configFiles: [...CONFIG_FILES, 'package.json#prettier'],
  policy: [...POLICY_FILES, { file: 'package.json', keys: ['prettier'] }],
  accepts: mayBeLinted,
  ruleKinds: { format: 'unformatted' },
  followScript,
  async tasks(ctx) {
    if (ctx.requested.length > 0) return ctx.requested;
    const configs = await (await import('./configs.js')).readConfigs(ctx);
    return tasksByConfig(ctx.projectFiles, [...configs.keys()]);
  },
  scope: async (ctx) => (await import('./scope.js')).prettierScope(ctx),

  inspect: async (ctx) => ({ problems: await (await import('./format.js')).findProblems(ctx) }),
});
