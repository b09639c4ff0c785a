import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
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
  return unlessMissing(() => fs.readFileSync(path));
}

export function lstatIfPresent(path: string | Buffer): fs.Stats | undefined {
  return unlessMissing(() => fs.lstatSync(path, { throwIfNoEntry: false }));
}

/** UTF-8 bytes as text, without a BOM. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Makes a folder that git ignores, whatever the project's own ignore files say. */
export function makeIgnoredFolder(folder: string): void {
  const ignoreFile = join(folder, '.gitignore');
  if (fs.existsSync(ignoreFile)) return;
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(ignoreFile, '*\n');
}

/** The paths in a folder, the one last written first. */
export function newestFirst(folder: string): readonly string[] {
  return fs
    .readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, writtenAt: lstatIfPresent(path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.writtenAt - a.writtenAt)
    .map(({ path }) => path);
}

/** The real disk, with relative paths starting at `cwd`. */
export function diskAt(cwd: string): FileSystem {
  // For small files, Node's threads cost more than the work. Timers and tools still get their turn.
  const at = (path: string): Promise<string> => nextTurn(resolve(cwd, path));
  return {
    readFile: async (path) => fs.readFileSync(await at(path), 'utf8'),
    writeFile: async (path, content) => fs.writeFileSync(await at(path), content),
    appendFile: async (path, content) => fs.appendFileSync(await at(path), content),
    rename: async (from, to) => fs.renameSync(await at(from), resolve(cwd, to)),
    exists: async (path) => fs.existsSync(await at(path)),
    mkdir: async (path, options) => void fs.mkdirSync(await at(path), options),
    rm: async (path, options) => fs.rmSync(await at(path), options),
    chmod: async (path, mode) => fs.chmodSync(await at(path), mode),
    readDir: async (path) => fs.readdirSync(await at(path)),
    realpath: async (path) => fs.realpathSync.native(await at(path)),
    async stat(path) {
      const stats = fs.statSync(await at(path));
      const { size, mtimeMs } = stats;
      return { isFile: stats.isFile(), isDirectory: stats.isDirectory(), size, mtimeMs };
    },
  };
}
