import type { CheckContext, Scope, Task } from '@sentiness/check-sdk';
import { flagValues } from '@sentiness/kit/tasks';
import { type Config, maySomeConfig, pluginsOf, sectionsOf } from './config.js';
import { hasFlag } from './tool.js';

const CROSS_FILE_FLAGS = ['type-aware', 'type-check', 'type-check-only', 'import-plugin'];

function hasCrossFileFlag(task: Task | undefined): boolean {
  return (
    CROSS_FILE_FLAGS.some((name) => hasFlag(task, name)) ||
    flagValues(task, 'max-warnings').some((budget) => Number(budget) > 0)
  );
}

function isCrossFile(config: Config): boolean {
  const { typeAware, typeCheck, maxWarnings } = config.options ?? {};
  return (
    Boolean(typeAware || typeCheck || maxWarnings) ||
    pluginsOf(undefined, [config]).has('import') ||
    sectionsOf(config).some(({ jsPlugins }) => Boolean(jsPlugins?.length))
  );
}

/**
 * `file` only if every config, and all that they extend, is JSON, no rule reads other files, and
 * there is no budget of warnings for the files to share.
 */
export async function oxlintScope(ctx: CheckContext): Promise<Scope> {
  const isShared = hasCrossFileFlag(ctx.task) || (await maySomeConfig(ctx, isCrossFile));
  return isShared ? 'cross-file' : 'file';
}
