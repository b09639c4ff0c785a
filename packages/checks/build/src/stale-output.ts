// A copy has the git-ignored files of the user's tree, as code may import generated ones. What an
// earlier build left among them would stand in for what today's fails to make.
import { join, posix } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { ancestors, isRecord, isUnder, readIfPresent } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import type { ProjectPackage } from '@sentiness/kit/packages';

const USUAL = [
  ...['build', 'cjs', 'dist', 'es', 'esm', 'lib', 'out', 'output'],
  ...['.next', '.nx', '.output', '.parcel-cache', '.turbo', '.wireit'],
];
const ENTRY_POINTS = ['main', 'module', 'types', 'typings', 'bin', 'exports'];
// What an install script or a step of its own makes, and no build makes again.
const GENERATED = /(^|[/._])gen(erated)?\b/;

function pathsIn(value: unknown): readonly string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(pathsIn) : [];
}

async function outputsOf(ctx: CheckContext, of: ProjectPackage): Promise<readonly string[]> {
  const { folder, manifest } = of;
  const config = await readIfPresent(ctx.fs, posix.join(folder, 'tsconfig.json'));
  const options = jsonObjectIn(config)?.compilerOptions;
  const stated = pathsIn([
    ...ENTRY_POINTS.map((key) => manifest[key]),
    isRecord(options) && options.outDir,
  ]);
  return [...USUAL, ...stated.filter((path) => !GENERATED.test(path))]
    .map((path) => posix.join(folder, path))
    .filter((path) => isUnder(folder, path) && !/^(\.\.)?\/|node_modules/.test(path));
}

/** Removes from the copy at `root` the output of these packages that git does not know. */
export async function removeStaleOutput(
  ctx: CheckContext,
  root: string,
  packages: readonly ProjectPackage[],
): Promise<void> {
  const known = new Set(ctx.projectFiles.flatMap(ancestors));
  for (const one of packages) {
    for (const output of await outputsOf(ctx, one)) {
      const top = ancestors(output.replace(/\/$/, '')).findLast((path) => !known.has(path));
      if (top === undefined) continue;
      // Links and submodules are tracked, though they are no project files.
      const isLinked = async (): Promise<boolean> =>
        (await ctx.fs.realpath(top)) !== join(await ctx.fs.realpath('.'), top) ||
        ctx.fs.exists(join(top, '.git'));
      if ((await ctx.fs.exists(top)) && !(await isLinked()))
        await ctx.fs.rm(join(root, top), { recursive: true, force: true });
    }
  }
}
