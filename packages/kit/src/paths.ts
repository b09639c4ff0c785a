import { dirname, relative, resolve, sep } from 'node:path';

// cmd.exe, which starts `.cmd` shims, allows 8,191 characters, flags and its own escapes included.
// macOS allows 256 KB with the environment.
const MAX_ARGUMENT_BYTES = { win32: 6000, linux: 600_000, other: 150_000 };

/** A path as findings give it: relative to `root`, with forward slashes. */
export function projectPath(root: string, path: string): string {
  const full = resolve(root, path);
  // The usual case, and ten times as quick.
  const inside = full.startsWith(root + sep) ? full.slice(root.length + 1) : relative(root, full);
  return inside.replaceAll(sep, '/');
}

/** Whether `path` is `folder` or lies in it. Both are in full. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function isInstalled(path: string): boolean {
  return `${sep}${path}${sep}`.includes(`${sep}node_modules${sep}`);
}

/** A folder and each one above it, nearest first. */
export function ancestors(folder: string): readonly string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** Files as `./path` arguments, which no tool takes for flags, in lists that fit a command line. */
export function fileBatches(files: readonly string[]): readonly (readonly string[])[] {
  const { platform } = process;
  const limit =
    MAX_ARGUMENT_BYTES[platform === 'win32' || platform === 'linux' ? platform : 'other'];
  const batches: string[][] = [];
  let bytes = limit;
  for (const file of files) {
    const size = Buffer.byteLength(file) + 12;
    if (bytes + size > limit) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(`./${file}`);
    bytes += size;
  }
  return batches;
}

/** A command for a person or an agent to paste into a shell. Each word stays one word. */
export function shellCommand(...words: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map(quote).join(' ');
}

/** Whether a project path is this file, or lies in this folder. */
export function isUnder(place: string, path: string): boolean {
  return place === '.' || place === '' || path === place || path.startsWith(`${place}/`);
}

/** A glob that matches this path alone. */
export function escapeGlob(path: string): string {
  return path.replace(/[()[\]{}*?!+@|]/g, '\\$&');
}

/** Whether a path lies among examples or test data, whose packages and configs are not the project's. */
export function isSample(path: string): boolean {
  return /(^|\/)(examples?|_*(test-?)?fixtures?_*|templates?|_*tests?_*|node_modules)\//.test(path);
}
