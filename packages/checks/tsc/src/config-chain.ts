import { dirname, join, resolve, sep } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { ancestors, findPackage } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';

const inheritanceSchema = z.object({
  extends: z.nullish(z.union([z.string(), z.array(z.string())])),
  compilerOptions: z.nullish(z.object({ paths: z.optional(z.unknown()) })),
});

/** The files that an `extends` may mean, as far as plain paths lead. */
async function parentsAt(
  ctx: CheckContext,
  from: string,
  parent: string,
): Promise<readonly string[]> {
  const folders = parent.startsWith('.')
    ? [from]
    : ancestors(from).map((folder) => join(folder, 'node_modules'));
  const found: string[] = [];
  for (const folder of folders) {
    for (const name of [parent, `${parent}.json`, `${parent}/tsconfig.json`]) {
      const path = resolve(folder, name);
      const isFile = (await ctx.fs.exists(path)) && (await ctx.fs.stat(path)).isFile;
      if (isFile) found.push(await ctx.fs.realpath(path));
    }
  }
  return found;
}

/** Whether the manifest of one of the project's own packages may send tsc to another file. */
async function mayBeRedirected(
  ctx: CheckContext,
  from: string,
  parent: string,
  isFound: boolean,
): Promise<boolean> {
  const name = /^(@[^/]+\/)?[^./][^/]*/.exec(parent)?.[0];
  const home = name && (await findPackage(ctx.fs, from, name));
  if (!home) return !isFound;
  const isInstalled = home.folder.split(sep).includes('node_modules');
  return !isInstalled && (!isFound || 'exports' in home.manifest || 'tsconfig' in home.manifest);
}

type Link = {
  readonly file: string;
  readonly hasPaths: boolean;
  readonly areParentsKnown: boolean;
};

/** A config and all that it extends, each before those that it overrules. */
export async function configChain(
  ctx: CheckContext,
  file: string,
  heirs: readonly string[] = [],
): Promise<readonly Link[]> {
  if (heirs.includes(file)) return [];
  const config = await readJsonFile(ctx.fs, file, inheritanceSchema);
  const chain: Link[] = [];
  let areParentsKnown = true;
  for (const parent of [config?.extends ?? []].flat().toReversed()) {
    const found = await parentsAt(ctx, dirname(file), parent);
    if (await mayBeRedirected(ctx, dirname(file), parent, found.length > 0))
      areParentsKnown = false;
    for (const one of found) chain.push(...(await configChain(ctx, one, [...heirs, file])));
  }
  return [{ file, hasPaths: Boolean(config?.compilerOptions?.paths), areParentsKnown }, ...chain];
}
