import { dirname, resolve } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { isLinkedPackage, projectPath, readIfPresent } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';

const section = {
  plugins: z.nullish(z.array(z.string())),
  jsPlugins: z.nullish(z.array(z.unknown())),
  rules: z.optional(z.record(z.string(), z.unknown())),
};

const configSchema = z.object({
  ...section,
  extends: z.optional(z.array(z.string())),
  overrides: z.optional(z.array(z.object(section))),
  options: z.optional(
    z.object({ typeAware: z.nullish(z.boolean()), typeCheck: z.nullish(z.boolean()) }),
  ),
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

/** The built-in plugins that any of these configs turns on, for any file. */
export function pluginsOf(configs: readonly Config[]): ReadonlySet<string> {
  const named = configs.flatMap(sectionsOf).flatMap(({ plugins }) => plugins ?? []);
  const defaults = configs.some(({ plugins }) => !plugins) ? DEFAULT_PLUGINS : [];
  return new Set([...named.map(pluginName), ...defaults]);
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
