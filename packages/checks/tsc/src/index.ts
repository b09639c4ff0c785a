import { defineCheck } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { tsconfigPolicy } from './policy.js';
import { TSC } from './tool.js';

const projectsOption = z.optional(z.array(z.string().check(z.minLength(1))).check(z.minLength(1)));

export default defineCheck({
  id: 'tsc',
  category: 'lint',
  defaultTier: 'fast',
  setup: { summary: 'type errors', needsConfig: true },
  scope: 'project',
  tool: TSC,

  configFiles: ['tsconfig.json'],
  options: { projects: projectsOption },
  policy: ({ projects }) => [
    ...tsconfigPolicy(projectsOption.safeParse(projects).data ?? []),
    // These say which packages are checked.
    { file: 'package.json', keys: ['workspaces'] },
    'pnpm-workspace.yaml',
  ],
  async tasks(ctx) {
    const { findConfigs, taskFor } = await import('./configs.js');
    return (await findConfigs(ctx, projectsOption.parse(ctx.checkConfig.projects))).map(taskFor);
  },
  async inspect(ctx, { projects }) {
    const { typeCheck } = await import('./type-check.js');
    return typeCheck(ctx, projects);
  },
});
