import { posix } from 'node:path';
import { type CheckContext, defineCheck, type Scope } from '@sentiness/check-sdk';
import { filesNamed, hasOutsideConfig, mayBeLinted, readIfPresent } from '@sentiness/kit';
import { type FlagRoles, flagValues, readCall, tasksByConfig } from '@sentiness/kit/tasks';
import { CONFIG_FILES, OXFMT, POLICY_FILES } from './tool.js';

const FLAGS: FlagRoles = {
  'config c': 'file',
  'ignore-path': 'file',
  check: 'drop',
  'list-different': 'drop',
  write: 'drop',
  'no-error-on-unmatched-pattern': 'drop',
  threads: 'drop-value',
  'help h': 'no-check',
  'version V': 'no-check',
  init: 'no-check',
  lsp: 'no-check',
  migrate: 'no-check',
  'stdin-filepath': 'no-check',
};

// Tailwind's classes are sorted by a stylesheet, and a script can take that setting from anywhere.
const READS_OTHER_FILES =
  /Tailwindcss|\bprocess\.env\b|\b(from|import|require)[\s(]*["'](?!oxfmt["'])/;

async function scope(ctx: CheckContext): Promise<Scope> {
  if (await hasOutsideConfig(ctx, CONFIG_FILES)) return 'cross-file';
  const named = flagValues(ctx.task, 'config').map((path) =>
    posix.join(ctx.task?.folder ?? '.', path),
  );
  for (const file of [...filesNamed(ctx, CONFIG_FILES), ...named]) {
    if (READS_OTHER_FILES.test((await readIfPresent(ctx.fs, file)) ?? '')) return 'cross-file';
  }
  return 'file';
}

export default defineCheck({
  id: 'oxfmt',
  category: 'lint',
  defaultTier: 'fast',
  tool: OXFMT,
  configFiles: CONFIG_FILES,
  policy: POLICY_FILES,
  accepts: mayBeLinted,
  setup: {
    summary: 'formatting',
    group: 'formatter',
    needsConfig: true,
    needsScript: true,
    format: async (ctx, texts) => (await import('./format.js')).format(ctx, texts),
  },
  ruleKinds: { format: 'unformatted' },
  followScript(call) {
    const task = call.program === 'oxfmt' ? readCall(call, FLAGS) : undefined;
    const onlyChecks = call.args.some((arg) => arg === '--check' || arg === '--list-different');
    return task && { ...task, writes: !onlyChecks };
  },
  tasks: async ({ requested, projectFiles }) =>
    requested.length > 0
      ? requested
      : tasksByConfig(
          projectFiles,
          projectFiles.filter((file) => CONFIG_FILES.includes(posix.basename(file))),
        ),
  scope,

  inspect: async (ctx) => ({ problems: await (await import('./format.js')).findProblems(ctx) }),
});
