import type { CheckContext, Scope } from '@sentiness/check-sdk';
import { filesNamed, hasOutsideConfig } from '@sentiness/kit';
import { type Config, pluginsOf, readConfigChain, sectionsOf } from './config.js';
import { CONFIG_FILES } from './tool.js';

function readsOtherFiles(config: Config): boolean {
  return (
    Boolean(config.options?.typeAware || config.options?.typeCheck) ||
    pluginsOf([config]).has('import') ||
    sectionsOf(config).some(({ jsPlugins }) => Boolean(jsPlugins?.length))
  );
}

/** `file` only if every config, and all that they extend, is JSON with no cross-file plugin. */
export async function oxlintScope(ctx: CheckContext): Promise<Scope> {
  if (await hasOutsideConfig(ctx, CONFIG_FILES)) return 'cross-file';
  for (const file of filesNamed(ctx, CONFIG_FILES)) {
    const chain = await readConfigChain(ctx, file);
    if (chain === undefined || chain.some(readsOtherFiles)) return 'cross-file';
  }
  return 'file';
}
