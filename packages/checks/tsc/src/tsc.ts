import { type Check, defineCheck } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { tsconfigPolicy } from './policy.js';
import { TSC } from './tool.js';

const projectsOption = z.optional(z.array(z.string().check(z.minLength(1))).check(z.minLength(1)));

export const tscCheck: Check = defineCheck({
  id: 'tsc',
  category: 'lint',
  defaultTier: 'fast',
  scope: 'project',
  tool: TSC,
  needsConfig: true,
  configFiles: ['tsconfig.json'],
  options: { projects: projectsOption },
  policy: ({ projects }) => [
    ...tsconfigPolicy(projectsOption.safeParse(projects).data ?? []),
    // These say which packages are checked.
    { file: 'package.json', keys: ['workspaces'] },
    'pnpm-workspace.yaml',
  ],
  async inspect(ctx, { projects }) {
    const { typeCheck } = await import('./type-check.js');
    return typeCheck(ctx, projects);
  },
});
