// What is asked of a package before svelte-check runs in it.
import { dirname, join, posix, resolve } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  detectTool,
  type PlanContext,
  type Task,
} from '@sentiness/check-sdk';
import { ancestors, projectPath } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import { flagValues } from '@sentiness/kit/tasks';
import { isInRange } from '@sentiness/kit/versions';
import { workspaceFolders } from '@sentiness/kit/workspace';
import * as z from 'zod/mini';
import { SVELTE_CHECK } from './tool.js';

const section = z.catch(z.record(z.string(), z.unknown()), {});
const manifestSchema = z.object({ dependencies: section, devDependencies: section });
const tsconfigSchema = z.object({ extends: z.nullish(z.union([z.string(), z.array(z.string())])) });

const KIT_CONFIG = 'svelte.config.js';
const GENERATED = /\.svelte-kit\/|^\$app\//;

/** A task for each package that depends on svelte-check. */
export async function packageTasks(ctx: PlanContext): Promise<readonly Task[]> {
  const tasks: Task[] = [];
  for (const folder of ['.', ...(await workspaceFolders(ctx))]) {
    const manifest = await readJsonFile(ctx.fs, posix.join(folder, 'package.json'), manifestSchema);
    const needed = { ...manifest?.dependencies, ...manifest?.devDependencies };
    if (SVELTE_CHECK.name in needed) tasks.push({ folder });
  }
  return tasks;
}

export function syncRemedy(ctx: CheckContext, workspace: string): string {
  const folder = projectPath(ctx.cwd, workspace);
  return `Run \`npx svelte-kit sync\`${folder && ` in ${folder}`}, which Sentiness does not, as it writes.`;
}

/** Left to find its config, svelte-check resolves Vite's, upon which SvelteKit rewrites its files. */
export async function configFlags(
  ctx: CheckContext,
  workspace: string,
): Promise<readonly string[]> {
  const isKit = await ctx.fs.exists(join(workspace, '.svelte-kit'));
  const isChoice = isKit && flagValues(ctx.task, 'config').length === 0;
  if (!isChoice || !(await ctx.fs.exists(join(workspace, KIT_CONFIG)))) return [];
  const { version } = await detectTool(ctx, SVELTE_CHECK);
  return (await isInRange(version, '>=4.7')) ? [`--config=${KIT_CONFIG}`] : [];
}

async function isPresent(ctx: CheckContext, config: string, parent: string): Promise<boolean> {
  const folder = dirname(config);
  const starts = parent.startsWith('$')
    ? ancestors(folder).map((one) => join(one, 'node_modules'))
    : [folder];
  const paths = starts.flatMap((start) => ['', '.json'].map((end) => resolve(start, parent + end)));
  return (await Promise.all(paths.map((path) => ctx.fs.exists(path)))).includes(true);
}

/** Without the config that SvelteKit generates, the wrong files are checked under the wrong options. */
export async function requireGeneratedConfig(ctx: CheckContext, workspace: string): Promise<void> {
  const named = flagValues(ctx.task, 'tsconfig');
  const isIgnored = flagValues(ctx.task, 'no-tsconfig').length > 0;
  const names = named.length > 0 || isIgnored ? named : ['tsconfig.json', 'jsconfig.json'];
  for (const file of names.map((name) => projectPath(ctx.cwd, resolve(workspace, name)))) {
    const config = await readJsonFile(ctx.fs, file, tsconfigSchema);
    for (const parent of [config?.extends ?? []].flat()) {
      if (!GENERATED.test(parent) || (await isPresent(ctx, resolve(ctx.cwd, file), parent)))
        continue;
      throw new CheckFailure(
        `${file} extends ${parent}, which is missing. ${syncRemedy(ctx, workspace)}`,
      );
    }
  }
}
