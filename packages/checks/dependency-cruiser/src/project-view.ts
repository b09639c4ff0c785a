import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ancestors, type CheckContext } from '@sentiness/check-sdk';

/** What some files are to be read as, by path. */
export type Texts = ReadonlyMap<string, string>;

// Loaded into dependency-cruiser's process, for three things that it has no option for:
// - Its walk enters git-ignored folders, and a list of files would be taken for globs.
// - In a copy of the project, links would lead it to `../../project/node_modules/x`, which rules
//   on `^node_modules` miss. So a link in the copy reads as the same link in the project does.
// - Some files are to be read with another text than they have on disk.
const PRELOAD = `
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

const { cwd, projectRoot, shown, texts } = JSON.parse(fs.readFileSync(new URL('view.json', import.meta.url)));
const { readdirSync, readFileSync, readlinkSync } = fs;
const shownPaths = new Set(shown);
const isOutside = (path) => path.split(sep)[0] === '..' || isAbsolute(path);

fs.readdirSync = (folder, options) => {
  const names = readdirSync(folder, options);
  const isWalk = options === undefined && shownPaths.has(resolve(String(folder)));
  return isWalk ? names.filter((name) => shownPaths.has(resolve(String(folder), name))) : names;
};

fs.readlinkSync = (link, options) => {
  const path = relative(cwd, String(link));
  const isInstalled = !isOutside(path) && path.split(sep).includes('node_modules');
  const original = join(projectRoot, path);
  if (cwd === projectRoot || !isInstalled || !fs.existsSync(original)) return readlinkSync(link, options);
  const target = relative(projectRoot, resolve(dirname(original), readlinkSync(original)));
  const inCopy = join(cwd, target);
  return isOutside(target) || !fs.existsSync(inCopy) ? fs.realpathSync.native(link) : inCopy;
};

const textsByPath = new Map(texts.map(([file, text]) => [resolve(cwd, file), text]));
fs.readFileSync = (file, options) => {
  const text = textsByPath.get(resolve(String(file)));
  if (text === undefined) return readFileSync(file, options);
  return typeof options === 'string' || options?.encoding ? text : Buffer.from(text);
};

syncBuiltinESMExports();
`;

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
