import { posix } from 'node:path';
import type { PlanContext, ScriptCall, ScriptTask, Task } from '@sentiness/check-sdk';
import { type FlagRoles, readCall, tasksByConfig } from '@sentiness/kit/tasks';
import { isConfig, OXLINT } from './tool.js';

const FLAGS: FlagRoles = {
  'config c': 'file',
  'ignore-path': 'file',
  'allow A': 'value',
  'warn W': 'value',
  'deny D': 'value',
  'ignore-pattern': 'value',
  'max-warnings': 'value',
  'report-unused-disable-directives-severity': 'value',
  tsconfig: 'value',
  fix: 'write',
  'fix-suggestions': 'write',
  'fix-dangerously': 'write',
  'prune-suppressions': 'write',
  'format f': 'drop-value',
  threads: 'drop-value',
  'no-error-on-unmatched-pattern': 'drop',
  silent: 'drop',
  debug: 'no-check',
  'help h': 'no-check',
  init: 'no-check',
  lsp: 'no-check',
  'print-config': 'no-check',
  rules: 'no-check',
  'suppress-all': 'no-check',
  'version V': 'no-check',
};

export function followScript(call: ScriptCall): ScriptTask | undefined {
  if (call.program !== OXLINT.name) return undefined;
  const task = readCall(call, FLAGS);
  const isElsewhere = (target: string): boolean =>
    posix.isAbsolute(target) || target.split('/').includes('..');
  return task?.targets?.some(isElsewhere) ? undefined : task;
}

export async function tasks({ requested, projectFiles }: PlanContext): Promise<readonly Task[]> {
  if (requested.length > 0) return requested;
  const configured = tasksByConfig(projectFiles, projectFiles.filter(isConfig));
  return configured.length > 0 ? configured : [{ folder: '.' }];
}
