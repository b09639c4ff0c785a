import { type Check, defineCheck } from '@sentiness/check-sdk';
import { isLockfile } from '@sentiness/lockfiles';
import * as z from 'zod/mini';
import { TOOL } from './tool.js';

export const osvScanner: Check = defineCheck({
  id: 'osv-scanner',
  category: 'security',
  defaultTier: 'slow',
  scope: 'runtime',
  tool: TOOL,
  accepts: isLockfile,
  options: { offline: z._default(z.boolean('Give true or false'), false) },
  async inspect(ctx, { offline }) {
    if (ctx.files.length === 0) {
      return { skipReason: 'The project has no lockfile of npm, pnpm, Yarn or Bun to scan.' };
    }
    const { auditLockfiles } = await import('./audit.js');
    return auditLockfiles(ctx, offline);
  },
});
