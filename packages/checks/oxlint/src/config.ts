import { dirname, join, posix, resolve } from 'node:path';
import type { CheckContext, Task } from '@sentiness/check-sdk';
import { ancestors, isLinkedPackage, isUnder, projectPath, readIfPresent } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { flagValues } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';
import { CONFIG_FILES, hasFlag, isConfig, optionsSchema } from './tool.js';

const section = {
  plugins: z.nullish(z.array(z.string())),
  jsPlugins: z.nullish(z.array(z.unknown())),
  rules: z.optional(z.record(z.string(), z.unknown())),
};

const configSchema = z.object({
  ...section,
  extends: z.optional(z.array(z.string())),
  overrides: z.optional(z.array(z.object(section))),
  options: z.optional(optionsSchema),
});

export type Config = z.output<typeof configSchema>;
export type Section = Pick<Config, keyof typeof section>;

const DEFAULT_PLUGINS = ['oxc', 'typescript', 'unicorn'];

const PLUGIN_ALIASES: ReadonlyMap<string, string> = new Map([
  ['@next', 'nextjs'],
  ['@typescript-eslint', 'typescript'],
  ['import-x', 'import'],
  ['react-hooks', 'react'],
  ['typescript-eslint', 'typescript'],
]);

/** oxlint's own name for a plugin, which a config may spell in several ways. */
export function pluginName(spelling: string): string {
  const name = spelling.replace(/^eslint-plugin-/, '').replaceAll('_', '-');
  return PLUGIN_ALIASES.get(name) ?? name;
}

export function sectionsOf(config: Config): readonly Section[] {
  return [config, ...(config.overrides ?? [])];
}

/** The built-in plugins that the task's flags or any of these configs turn on, for any file. */
export function pluginsOf(task: Task | undefined, configs: readonly Config[]): ReadonlySet<string> {
  const flagged = (task?.args ?? []).flatMap((arg) => /^--(.+)-plugin$/.exec(arg)?.[1] ?? []);
  const named = configs.flatMap(sectionsOf).flatMap(({ plugins }) => plugins ?? []);
  const defaults = configs.some(({ plugins }) => !plugins) ? DEFAULT_PLUGINS : [];
  return new Set([...named.map(pluginName), ...defaults, ...flagged]);
}

/** The first config in the task's folder or above it. It may be git-ignored, or outside the project. */
async function nearestConfig({ fs, projectRoot, task }: CheckContext): Promise<readonly string[]> {
  for (const folder of ancestors(join(projectRoot, task?.folder ?? '.'))) {
    for (const path of CONFIG_FILES.map((name) => join(folder, name))) {
      if (await fs.exists(path)) return [projectPath(projectRoot, path)];
    }
  }
  return [];
}

/** The configs that apply to a task, without those that they extend. */
export async function configsOf(ctx: CheckContext): Promise<readonly string[]> {
  const { task, projectFiles } = ctx;
  const folder = task?.folder ?? '.';
  const named = flagValues(task, 'config').map((file) => posix.join(folder, file));
  if (named.length > 0) return named;
  const nested = hasFlag(task, 'disable-nested-config')
    ? []
    : projectFiles.filter((file) => isConfig(file) && isUnder(folder, file));
  return [...new Set([...(await nearestConfig(ctx)), ...nested])];
}

async function readConfig(ctx: CheckContext, path: string): Promise<Config | undefined> {
  return configSchema.safeParse(jsonObjectIn(await readIfPresent(ctx.fs, path))).data;
}

async function isInProjectOrInstalled(ctx: CheckContext, path: string): Promise<boolean> {
  if (ctx.projectFiles.includes(projectPath(ctx.cwd, path))) return true;
  return (await ctx.fs.exists(path)) && !isLinkedPackage(await ctx.fs.realpath(dirname(path)));
}

/**
 * A JSON config, followed by all that it extends. `undefined` if one of them cannot be read, or
 * lies where its changes go unseen.
 */
export async function readConfigChain(
  ctx: CheckContext,
  file: string,
): Promise<readonly Config[] | undefined> {
  const configs: Config[] = [];
  const paths = new Set([resolve(ctx.cwd, file)]);
  for (const path of paths) {
    const config = await readConfig(ctx, path);
    if (config === undefined || !(await isInProjectOrInstalled(ctx, path))) return undefined;
    configs.push(config);
    for (const extended of config.extends ?? []) paths.add(resolve(dirname(path), extended));
  }
  return configs;
}

/** False only if the task's configs can all be read, and none of them passes the test. */
export async function maySomeConfig(
  ctx: CheckContext,
  test: (config: Config) => boolean,
): Promise<boolean> {
  for (const file of await configsOf(ctx)) {
    if ((await readConfigChain(ctx, file))?.some(test) ?? true) return true;
  }
  return false;
}
