import { dirname, join, posix, resolve } from 'node:path';
import type { CheckContext, Scope } from '@sentiness/check-sdk';
import {
  ancestors,
  findPackage,
  hasOutsideConfig,
  isLinkedPackage,
  readIfPresent,
} from '@sentiness/kit';
import { flagValues } from '@sentiness/kit/tasks';
import { readConfigs } from './configs.js';
import { CONFIG_FILES } from './tool.js';

const PLUGIN = /@prettier\/plugin-[\w-]+|(?:@[\w.-]+\/)?prettier-plugin[\w-]*/g;

/** Plugins that read nothing but the file that they format. */
const PER_FILE_PLUGIN =
  /^(@prettier\/plugin-(hermes|oxc|php|pug|xml)|@(ianvs|trivago)\/prettier-plugin-sort-imports|prettier-plugin-(astro|curly|jsdoc|packagejson|prisma|sh|sort-json|sql|svelte|toml))$/;

/** A path may lead to a plugin or a config that could do anything. */
const LOOKS_AROUND = /(^|["'`\s])\.\.?\/(?!node_modules\/)|\bprocess\.env\b|\b(node:)?fs["'/]/;
/** What a script imports, or the name that is all of a config. */
const PACKAGE_NAME =
  /(?:^\s*["']?|\b(?:from|import|require)[\s(]*["'])((?:@[\w.-]+\/)?\w[\w.-]*)(?=["'/]|\s*$)/g;

function namesOtherPlugin(text: string): boolean {
  return (text.match(PLUGIN) ?? []).some((name) => !PER_FILE_PLUGIN.test(name));
}

/** A shared config lists its plugins in its manifest. One in the workspace can change unseen. */
async function readsOtherFiles(ctx: CheckContext, folder: string, text: string): Promise<boolean> {
  if (LOOKS_AROUND.test(text) || namesOtherPlugin(text)) return true;
  for (const [, name = ''] of text.matchAll(PACKAGE_NAME)) {
    const shared = await findPackage(ctx.fs, folder, name);
    if (shared === undefined || PER_FILE_PLUGIN.test(name)) continue;
    const { dependencies, peerDependencies } = shared.manifest;
    const needs = JSON.stringify([dependencies, peerDependencies]);
    if (isLinkedPackage(shared.folder) || namesOtherPlugin(needs)) return true;
  }
  return false;
}

/** `file` unless a plugin may read other files, as Tailwind's does, or a config can change unseen. */
export async function prettierScope(ctx: CheckContext): Promise<Scope> {
  const home = join(ctx.cwd, ctx.task?.folder ?? '.');
  const configs = new Map(await readConfigs(ctx));
  if (!configs.has('package.json') && (await hasOutsideConfig(ctx, CONFIG_FILES)))
    return 'cross-file';
  for (const path of flagValues(ctx.task, 'config')) {
    const file = posix.join(ctx.task?.folder ?? '.', path);
    configs.set(file, (await readIfPresent(ctx.fs, file)) ?? '');
  }
  for (const [file, text] of configs) {
    if (await readsOtherFiles(ctx, dirname(resolve(ctx.cwd, file)), text)) return 'cross-file';
  }
  if (await readsOtherFiles(ctx, home, flagValues(ctx.task, 'plugin').join(' ')))
    return 'cross-file';
  // Prettier 2 loads every plugin that is installed.
  for (const folder of ancestors(home)) {
    const manifest = await readIfPresent(ctx.fs, join(folder, 'package.json'));
    if (namesOtherPlugin(manifest ?? '')) return 'cross-file';
  }
  return 'file';
}
