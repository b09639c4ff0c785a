import {
  type CheckContext,
  type DetectResult,
  defineCheck,
  readOptions,
} from '@sentiness/check-sdk';
import { lookUp, OPTIONS, policyOf, refuseConflicts, scopeOf } from './options.js';

async function detect(ctx: CheckContext): Promise<DetectResult> {
  const lookup = await lookUp(ctx, await readOptions(OPTIONS, ctx.checkConfig));
  if ('reason' in lookup) return { available: false, ...lookup };
  // No flag makes every program tell its version, and an upgrade must still empty the cache.
  const { mtimeMs } = await ctx.fs.stat(lookup.program);
  return { available: true, version: `modified ${new Date(mtimeMs).toISOString()}` };
}

export default defineCheck({
  id: 'command',
  category: 'lint',
  defaultTier: 'standard',
  ruleKinds: {
    // What other tools commonly call one.
    'parse-error': 'syntax-error',
    'syntax-error': 'syntax-error',
    'test-file-failed': 'failed-run',
  },
  options: OPTIONS,
  scope: async (ctx) => scopeOf(await readOptions(OPTIONS, ctx.checkConfig)),
  policy: policyOf,
  mayWrite: true,
  detect,

  async inspect(ctx, options) {
    refuseConflicts(options);
    if (options.scope === 'file') {
      const { runOnFiles } = await import('./run-on-files.js');
      return runOnFiles(ctx, options);
    }
    const { runCommand } = await import('./run-command.js');
    return runCommand(ctx, options, []);
  },
});
