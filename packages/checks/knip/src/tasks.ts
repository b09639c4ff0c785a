import { posix } from 'node:path';
import type { PlanContext, ScriptCall, ScriptTask, Task } from '@sentiness/check-sdk';
import { escapeGlob, readIfPresent } from '@sentiness/kit';
import { type FlagRoles, flagValues, readCall, tasksByConfig } from '@sentiness/kit/tasks';
import { CONFIG_FILES, KNIP, PLAIN_CONFIG_FILES, rootOf } from './tool.js';

const PROGRAMS = [KNIP.name, 'knip-bun'];

const FLAGS: FlagRoles = {
  'config c': 'file',
  preprocessor: 'file',
  'suppressions-location': 'file',
  'directory D': 'value',
  'tsConfig t': 'value',
  'workspace W': 'value',
  exclude: 'value',
  'experimental-tags': 'value',
  include: 'value',
  'max-issues': 'value',
  'preprocessor-options': 'value',
  tags: 'value',
  'production p': 'keep',
  'strict s': 'keep',
  'fix f': 'write',
  'allow-remove-files': 'write',
  'cache-location': 'drop-value',
  'fix-type': 'drop-value',
  'max-show-issues': 'drop-value',
  'output-file': 'drop-value',
  'performance-fn': 'drop-value',
  reporter: 'drop-value',
  'reporter-options': 'drop-value',
  cache: 'drop',
  'debug d': 'drop',
  'duration u': 'drop',
  'format F': 'drop',
  memory: 'drop',
  'memory-realtime': 'drop',
  'no-progress n': 'drop',
  performance: 'drop',
  'help h': 'no-check',
  'prune-suppressions': 'no-check',
  'suppress-all': 'no-check',
  trace: 'no-check',
  'trace-dependency': 'no-check',
  'trace-export': 'no-check',
  'trace-file': 'no-check',
  'version V': 'no-check',
  'watch w': 'no-check',
};

export function followScript(call: ScriptCall): ScriptTask | undefined {
  const task = PROGRAMS.includes(call.program) ? readCall(call, FLAGS) : undefined;
  if (task === undefined || task.targets !== undefined) return undefined;
  const directory = flagValues(task, 'directory').at(-1);
  const root = rootOf(task);
  if (posix.isAbsolute(directory ?? '') || root.split('/')[0] === '..') return undefined;
  // The files that flags name are looked for in `--directory`.
  const named = readCall({ ...call, folder: root }, FLAGS)?.policy ?? [];
  return {
    ...task,
    ...(directory !== undefined && { targets: [directory] }),
    policy: [...named, ...CONFIG_FILES.map((file) => `./${escapeGlob(posix.join(root, file))}`)],
    writes: task.writes || flagValues(call, 'fix-type').length > 0,
  };
}

async function isConfiguredAtRoot({ projectFiles, fs }: PlanContext): Promise<boolean> {
  if (CONFIG_FILES.some((file) => projectFiles.includes(file))) return true;
  const { jsonObjectIn } = await import('@sentiness/kit/jsonc');
  return jsonObjectIn(await readIfPresent(fs, 'package.json'))?.knip !== undefined;
}

/** One run covers a whole workspace, so a package's own config counts only if the root has none. */
export async function tasks(ctx: PlanContext): Promise<readonly Task[]> {
  const { requested, projectFiles } = ctx;
  if (requested.length > 0) return requested;
  const configs = projectFiles.filter(
    (file) =>
      PLAIN_CONFIG_FILES.includes(posix.basename(file)) &&
      projectFiles.includes(posix.join(file, '../package.json')),
  );
  const configured = tasksByConfig(projectFiles, configs);
  return configured.length === 0 || (await isConfiguredAtRoot(ctx))
    ? [{ folder: '.' }]
    : configured;
}
