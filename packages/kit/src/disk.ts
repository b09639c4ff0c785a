import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import * as fs from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { hasErrorCode } from './errors.js';
import type { FileSystem } from './files.js';

function unlessMissing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR')) return undefined;
    throw error;
  }
}

export function readBytesIfPresent(path: string): Buffer | undefined {
  return unlessMissing(() => readFileSync(path));
}

export function lstatIfPresent(path: string | Buffer): Stats | undefined {
  return unlessMissing(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** UTF-8 bytes as text, without a BOM. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Makes a folder that git ignores, whatever the project's own ignore files say. */
export function makeIgnoredFolder(folder: string): void {
  const ignoreFile = join(folder, '.gitignore');
  if (existsSync(ignoreFile)) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(ignoreFile, '*\n');
}

/** The paths in a folder, the one last written first. */
export function newestFirst(folder: string): readonly string[] {
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, writtenAt: lstatIfPresent(path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.writtenAt - a.writtenAt)
    .map(({ path }) => path);
}

/** The real disk, with relative paths starting at `cwd`. */
export function diskAt(cwd: string): FileSystem {
  const at = (path: string): string => resolve(cwd, path);
  return {
    readFile: (path) => fs.readFile(at(path), 'utf8'),
    writeFile: (path, content) => fs.writeFile(at(path), content),
    appendFile: (path, content) => fs.appendFile(at(path), content),
    rename: (from, to) => fs.rename(at(from), at(to)),
    exists: async (path) => existsSync(at(path)),
    mkdir: async (path, options) => void (await fs.mkdir(at(path), options)),
    rm: (path, options) => fs.rm(at(path), options),
    chmod: (path, mode) => fs.chmod(at(path), mode),
    readDir: (path) => fs.readdir(at(path)),
    realpath: (path) => fs.realpath(at(path)),
    async stat(path) {
      const stats = await fs.stat(at(path));
      const { size, mtimeMs } = stats;
      return { isFile: stats.isFile(), isDirectory: stats.isDirectory(), size, mtimeMs };
    },
  };
}
