import { posix } from 'node:path';
import type { Task, Tool } from '@sentiness/check-sdk';
import { flagValues } from '@sentiness/kit/tasks';

export const KNIP: Tool = { name: 'knip', npmPackage: 'knip', versions: '>=5 <7' };

/** In the order in which knip looks for them. */
export const CONFIG_FILES: readonly string[] = [
  'knip.json',
  'knip.jsonc',
  '.knip.json',
  '.knip.jsonc',
  'knip.ts',
  'knip.js',
  'knip.config.ts',
  'knip.config.js',
];

/** The names that mean a config in any folder. A `knip.ts` may be code. */
export const PLAIN_CONFIG_FILES: readonly string[] = CONFIG_FILES.filter(
  (file) => !/^knip\.[jt]s$/.test(file),
);

/** The folder that knip takes for the project's root. */
export function rootOf(task: Task | undefined): string {
  return posix.join(task?.folder ?? '.', flagValues(task, 'directory').at(-1) ?? '', '.');
}

/** Whether the task stands for a call of knip, whose verdict it must then give. */
export function isScripted(task: Task | undefined): boolean {
  return task?.args !== undefined;
}
