import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

import { programText } from './scripts/bundle-plugins.js';

export default defineConfig({
  plugins: [
    {
      name: 'program-imports',
      enforce: 'pre',
      load(id) {
        const [path = '', query] = id.split('?');
        const text = programText(path, `?${query}`);
        return text === undefined ? null : `export default ${JSON.stringify(text)};`;
      },
    },
  ],
  test: {
    include: ['packages/**/*.test.ts'],
    // Workers mostly wait for the tools that they start, so no core needs to stay free.
    maxWorkers: availableParallelism(),
    // Most tests start real tools, which a busy machine can slow tenfold.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    coverage: {
      provider: 'v8',
      include: ['packages/**/src/**/*.ts'],
      exclude: ['**/index.ts', '**/*.test.ts', 'packages/_test-utils/**'],
      reporter: ['text-summary', 'json'],
      thresholds: { lines: 85, branches: 80 },
    },
  },
});
