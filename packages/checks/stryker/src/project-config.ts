import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type CheckContext,
  CheckFailure,
  parseJson,
  parseValue,
  readIfPresent,
  SourceText,
  toolFailure,
} from '@sentiness/check-sdk';
import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import * as z from 'zod/mini';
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
  /** A JavaScript expression for the whole config. */
  readonly expression: string;
};

async function readJsonConfig(ctx: CheckContext, file: string): Promise<ProjectConfig> {
  const source = new SourceText(await ctx.fs.readFile(file));
  const errors: ParseError[] = [];
  const config: unknown = parseJsonc(source.text, errors, { allowTrailingComma: true });
  if (errors[0] !== undefined) {
    const { line } = source.positionAt(errors[0].offset);
    throw new CheckFailure(`${file} is not valid JSON. Mend it at line ${line}.`);
  }
  const settings = await parseValue(settingsSchema, config, file);
  return { settings, expression: JSON.stringify(config) };
}

/** A script config is the project's code, so it runs in a process of its own. */
async function readScriptConfig(ctx: CheckContext, file: string): Promise<ProjectConfig> {
  const url = pathToFileURL(join(ctx.cwd, file)).href;
  const expression = `(await import(${JSON.stringify(url)})).default`;
  const output = join(await ctx.folders.scratch(), 'project-config.json');
  const script = `import { writeFileSync } from 'node:fs';
    writeFileSync(process.argv[1], JSON.stringify(${expression} ?? null) ?? 'null');`;
  const args = ['--input-type=module', '--eval', script, output];
  const result = await ctx.process.execFile(process.execPath, args);
  const text = await readIfPresent(ctx.fs, output);
  if (text === undefined) throw toolFailure(file, 'did not load', result);
  const settings = await parseJson(settingsSchema, text, `The default export of ${file}`);
  return { settings, expression };
}

export async function readProjectConfig(ctx: CheckContext): Promise<ProjectConfig> {
  for (const file of CONFIG_FILES) {
    if (!(await ctx.fs.exists(file))) continue;
    return file.endsWith('.json') ? readJsonConfig(ctx, file) : readScriptConfig(ctx, file);
  }
  throw new CheckFailure('The project has no Stryker config. Make one with "npx stryker init".');
}
