import { defineCheck } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { CONFIG_FILES, STRYKER } from './tool.js';

export default defineCheck({
  id: 'stryker',
  category: 'test-quality',
  defaultTier: 'slow',
  setup: {
    summary: 'tests that miss bugs',
    suits: ({ dependencies }) => dependencies.has('vitest') || dependencies.has('jest'),
    needsConfig: true,
  },
  scope: 'runtime',
  mayWrite: true,
  tool: STRYKER,

  configFiles: CONFIG_FILES,
  policy: CONFIG_FILES,
  options: { severity: z._default(z.enum(['warning', 'error']), 'warning') },
  // A mutant that times out counts as killed, so the score moves a little with the machine's load.
  metricSpecs: { mutationScore: { direction: 'higher-is-better', tolerance: 1 } },
  async inspect(ctx, { severity }) {
    const { inspectMutants } = await import('./inspect.js');
    return inspectMutants(ctx, severity);
  },
});
