import { join } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { findPackage, isUnder } from '@sentiness/kit';
import { type ProjectPackage, textsIn } from '@sentiness/kit/packages';
import { workspaceFolders } from '@sentiness/kit/workspace';

/** One of a package's dependencies that is not installed. */
export async function missingDependency(
  { fs, cwd }: CheckContext,
  { folder, manifest }: ProjectPackage,
): Promise<string | undefined> {
  for (const [name] of [manifest.dependencies, manifest.devDependencies].flatMap(textsIn)) {
    if ((await findPackage(fs, join(cwd, folder), name)) === undefined) return name;
  }
  return undefined;
}

/** Those outside the workspace that are not installed, as a website may be, until a change touches them. */
export async function packagesLeftAlone(
  ctx: CheckContext,
  packages: readonly ProjectPackage[],
): Promise<readonly ProjectPackage[]> {
  const members = new Set(['.', ...(await workspaceFolders(ctx))]);
  const alone: ProjectPackage[] = [];
  for (const one of packages.filter(({ folder }) => !members.has(folder))) {
    const isTouched = ctx.change?.files.some(({ path }) => isUnder(one.folder, path));
    const hasOwn = await ctx.fs.exists(join(one.folder, 'node_modules'));
    if (!isTouched && !hasOwn && (await missingDependency(ctx, one))) alone.push(one);
  }
  return alone;
}
