import { constants, cpSync, existsSync, lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hasErrorCode } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import type { Checkout } from './snapshot.js';

const MAX_COPIED = { files: 5000, bytes: 128 * 2 ** 20 };
// Packages are mirrored apart. The rest is a tool's memory of today's code, or our own.
const LEFT_OUT =
  /(^|[/\\])(node_modules|\.git|\.sentiness|\.cache|\.eslintcache)([/\\]|$)|\.tsbuildinfo$/;

/** The files to copy for one ignored path, or `undefined` if they are too many. */
function filesWithinBudget(top: string, path: string): readonly string[] | undefined {
  const files: string[] = [];
  const queue = [path];
  let bytes = 0;
  for (const next of queue) {
    if (LEFT_OUT.test(next)) continue;
    const stats = lstatIfPresent(join(top, next));
    if (stats?.isDirectory()) {
      for (const name of readdirSync(join(top, next))) queue.push(join(next, name));
    } else if (stats?.isFile() || stats?.isSymbolicLink()) {
      files.push(next);
      bytes += stats.size;
    }
    if (queue.length > MAX_COPIED.files || bytes > MAX_COPIED.bytes) return undefined;
  }
  return files;
}

function copyOrLink(top: string, copyTop: string, path: string): void {
  const files = filesWithinBudget(top, path);
  if (files === undefined) {
    const isFolder = lstatSync(join(top, path)).isDirectory();
    const copy = join(copyTop, path);
    if (isFolder && !existsSync(copy)) symlinkSync(join(top, path), copy, 'junction');
    return;
  }
  const options = { force: false, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE };
  for (const file of files) {
    const copy = join(copyTop, file);
    if (lstatIfPresent(copy) === undefined) cpSync(join(top, file), copy, options);
  }
}

/**
 * Gives a laid-out tree the generated files that its code may import. They are copied, so that a
 * tool's writes stay in the copy; only a folder too large for that is linked.
 */
export async function copyIgnoredFiles({ repository }: Checkout, copyTop: string): Promise<void> {
  if (repository === undefined) return;
  const listing = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  for (const record of await repository.git.records(listing)) {
    const path = record.replace(/\/$/, '');
    try {
      if (existsSync(dirname(join(copyTop, path)))) copyOrLink(repository.root, copyTop, path);
    } catch (error) {
      // What we may not read, or what just vanished, the tools cannot read either.
      if (!hasErrorCode(error, 'EACCES', 'EPERM', 'ENOENT')) throw error;
    }
  }
}
