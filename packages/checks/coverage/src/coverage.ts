import { type Check, defineCheck } from '@sentiness/check-sdk';
import { optionSchemas } from './options.js';

export const coverageCheck: Check = defineCheck({
  id: 'coverage',
  category: 'coverage',
  defaultTier: 'standard',
  scope: 'runtime',
  options: optionSchemas,
  // `diffLineCoverage` is about other lines in every change, so it cannot be ratcheted.
  metricSpecs: { lineCoverage: { direction: 'higher-is-better', tolerance: 0.5 } },
  async inspect(ctx, options) {
    const { inspectCoverage } = await import('./inspect.js');
    return inspectCoverage(ctx, options);
  },
});
