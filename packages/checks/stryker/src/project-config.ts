import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CheckContext, CheckFailure, parseJson, toolFailure } from '@sentiness/check-sdk';
import { parseValue, readIfPresent } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import READ_CONFIG from '../programs/read-config.ts?program';
import { CONFIG_FILES } from './tool.js';

const EXTENSIONS = '+(cjs|mjs|js|ts|mts|cts|jsx|tsx|html|vue|svelte)';

/** What Stryker mutates when its config does not say. */
export const DEFAULT_MUTATE: readonly string[] = [
  `{src,lib}/**/!(*.+(s|S)pec|*.+(t|T)est).${EXTENSIONS}`,
  `!{src,lib}/**/__tests__/**/*.${EXTENSIONS}`,
];

const settingsSchema = z.object({
  mutate: z._default(z.array(z.string()), [...DEFAULT_MUTATE]),
  ignorePatterns: z._default(z.array(z.string()), []),
  testFiles: z._default(z.array(z.string()), []),
  testRunner: z.optional(z.string()),
  tempDirName: z.optional(z.string()),
  vitest: z.optional(
    z.looseObject({ configFile: z.optional(z.string()), dir: z.optional(z.string()) }),
  ),
});

export type Settings = z.infer<typeof settingsSchema>;

export type ProjectConfig = {
  /** The options that a run depends on. */
  readonly settings: Settings;
  /** The whole config, or the URL of the script that exports it. */
  readonly source: unknown;
};

async function readJsonConfig(ctx: CheckContext, file: string): Promise<ProjectConfig> {
  const source = await readJsonFile(ctx.fs, file, z.unknown());
  return { settings: await parseValue(settingsSchema, source, file), source };
}

/** A script config is the project's code, so it runs in a process of its own. */
async function readScriptConfig(ctx: CheckContext, file: string): Promise<ProjectConfig> {
  const source = pathToFileURL(join(ctx.cwd, file)).href;
  const scratch = await ctx.folders.scratch();
  const [program, output] = [
    join(scratch, 'read-config.mjs'),
    join(scratch, 'project-config.json'),
  ];
  await ctx.fs.writeFile(program, READ_CONFIG);
  const result = await ctx.process.execFile(process.execPath, [program, source, output]);
  const text = await readIfPresent(ctx.fs, output);
  if (text === undefined) throw toolFailure(file, 'did not load', result);
  const settings = await parseJson(settingsSchema, text, `The default export of ${file}`);
  return { settings, source };
}

export async function readProjectConfig(ctx: CheckContext): Promise<ProjectConfig> {
  for (const file of CONFIG_FILES) {
    if (!(await ctx.fs.exists(file))) continue;
    return file.endsWith('.json') ? readJsonConfig(ctx, file) : readScriptConfig(ctx, file);
  }
  throw new CheckFailure('The project has no Stryker config. Make one with "npx stryker init".');
}
