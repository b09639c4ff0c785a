import { posix } from 'node:path';
import { defineCheck } from '@sentiness/check-sdk';
import { configPolicy, TS_CHECK } from '@sentiness/kit/tsconfig-policy';
import * as z from 'zod/mini';
import { followScript } from './command-line.js';
import { OTHER_COMPILERS, TSC } from './tool.js';

const projectsOption = z.optional(z.array(z.string().check(z.minLength(1))).check(z.minLength(1)));

const WRAPPERS = ['dependencies', 'devDependencies'].flatMap((kind) => [
  `${kind}.vue-tsc`,
  `${kind}.svelte-check`,
]);

// A package may need another module format or syntax than its neighbours.
const MODULE_SYNTAX = ['TS1205', 'TS1286', 'TS1287', 'TS1294', 'TS1295', 'TS1484', 'TS1485'];

export default defineCheck({
  id: 'tsc',
  category: 'lint',
  defaultTier: 'fast',
  setup: {
    summary: 'type errors',
    needsConfig: true,
    group: 'types',
    async whyIdle(ctx) {
      const { whyIdle } = await import('./type-check.js');
      return whyIdle(ctx);
    },
  },
  scope: 'project',
  tool: TSC,
  hasWorker: true,
  otherTools: OTHER_COMPILERS,

  configFiles: ['tsconfig.json'],
  options: { projects: projectsOption },
  policy: ({ projects }) => [
    configPolicy('tsconfig*.json'),
    ...(projectsOption.safeParse(projects).data ?? [])
      .filter((path) => path.endsWith('.json'))
      .map((path) => configPolicy(posix.normalize(path))),
    // These say which packages are checked, and by what.
    { file: 'package.json', keys: ['workspaces', ...WRAPPERS] },
    'pnpm-workspace.yaml',
  ],
  policyHeader: TS_CHECK,
  newPackages: { exceptRules: MODULE_SYNTAX },
  // tsc itself rejects a `@ts-expect-error` that hides nothing.
  suppressedBy: ['@ts-ignore', '@ts-nocheck'],
  followScript,
  async tasks(ctx) {
    const { planTasks } = await import('./tasks.js');
    return planTasks(ctx, projectsOption.parse(ctx.checkConfig.projects));
  },
  async inspect(ctx, { projects }) {
    const { typeCheck } = await import('./type-check.js');
    return typeCheck(ctx, projects);
  },
});
