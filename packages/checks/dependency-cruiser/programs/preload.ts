// Loaded into dependency-cruiser's process, for three things that it has no option for:
// - Its walk enters git-ignored folders, and a list of files would be taken for globs.
// - In a copy of the project, links would lead it to `../../project/node_modules/x`, which rules
//   on `^node_modules` miss. So a link in the copy reads as the same link in the project does.
// - Some files are to be read with another text than they have on disk, where they may be missing.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** What the check wrote beside this program. */
type View = {
  readonly cwd: string;
  readonly projectRoot: string;
  readonly shown: readonly string[];
  readonly texts: readonly (readonly [file: string, text: string])[];
};

const { existsSync, readdirSync, readFileSync, readlinkSync } = fs;
const view: View = JSON.parse(readFileSync(new URL('view.json', import.meta.url), 'utf8'));
const { cwd, projectRoot } = view;
const shown = new Set(view.shown);
const texts = new Map(view.texts.map(([file, text]) => [resolve(cwd, file), text]));

/** For each path that is missing on the way to one of `texts`, something real of its kind. */
const standIns = new Map<string, string>();
for (const file of texts.keys()) {
  for (let path = file; !existsSync(path); path = dirname(path))
    standIns.set(path, path === file ? fileURLToPath(import.meta.url) : cwd);
}

function withStandIns<Rest extends unknown[], Result>(
  ask: (path: fs.PathLike, ...rest: Rest) => Result,
): typeof ask {
  return (path, ...rest) => ask(standIns.get(resolve(String(path))) ?? path, ...rest);
}

function isOutside(path: string): boolean {
  return path.split(sep)[0] === '..' || isAbsolute(path);
}

function readFolder(folder: fs.PathLike, options?: BufferEncoding): string[] {
  const names = readdirSync(folder, options);
  const isWalk = options === undefined && shown.has(resolve(String(folder)));
  return isWalk ? names.filter((name) => shown.has(resolve(String(folder), name))) : names;
}

function readLink(link: fs.PathLike, options?: fs.EncodingOption): string {
  const path = relative(cwd, String(link));
  const isInstalled = !isOutside(path) && path.split(sep).includes('node_modules');
  const original = join(projectRoot, path);
  if (cwd === projectRoot || !isInstalled || !fs.existsSync(original))
    return readlinkSync(link, options);
  const target = relative(projectRoot, resolve(dirname(original), readlinkSync(original)));
  const inCopy = join(cwd, target);
  return isOutside(target) || !fs.existsSync(inCopy) ? fs.realpathSync.native(link) : inCopy;
}

function readFile(file: fs.PathOrFileDescriptor, options?: fs.EncodingOption): string | Buffer {
  const text = texts.get(resolve(String(file)));
  if (text === undefined) return readFileSync(file, options);
  return typeof options === 'string' || options?.encoding ? text : Buffer.from(text);
}

Object.assign(fs, { readdirSync: readFolder, readlinkSync: readLink, readFileSync: readFile });
Object.assign(fs, {
  accessSync: withStandIns(fs.accessSync),
  existsSync: withStandIns(existsSync),
  statSync: withStandIns(fs.statSync),
});
syncBuiltinESMExports();
