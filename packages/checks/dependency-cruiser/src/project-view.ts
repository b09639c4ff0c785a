import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CheckContext } from '@sentiness/check-sdk';
import { ancestors } from '@sentiness/kit';
import PRELOAD from '../programs/preload.ts?program';

/** What some files are to be read as, by path. */
export type Texts = ReadonlyMap<string, string>;

/** Gives the `NODE_OPTIONS` under which dependency-cruiser's walk finds just `files`, and reads `texts`. */
export async function writeProjectView(
  ctx: CheckContext,
  files: readonly string[],
  texts: Texts,
): Promise<string> {
  const scratch = await ctx.folders.scratch();
  const cwd = await ctx.fs.realpath(ctx.cwd);
  const projectRoot = await ctx.fs.realpath(ctx.projectRoot);
  const paths = new Set(files.flatMap((file) => ancestors(resolve(cwd, file))));
  const shown = [...paths].filter((path) => path.length >= cwd.length);
  const view = { cwd, projectRoot, shown, texts: [...texts] };
  await ctx.fs.writeFile(join(scratch, 'view.json'), JSON.stringify(view));
  const preload = join(scratch, 'view.mjs');
  await ctx.fs.writeFile(preload, PRELOAD);
  return `${ctx.env.NODE_OPTIONS ?? ''} --import=${pathToFileURL(preload)}`;
}
