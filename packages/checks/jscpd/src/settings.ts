import type { FileSystem } from '@sentiness/check-sdk';
import { type JsonObject, parseValue } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import { CONFIG_FILES } from './tool.js';

const anything = z.optional(z.unknown());
const count = z.optional(z.number());

/** The keys that say what a clone is. The others report, write files or call a model. */
const settingsSchema = z.object({
  path: z._default(z.array(z.string()), ['.']),
  pattern: anything,
  ignore: z.optional(z.array(z.string())),
  ignorePattern: anything,
  format: anything,
  formatsExts: anything,
  formatsNames: anything,
  crossFormats: z._default(z.unknown(), 'js-ts'),
  mode: anything,
  kind: anything,
  minLines: count,
  minTokens: count,
  minNodes: count,
  maxGapLines: count,
  similarity: anything,
  ignoreCase: anything,
  ignoreIdentifiers: anything,
  ignoreLiterals: anything,
  ignoreAnnotations: anything,
  skipComments: anything,
  skipLocal: anything,
  skipIsolated: anything,
  // jscpd's own limits pass over long files in silence.
  maxLines: z._default(z.number(), 10_000_000),
  maxSize: z._default(z.unknown(), '100mb'),
});

export type Settings = z.infer<typeof settingsSchema>;

const objectSchema = z.record(z.string(), z.unknown());
const manifestSchema = z.object({ jscpd: z.optional(objectSchema) });

/** jscpd 5 also takes `min-lines` for `minLines`. */
function withCamelCaseKeys(config: JsonObject): JsonObject {
  const camelCase = (key: string): string =>
    key.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(config).map(([key, value]) => [camelCase(key), value]));
}

/** The project's settings, read here because jscpd 5 carries on without a config it cannot parse. */
export async function readSettings(fs: FileSystem): Promise<Settings> {
  const manifest = await readJsonFile(fs, 'package.json', manifestSchema);
  let config: JsonObject | undefined;
  for (const file of CONFIG_FILES) config ??= await readJsonFile(fs, file, objectSchema);
  const merged = withCamelCaseKeys({ ...manifest?.jscpd, ...config });
  return parseValue(settingsSchema, merged, "jscpd's config");
}
