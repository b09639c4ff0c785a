import { defineCheck } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { CONFIG_FILES, DEPCRUISE } from './tool.js';

export default defineCheck({
  id: 'dependency-cruiser',
  category: 'architecture',
  defaultTier: 'standard',
  setup: { summary: 'import rules and cycles', needsConfig: true },
  ruleKinds: { 'syntax-error': 'syntax-error' },
  scope: 'project',
  tool: DEPCRUISE,

  configFiles: CONFIG_FILES,
  policy: CONFIG_FILES,
  options: { paths: z._default(z.array(z.string()).check(z.minLength(1)), ['.']) },
  async inspect(ctx, { paths }) {
    const { findViolations } = await import('./violations.js');
    return { problems: await findViolations(ctx, paths) };
  },
});
