import type { CheckContext, Scope } from '@sentiness/check-sdk';
import { hasOutsideConfig, isLinkedPackage, projectPath, readIfPresent } from '@sentiness/kit';
import { type ConfigSummary, configsOf, summariseConfigs } from './configs.js';
import { readsOneFile } from './plugins.js';
import { ESLINTRC_FILES, FLAT_CONFIGS, usesEslintrc, warningLimit } from './tool.js';

/** Imports that bring no plugin and no parser. */
const HARMLESS_IMPORT =
  /\bimport\s[\w\s{},*]+\sfrom\s*(['"])(@eslint\/js|eslint\/config|globals|eslint-config-prettier(\/flat)?)\1/g;
const FLAG_THAT_BRINGS_CODE = /^--(plugin|parser|parser-options|rulesdir)=/;
const TURNS_ON_TYPES = /^[^/*#\n]*\bprojectService["']?:\s*(true|\{)/m;
const BRINGS_CODE = /\b(import|require|from|plugins|parser|processor)\b/;

function isPerFile({ plugins, parser, hasOwnProcessor, usesTypes }: ConfigSummary): boolean {
  return !usesTypes && !hasOwnProcessor && readsOneFile(plugins, parser);
}

/** `file` only if every config is known to read nothing but the linted file. */
export async function eslintScope(ctx: CheckContext): Promise<Scope> {
  // Whether one more warning is too many depends on those of the other files.
  if (warningLimit(ctx.task) > 0) return 'cross-file';
  if (ctx.task?.args?.some((arg) => FLAG_THAT_BRINGS_CODE.test(arg))) return 'cross-file';
  const isEslintrc = await usesEslintrc(ctx);
  const files = await configsOf(ctx);
  const names = isEslintrc ? ESLINTRC_FILES : FLAT_CONFIGS;
  if (files.length === 0 || (await hasOutsideConfig(ctx, names))) return 'cross-file';
  const toLoad: string[] = [];
  for (const file of files) {
    const text = (await readIfPresent(ctx.fs, file)) ?? '';
    // Loading it would take a second, to find the same.
    if (TURNS_ON_TYPES.test(text)) return 'cross-file';
    if (isEslintrc || BRINGS_CODE.test(text.replace(HARMLESS_IMPORT, ''))) toLoad.push(file);
  }
  if (toLoad.length === 0) return 'file';
  // What an eslintrc file extends is not seen to be policy, unless it is installed.
  const isSeen = ({ file }: ConfigSummary): boolean =>
    !file || !isLinkedPackage(file) || files.includes(projectPath(ctx.cwd, file));
  const configs = await summariseConfigs(ctx, toLoad);
  return configs?.every((config) => isPerFile(config) && isSeen(config)) ? 'file' : 'cross-file';
}
