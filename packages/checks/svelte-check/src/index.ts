import { posix } from 'node:path';
import { defineCheck, type ScriptTask } from '@sentiness/check-sdk';
import { escapeGlob } from '@sentiness/kit';
import { type FlagRoles, flagValues, readCall } from '@sentiness/kit/tasks';
import { configPolicy } from '@sentiness/kit/tsconfig-policy';
import { SVELTE_CHECK } from './tool.js';

const FLAGS: FlagRoles = {
  workspace: 'value',
  tsconfig: 'value',
  config: 'value',
  ignore: 'value',
  threshold: 'value',
  'compiler-warnings': 'value',
  'diagnostic-sources': 'value',
  output: 'drop-value',
  color: 'drop',
  'no-color': 'drop',
  preserveWatchOutput: 'drop',
  // These keep files in the project.
  incremental: 'drop',
  tsgo: 'drop',
  'help h': 'no-check',
  'version v': 'no-check',
  watch: 'no-check',
};

const CONFIGS = ['js', 'mjs', 'cjs', 'ts', 'mts'].map((ending) => `svelte.config.${ending}`);

export default defineCheck({
  id: 'svelte-check',
  category: 'lint',
  defaultTier: 'standard',
  setup: { summary: 'type errors and compiler warnings in Svelte', group: 'types' },
  scope: 'project',
  tool: SVELTE_CHECK,

  policy: [...CONFIGS, configPolicy('tsconfig*.json'), configPolicy('jsconfig*.json')],
  followScript(call): ScriptTask | undefined {
    const task = call.program === SVELTE_CHECK.name ? readCall(call, FLAGS) : undefined;
    if (task === undefined) return undefined;
    const [workspace = '.'] = flagValues(task, 'workspace');
    const named = (flag: string): readonly string[] =>
      flagValues(task, flag).map(
        (file) => `./${escapeGlob(posix.join(task.folder, workspace, file))}`,
      );
    return { ...task, policy: [...named('config'), ...named('tsconfig').map(configPolicy)] };
  },
  async tasks(ctx) {
    if (ctx.requested.length > 0) return ctx.requested;
    const { packageTasks } = await import('./packages.js');
    return packageTasks(ctx);
  },
  async inspect(ctx) {
    const { diagnose } = await import('./diagnose.js');
    return diagnose(ctx);
  },
});
