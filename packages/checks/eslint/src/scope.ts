import { dirname, resolve } from 'node:path';
import type { CheckContext, Scope } from '@sentiness/check-sdk';
import { filesNamed, findPackage, hasOutsideConfig, isLinkedPackage } from '@sentiness/kit';
import { type ConfigSummary, summariseConfigs } from './config-summary.js';
import { CONFIG_FILES } from './tool.js';

/** Imports that bring no plugin and no parser. */
const HARMLESS_IMPORT =
  /\bimport\s[\w\s{},*]+\sfrom\s*(['"])(@eslint\/js|eslint\/config|globals|eslint-config-prettier(\/flat)?)\1/g;
const BRINGS_CODE = /\b(import|require|from|plugins|parser|processor)\b/;
const READS_ITS_SURROUNDINGS = /\bprocess\.env\b|\b(readFile|readdir|exists|glob)(Sync)?\(/;
const IMPORTED_PACKAGE = /\b(?:from|import|require)\s*\(?\s*['"]((?:@[\w.-]+\/)?\w[\w.-]*)['"/]/g;

/** Plugins, by their usual prefix, that read only the linted file unless types are turned on. */
const PER_FILE_PLUGINS: ReadonlySet<string> = new Set([
  '@stylistic',
  '@typescript-eslint',
  'css',
  'js',
  'json',
  'jsx-a11y',
  'markdown',
  'promise',
  'react',
  'react-hooks',
  'react-refresh',
  'regexp',
  'simple-import-sort',
  'unused-imports',
  'vue',
]);

const PER_FILE_PARSERS = ['espree', 'typescript-eslint/parser', 'vue-eslint-parser'];

// Plugins count even with their rules off: a comment in any file can turn one on.
function isPerFile({ plugins, parser, hasOwnProcessor, usesTypes }: ConfigSummary): boolean {
  return (
    !usesTypes &&
    !hasOwnProcessor &&
    plugins.every((plugin) => PER_FILE_PLUGINS.has(plugin)) &&
    (parser === undefined || PER_FILE_PARSERS.includes(parser))
  );
}

async function importsLinkedPackage(
  ctx: CheckContext,
  file: string,
  text: string,
): Promise<boolean> {
  for (const [, name = ''] of text.matchAll(IMPORTED_PACKAGE)) {
    const installed = await findPackage(ctx.fs, dirname(resolve(ctx.cwd, file)), name);
    if (installed && isLinkedPackage(installed.folder)) return true;
  }
  return false;
}

/** `file` only if every config is known to read nothing but the linted file. */
export async function eslintScope(ctx: CheckContext): Promise<Scope> {
  if (await hasOutsideConfig(ctx, CONFIG_FILES)) return 'cross-file';
  const toLoad: string[] = [];
  for (const file of filesNamed(ctx, CONFIG_FILES)) {
    const text = await ctx.fs.readFile(file);
    if (READS_ITS_SURROUNDINGS.test(text)) return 'cross-file';
    if (await importsLinkedPackage(ctx, file, text)) return 'cross-file';
    if (BRINGS_CODE.test(text.replace(HARMLESS_IMPORT, ''))) toLoad.push(file);
  }
  if (toLoad.length === 0) return 'file';
  return (await summariseConfigs(ctx, toLoad))?.every(isPerFile) ? 'file' : 'cross-file';
}
