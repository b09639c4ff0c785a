import { posix } from 'node:path';
import type {
  CheckContext,
  PlanContext,
  Problem,
  ScriptCall,
  ScriptTask,
  Task,
} from '@sentiness/check-sdk';
import {
  type FlagRoles,
  flagValues,
  readCall,
  tasksByConfig,
  underWarningLimit,
} from '@sentiness/kit/tasks';
import { isNested, readConfig } from './config.js';
import { CONFIG_FILES } from './tool.js';

/** `ci` is `check`, with other output. */
const COMMANDS: ReadonlyMap<string, string> = new Map([
  ['lint', 'lint'],
  ['format', 'format'],
  ['check', 'check'],
  ['ci', 'check'],
]);

/** Biome has hundreds of flags, and all that are not here take a value. */
const FLAGS: FlagRoles = {
  'config-path': 'file',
  'error-on-warnings': 'keep',
  'skip-errors': 'keep',
  'skip-parse-errors': 'keep',
  write: 'write',
  fix: 'write',
  apply: 'write',
  'apply-unsafe': 'write',
  unsafe: 'drop',
  changed: 'drop',
  staged: 'drop',
  since: 'drop-value',
  verbose: 'drop',
  'use-server': 'drop',
  'no-errors-on-unmatched': 'drop',
  'files-ignore-unknown': 'drop-value',
  'profile-rules': 'drop',
  'profile-type-inference': 'drop',
  colors: 'drop-value',
  threads: 'drop-value',
  'max-diagnostics': 'drop-value',
  reporter: 'drop-value',
  'reporter-file': 'drop-value',
  'log-file': 'drop-value',
  'log-kind': 'drop-value',
  'log-level': 'drop-value',
  'log-path': 'drop-value',
  'log-prefix-name': 'drop-value',
  'help h': 'no-check',
  version: 'no-check',
  'stdin-file-path': 'no-check',
  suppress: 'no-check',
  watch: 'no-check',
};

export function followScript({ folder, program, args, env }: ScriptCall): ScriptTask | undefined {
  if (program !== 'biome') return undefined;
  const [first, ...words] = args;
  const command = COMMANDS.get(first ?? '');
  if (first !== undefined && command === undefined) return undefined;
  const others = words.flatMap((word) => /^--([\w-]+)$/.exec(word)?.[1] ?? []);
  const roles = others.filter((name) => name !== 'help').map((name) => [name, 'value'] as const);
  const isNamed = words.some((word) => word.startsWith('--config-path'));
  const config =
    env?.BIOME_CONFIG_PATH && !isNamed ? [`--config-path=${env.BIOME_CONFIG_PATH}`] : [];
  const task = readCall(
    { folder, args: [...config, ...words], env },
    { ...Object.fromEntries(roles), ...FLAGS },
  );
  return task && { ...task, args: [...(command ? [command] : []), ...task.args] };
}

/** Without a script, each root config is a task. Biome itself applies the nested ones. */
export async function planTasks(ctx: PlanContext): Promise<readonly Task[]> {
  if (ctx.requested.length > 0) return ctx.requested;
  const roots: string[] = [];
  for (const file of ctx.projectFiles.filter((path) =>
    CONFIG_FILES.includes(posix.basename(path)),
  )) {
    if (!isNested(await readConfig(ctx, file))) roots.push(file);
  }
  return tasksByConfig(ctx.projectFiles, roots);
}

/** What a task has Biome do. */
export type Job = {
  readonly command: string;
  readonly flags: readonly string[];
  readonly lints: boolean;
  readonly formats: boolean;
  /** Keeps what the script would show, as severe as the script takes it. */
  readonly judge: (problems: readonly Problem[]) => readonly Problem[];
};

const HIDDEN_AT_LEVEL: ReadonlyMap<string, readonly string[]> = new Map([
  ['warn', ['info']],
  ['error', ['info', 'warning']],
]);

/** The option `format` has the last word on formatting and import order. */
export function jobOf({ task, checkConfig: { format } }: CheckContext): Job {
  const [written = 'lint', ...given] = task?.args ?? [];
  const command = written === 'lint' && format === true ? 'check' : written;
  const has = (name: string, value: string): boolean => flagValues(task, name).includes(value);
  const hidden = HIDDEN_AT_LEVEL.get(flagValues(task, 'diagnostic-level').at(-1) ?? '') ?? [];
  const isShown = ({ ruleId, severity }: Problem): boolean =>
    !hidden.includes(severity) && !(format === false && /^format$|organizeImports$/.test(ruleId));
  return {
    command,
    // Biome would also hide the warning that it passed over a file.
    flags: given.filter((flag) => !/^--(diagnostic-level|error-on-warnings)/.test(flag)),
    lints: command !== 'format' && !has('linter-enabled', 'false'),
    formats: command !== 'lint' && format !== false && !has('formatter-enabled', 'false'),
    judge: (problems) =>
      underWarningLimit(problems.filter(isShown), has('error-on-warnings', '') ? 0 : -1),
  };
}
