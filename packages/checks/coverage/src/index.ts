import { defineCheck } from '@sentiness/check-sdk';
import { optionSchemas } from './options.js';

export default defineCheck({
  id: 'coverage',
  category: 'coverage',
  defaultTier: 'standard',
  setup: {
    summary: 'changed lines that no test runs',
    suits: ({ dependencies }) => dependencies.has('vitest') || dependencies.has('jest'),
  },
  scope: 'runtime',
  options: optionSchemas,
  readsCoverage: ({ report }) => report === undefined,
  // `diffLineCoverage` is about other lines in every change, so it cannot be ratcheted.
  metricSpecs: { lineCoverage: { direction: 'higher-is-better', tolerance: 0.5 } },
  async inspect(ctx, options) {
    const { inspectCoverage } = await import('./inspect.js');
    return inspectCoverage(ctx, options);
  },
});
