import { posix } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { escapeGlob } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import { flagValues } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';
import { CONFIG_FILES, rootOf } from './tool.js';

const globs = z.optional(z.union([z.string(), z.array(z.string())]));
const configSchema = z.object({
  rules: z.optional(z.record(z.string(), z.unknown())),
  ignore: globs,
  ignoreFiles: globs,
});
const manifestSchema = z.object({ knip: z.optional(configSchema) });

/** What the project wrote in its knip config, as far as that can be read without running code. */
export type StatedConfig = {
  readonly file: string;
  readonly rules: Readonly<Record<string, unknown>>;
  /** Globs from the project root. */
  readonly ignored: readonly string[];
};

async function findConfig({ fs, task }: CheckContext): Promise<string | undefined> {
  const named = flagValues(task, 'config').slice(-1);
  for (const name of named.length > 0 ? named : CONFIG_FILES) {
    const file = posix.join(rootOf(task), name);
    if (await fs.exists(file)) return file;
  }
  return undefined;
}

export async function readStatedConfig(ctx: CheckContext): Promise<StatedConfig> {
  const root = rootOf(ctx.task);
  const manifestFile = posix.join(root, 'package.json');
  const manifest = await readJsonFile(ctx.fs, manifestFile, manifestSchema);
  const file = await findConfig(ctx);
  const isJson = file !== undefined && /\.jsonc?$/.test(file);
  const { rules, ignore, ignoreFiles } = {
    ...manifest?.knip,
    ...(isJson && (await readJsonFile(ctx.fs, file, configSchema))),
  };
  const ignored = [ignore ?? [], ignoreFiles ?? []]
    .flat()
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => posix.join(escapeGlob(root), glob));
  return { file: file ?? manifestFile, rules: rules ?? {}, ignored };
}
