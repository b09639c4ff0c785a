import { dirname, join, posix, resolve } from 'node:path';
import type { CheckContext, PlanContext } from '@sentiness/check-sdk';
import {
  filesNamed,
  findPackage,
  isLinkedPackage,
  isRecord,
  isUnder,
  projectPath,
  readIfPresent,
} from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { flagValues } from '@sentiness/kit/tasks';
import { exports as resolveExports } from 'resolve.exports';
import * as z from 'zod/mini';
import { CONFIG_FILES } from './tool.js';

const entries = z.record(z.string(), z.unknown());
const linterSchema = z.object({
  enabled: z.nullish(z.boolean()),
  rules: z.nullish(entries),
  domains: z.nullish(entries),
});

const configSchema = z.looseObject({
  root: z.nullish(z.boolean()),
  extends: z.nullish(z.union([z.literal('//'), z.array(z.string())])),
  linter: z.nullish(linterSchema),
  overrides: z.nullish(z.array(z.looseObject({ linter: z.nullish(linterSchema) }))),
  formatter: z.nullish(z.object({ enabled: z.nullish(z.boolean()) })),
  tailwind: z.nullish(z.object({ stylesheet: z.nullish(z.string()) })),
});

export type Config = z.output<typeof configSchema>;
export type LinterConfig = z.output<typeof linterSchema>;

/** `undefined` if the file is missing or broken. Biome itself then says what is wrong. */
export async function readConfig(
  ctx: Pick<PlanContext, 'fs'>,
  path: string,
): Promise<Config | undefined> {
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
async function findExtended(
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

export function isNested(config: Config | undefined): boolean {
  return config?.root === false || config?.extends === '//';
}

export function isOn(setting: unknown): boolean {
  const level = isRecord(setting) ? setting.level : setting;
  return level !== 'off' && level !== 'none' && level !== false && level !== null;
}

/** The config that a task names, or else the nearest, up to the root one. Outermost first. */
export async function ownConfigs(ctx: CheckContext): Promise<readonly string[]> {
  const folder = ctx.task?.folder ?? '.';
  const all = filesNamed(ctx, CONFIG_FILES);
  const [named] = flagValues(ctx.task, 'config-path').map((path) => posix.join(folder, path, '.'));
  if (named) return [all.find((file) => posix.dirname(file) === named.replace(/\/$/, '')) ?? named];
  const own: string[] = [];
  const above = all.filter((file) => isUnder(posix.dirname(file), folder));
  for (const file of above.sort((a, b) => b.split('/').length - a.split('/').length)) {
    own.unshift(file);
    if (!isNested(await readConfig(ctx, file))) break;
  }
  return own;
}

/** The configs in the task's subfolders. */
export function innerConfigs(ctx: CheckContext): readonly string[] {
  const folder = ctx.task?.folder ?? '.';
  return filesNamed(ctx, CONFIG_FILES).filter(
    (file) => isUnder(folder, file) && posix.dirname(file) !== folder,
  );
}

/** These configs, each after what it extends. `undefined` if one of them cannot be read. */
export async function readChain(
  ctx: CheckContext,
  paths: readonly string[],
  seen = new Set<string>(),
): Promise<readonly Config[] | undefined> {
  const chain: Config[] = [];
  for (const path of paths) {
    if (seen.has(path)) continue;
    seen.add(path);
    const config = await readConfig(ctx, path);
    if (config === undefined) return undefined;
    for (const specifier of Array.isArray(config.extends) ? config.extends : []) {
      const file = await findExtended(ctx, path, specifier);
      const extended = file === undefined ? undefined : await readChain(ctx, [file], seen);
      if (extended === undefined) return undefined;
      chain.push(...extended);
    }
    chain.push(config);
  }
  return chain;
}
