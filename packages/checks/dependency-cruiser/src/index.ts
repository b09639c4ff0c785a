import { defineCheck } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { followScript, tasks } from './tasks.js';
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
  options: { paths: z.optional(z.array(z.string()).check(z.minLength(1))) },
  followScript,
  tasks,
  async inspect(ctx, { paths }) {
    const { findViolations } = await import('./violations.js');
    return { problems: await findViolations(ctx, paths) };
  },
});
