import { defineCheck, readOptions } from '@sentiness/check-sdk';
import { mayBeLinted } from '@sentiness/kit';
import {
  CONVENTIONAL_RULES,
  configSchema,
  isInProject,
  policyFiles,
  ruleSources,
} from './rule-sources.js';
import { TOOL } from './tool.js';

const options = { config: configSchema };

export default defineCheck({
  id: 'semgrep',
  category: 'security',
  defaultTier: 'slow',
  setup: { summary: 'insecure code' },
  ruleKinds: { 'parse-error': 'syntax-error' },
  tool: TOOL,
  configFiles: CONVENTIONAL_RULES,
  accepts: mayBeLinted,
  options,
  policy: policyFiles,
  isSelfContained: true,
  async scope(ctx) {
    const { config } = await readOptions(options, ctx.checkConfig);
    return (await ruleSources(ctx, config)).every(isInProject) ? 'file' : 'runtime';
  },
  async inspect(ctx, { config }) {
    const { scanFiles } = await import('./scan.js');
    return scanFiles(ctx, await ruleSources(ctx, config));
  },
});
