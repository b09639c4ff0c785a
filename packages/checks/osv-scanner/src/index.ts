import { defineCheck } from '@sentiness/check-sdk';
import { isLockfile } from '@sentiness/kit/lockfiles';
import * as z from 'zod/mini';
import { TOOL } from './tool.js';

export default defineCheck({
  id: 'osv-scanner',
  category: 'security',
  defaultTier: 'slow',
  setup: { summary: 'known vulnerabilities' },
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
