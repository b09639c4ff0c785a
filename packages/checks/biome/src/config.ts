import { dirname, join, resolve } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { findPackage, isLinkedPackage, projectPath, readIfPresent } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { exports as resolveExports } from 'resolve.exports';
import * as z from 'zod/mini';

const entries = z.record(z.string(), z.unknown());
const linterSchema = z.object({ rules: z.nullish(entries), domains: z.nullish(entries) });

const configSchema = z.object({
  root: z.nullish(z.boolean()),
  extends: z.nullish(z.union([z.literal('//'), z.array(z.string())])),
  linter: z.nullish(linterSchema),
  overrides: z.nullish(z.array(z.object({ linter: z.nullish(linterSchema) }))),
  tailwind: z.nullish(z.object({ stylesheet: z.nullish(z.string()) })),
});

export type Config = z.output<typeof configSchema>;
export type LinterConfig = z.output<typeof linterSchema>;

/** `undefined` if the file is missing or broken. Biome itself then says what is wrong. */
export async function readConfig(ctx: CheckContext, path: string): Promise<Config | undefined> {
  return configSchema.safeParse(jsonObjectIn(await readIfPresent(ctx.fs, path))).data;
}

async function findInPackage(
  ctx: CheckContext,
  folder: string,
  specifier: string,
): Promise<string | undefined> {
  const [, name, subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(\/.*)?$/.exec(specifier) ?? [];
  const installed = name && (await findPackage(ctx.fs, folder, name));
  if (!installed || isLinkedPackage(installed.folder)) return undefined;
  if (installed.manifest.exports === undefined) return join(installed.folder, subpath);
  try {
    const manifest = { ...installed.manifest, name };
    const [target] = resolveExports(manifest, `.${subpath}`, { conditions: ['biome'] }) ?? [];
    return target && join(installed.folder, target);
  } catch (error) {
    ctx.logger.debug(`The Biome config extends ${specifier}, which is not exported`, { error });
    return undefined;
  }
}

/** The file that an `extends` entry names, if it is in the project or in an installed package. */
export async function findExtended(
  ctx: CheckContext,
  configPath: string,
  specifier: string,
): Promise<string | undefined> {
  const folder = dirname(resolve(ctx.cwd, configPath));
  const path = projectPath(ctx.cwd, resolve(folder, specifier));
  if (ctx.projectFiles.includes(path)) return path;
  if (specifier.startsWith('.') && !specifier.includes('node_modules/')) return undefined;
  return findInPackage(ctx, folder, specifier.replace(/^.*node_modules\//, ''));
}
