import { join, posix } from 'node:path';
import { type CheckContext, detectTool, type Task, type Tool } from '@sentiness/check-sdk';
import { ancestors } from '@sentiness/kit';
import { flagValues } from '@sentiness/kit/tasks';
import { isInRange } from '@sentiness/kit/versions';

export const ESLINT: Tool = {
  name: 'eslint',
  npmPackage: 'eslint',
  versions: '^8.40.0 || ^9.0.0 || ^10.0.0',
};

/** In the order in which ESLint looks for them. */
export const FLAT_CONFIGS = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'].map(
  (extension) => `eslint.config.${extension}`,
);

export const ESLINTRC_FILES = ['.js', '.cjs', '.yaml', '.yml', '.json', ''].map(
  (ending) => `.eslintrc${ending}`,
);

export async function hasVersion(ctx: CheckContext, range: string): Promise<boolean> {
  return isInRange((await detectTool(ctx, ESLINT)).version, range);
}

export function folderOf({ task }: CheckContext): string {
  return task?.folder ?? '.';
}

/** The config that the task names, from the project root. */
export function namedConfig(ctx: CheckContext): string | undefined {
  const named = flagValues(ctx.task, 'config').at(-1);
  return named && posix.join(folderOf(ctx), named);
}

/** How many warnings the task allows. ESLint's -1 stands for any number. */
export function warningLimit(task: Task | undefined): number {
  return Number(flagValues(task, 'max-warnings').at(-1) ?? -1);
}

async function seesConfig(ctx: CheckContext, names: readonly string[]): Promise<boolean> {
  for (const folder of ancestors(join(ctx.cwd, folderOf(ctx)))) {
    for (const name of names) if (await ctx.fs.exists(join(folder, name))) return true;
  }
  return false;
}

/** ESLint 9 needs a variable for this, which CI or `next lint` may set outside the script. */
export async function usesEslintrc(ctx: CheckContext): Promise<boolean> {
  const stated = ctx.task?.env?.ESLINT_USE_FLAT_CONFIG;
  if (stated === 'true' || (stated !== 'false' && (await seesConfig(ctx, FLAT_CONFIGS))))
    return false;
  const isNamedFlat = !/eslintrc|\.(json|ya?ml)$/.test(namedConfig(ctx) ?? '.eslintrc');
  return hasVersion(ctx, isNamedFlat && stated !== 'false' ? '<9.0.0' : '<10.0.0-0');
}

export function eslintEnv(isEslintrc: boolean): Readonly<Record<string, string>> {
  return {
    ESLINT_USE_FLAT_CONFIG: String(!isEslintrc),
    // Loading a TypeScript config would write into node_modules.
    JITI_FS_CACHE: 'false',
  };
}
