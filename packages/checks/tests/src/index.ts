import { defineCheck } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { distinctTasks, followScript } from './scripts.js';
import { TOOLS } from './tool.js';

export default defineCheck({
  id: 'tests',
  category: 'test-quality',
  defaultTier: 'standard',
  setup: { summary: 'failing tests' },
  scope: 'suite',
  otherTools: TOOLS,
  policy: [
    '{vitest,vite,jest,ava}.config.*',
    'vitest.{workspace,projects}.*',
    '.mocharc*',
    { file: 'package.json', keys: ['jest', 'mocha', 'ava'] },
  ],
  ruleKinds: { 'suite-failed': 'failed-run', 'test-flaky': 'flaky-test' },
  options: { junit: z.optional(z.string().check(z.minLength(1))) },
  followScript,
  tasks: async ({ requested }) => distinctTasks(requested),
  async inspect(ctx, { junit }) {
    const { task } = ctx;
    if (task?.program === undefined) {
      return { skipReason: 'No script runs tests. Add a "test" script to package.json.' };
    }
    const { inspectTests } = await import('./inspect.js');
    return inspectTests(ctx, { ...task, program: task.program, args: task.args ?? [], junit });
  },
});
