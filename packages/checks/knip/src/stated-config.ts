import type { FileSystem } from '@sentiness/check-sdk';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';

const globs = z.optional(z.union([z.string(), z.array(z.string())]));
const configSchema = z.object({
  rules: z.optional(z.record(z.string(), z.unknown())),
  ignore: globs,
  ignoreFiles: globs,
});
const manifestSchema = z.object({ knip: z.optional(configSchema) });

export type StatedConfig = z.infer<typeof configSchema>;

/** What the project wrote in its knip config, as far as that can be read without running code. */
export async function readStatedConfig(fs: FileSystem, configFile: string): Promise<StatedConfig> {
  const manifest = await readJsonFile(fs, 'package.json', manifestSchema);
  const isJson = /knip\.jsonc?$/.test(configFile);
  return { ...manifest?.knip, ...(isJson && (await readJsonFile(fs, configFile, configSchema))) };
}
