import { defineCheck } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { CONFIG_FILES, PLAYWRIGHT } from './tool.js';

export default defineCheck({
  id: 'playwright',
  category: 'test-quality',
  defaultTier: 'slow',
  setup: { summary: 'failing browser tests', needsConfig: true },
  scope: 'runtime',
  mayWrite: true,
  ruleKinds: { 'playwright-test-flaky': 'flaky-test' },
  tool: PLAYWRIGHT,

  configFiles: CONFIG_FILES,
  policy: CONFIG_FILES,
  options: { extraArgs: z._default(z.array(z.string()), []) },
  metricSpecs: { passRate: { direction: 'higher-is-better' } },
  async inspect(ctx, { extraArgs }) {
    const namesConfig = extraArgs.some((arg) => /^(-c|--config)/.test(arg));
    if (!namesConfig && !CONFIG_FILES.some((file) => ctx.projectFiles.includes(file))) {
      return {
        skipReason:
          'no Playwright config found in the project root. Add one, or name it in "extraArgs" with --config.',
      };
    }
    const { inspectSuite } = await import('./inspect.js');
    return inspectSuite(ctx, extraArgs);
  },
});
