import {
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { linkTo, type PlaceOf, placesIn, targetOf, unlessUnreadable } from './copy-tree.js';
import { IGNORED_QUERY, NEVER_BORROWED } from './ignored.js';
import type { Checkout } from './snapshot.js';

type Budget = { readonly files: number; readonly bytes: number };

const SHARED_BUDGET: Budget = { files: 5000, bytes: 128 * 2 ** 20 };
const OWN_BUDGET: Budget = { files: 100_000, bytes: 2 ** 30 };
const AS_IT_IS = { force: false, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE };

/** The files to copy for one ignored path, or `undefined` if they are too many. */
function filesWithin(budget: Budget, top: string, path: string): readonly string[] | undefined {
  const files: string[] = [];
  const queue = [path];
  let bytes = 0;
  for (const next of queue) {
    if (NEVER_BORROWED.test(next)) continue;
    const stats = lstatIfPresent(join(top, next));
    if (stats?.isDirectory()) {
      for (const name of readdirSync(join(top, next))) queue.push(join(next, name));
    } else if (stats?.isFile() || stats?.isSymbolicLink()) {
      files.push(next);
      bytes += stats.size;
    }
    if (queue.length > budget.files || bytes > budget.bytes) return undefined;
  }
  return files;
}

function copyOrLink(top: string, copyTop: string, path: string): void {
  const files = filesWithin(SHARED_BUDGET, top, path);
  if (files === undefined) {
    const isFolder = lstatSync(join(top, path)).isDirectory();
    const copy = join(copyTop, path);
    if (isFolder && !existsSync(copy)) symlinkSync(join(top, path), copy, 'junction');
    return;
  }
  for (const file of files) {
    const copy = join(copyTop, file);
    if (lstatIfPresent(copy) === undefined) cpSync(join(top, file), copy, AS_IT_IS);
  }
}

/** A link that leaves the copy, as to a web server's folder, gives way to what it leads to. */
function copySealed(top: string, copyTop: string, path: string, outer: PlaceOf): void {
  const placeOf: PlaceOf = (real) => outer(real) ?? placesIn(top, copyTop)(real);
  for (const file of filesWithin(OWN_BUDGET, top, path) ?? []) {
    const [real, copy] = [join(top, file), join(copyTop, file)];
    if (lstatIfPresent(copy) !== undefined) continue;
    if (!lstatSync(real).isSymbolicLink()) {
      cpSync(real, copy, AS_IT_IS);
      continue;
    }
    const target = targetOf(real);
    const isInside = placeOf(target) !== undefined;
    const isFolder = lstatIfPresent(target)?.isDirectory();
    mkdirSync(isFolder && !isInside ? copy : dirname(copy), { recursive: true });
    if (isInside) linkTo(target, copy, placeOf);
    else copySealed(target, copy, '', placeOf);
  }
}

/**
 * Gives a laid-out tree the generated files that its code may import. They are copied, so that a
 * tool's writes stay in the copy. A folder too large for that is linked, or left out of a sealed copy.
 */
export async function copyIgnoredFiles(
  { repository }: Checkout,
  copyTop: string,
  isSealed: boolean,
): Promise<void> {
  if (repository === undefined) return;
  for (const record of await repository.git.records(IGNORED_QUERY)) {
    const path = record.replace(/\/$/, '');
    if (!existsSync(dirname(join(copyTop, path)))) continue;
    try {
      if (isSealed) copySealed(repository.root, copyTop, path, () => undefined);
      else copyOrLink(repository.root, copyTop, path);
    } catch (error) {
      unlessUnreadable(error);
    }
  }
}
