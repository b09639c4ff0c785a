import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { resolve } from 'node:path';
import type { FileSystem } from './context.js';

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
