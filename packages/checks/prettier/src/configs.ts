import { posix } from 'node:path';
import type { PlanContext } from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { CONFIG_FILES } from './tool.js';

/** The text of each of the project's configs, by path. Of a package.json, only its `prettier` key. */
export async function readConfigs(
  ctx: Pick<PlanContext, 'projectFiles' | 'fs'>,
): Promise<ReadonlyMap<string, string>> {
  const configs = new Map<string, string>();
  for (const file of ctx.projectFiles) {
    const name = posix.basename(file);
    if (name !== 'package.json' && !CONFIG_FILES.includes(name)) continue;
    const text = await readIfPresent(ctx.fs, file);
    const config = name === 'package.json' ? jsonObjectIn(text)?.prettier : text;
    if (config === undefined) continue;
    configs.set(file, name === 'package.json' ? JSON.stringify(config) : String(config));
  }
  return configs;
}
