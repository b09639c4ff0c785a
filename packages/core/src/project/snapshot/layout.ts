import {
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readlinkSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { copyTree, linkTo, type PlaceOf, placesIn, targetOf } from './copy-tree.js';
import { copyIgnoredFiles } from './ignored-files.js';
import { lendHistory } from './lend-history.js';
import { type Extent, mirrorInstalledPackages } from './mirror-packages.js';
import { openUp, withNestedFiles } from './nested-files.js';
import type { Repository } from './repository.js';
import { toGitPath } from './root.js';
import { type Checkout, MODES, type Snapshot } from './snapshot.js';

// A larger file of Git LFS stays a pointer in a copy.
const MAX_CONVERTED_BYTES = 2 ** 20;

async function writeFromGit(checkout: Checkout, snapshot: Snapshot, top: string): Promise<void> {
  const input = [...snapshot]
    .filter(
      ([, { source, mode, isAbsent }]) => source === 'git' && mode !== MODES.submodule && !isAbsent,
    )
    .map(([path, { mode, id }]) => `${mode} ${id}\t${toGitPath(checkout, path)}\0`)
    .join('');
  if (input === '' || checkout.repository === undefined) return;
  // An index of our own, as `git archive` would drop the files marked export-ignore.
  const env = { GIT_INDEX_FILE: `${top}.index` };
  const { git } = checkout.repository;
  const plain = ['core.splitIndex', 'core.sparseCheckout', 'core.fsmonitor'].flatMap((key) => [
    '-c',
    `${key}=false`,
  ]);
  await git.bytes([...plain, 'update-index', '-z', '--index-info'], { env, input });
  await git.bytes([...plain, 'checkout-index', '--all', '--force', `--prefix=${top}/`], { env });
}

/**
 * Writes what git did not. A file that git converts is taken from the disk if its id is the same
 * there, so that it reads alike in both places.
 */
async function writeOthers(
  { root: from, workingTree }: Checkout,
  snapshot: Snapshot,
  root: string,
  placeOf: PlaceOf,
): Promise<void> {
  for (const [path, { source, mode, id, isAbsent }] of snapshot) {
    const onDisk = workingTree.get(path);
    const form = onDisk?.id === id ? onDisk.form : undefined;
    if (source === 'git' && mode !== MODES.submodule && form === undefined) continue;
    const [real, copy] = [join(from, path), join(root, path)];
    const differsOnDisk = (): boolean =>
      form !== String(lstatIfPresent(copy)?.size) &&
      (lstatIfPresent(real)?.size ?? Infinity) <= MAX_CONVERTED_BYTES;
    if (mode === MODES.submodule) {
      // Its files may have been put there without git.
      if (isAbsent && existsSync(real)) await copyTree(real, copy, placeOf, () => false);
    } else if (typeof source === 'object') {
      mkdirSync(dirname(copy), { recursive: true });
      writeFileSync(copy, source.text);
    } else if (!isAbsent && (source === 'disk' || differsOnDisk())) {
      cpSync(real, copy, { verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
    }
  }
}

/** A link that names its target from the top of the disk would lead back into the user's tree. */
function redirectLinks(snapshot: Snapshot, root: string, placeOf: PlaceOf): void {
  for (const [path, { mode }] of snapshot) {
    if (mode !== MODES.link) continue;
    const link = join(root, path);
    if (!lstatIfPresent(link)?.isSymbolicLink() || !isAbsolute(readlinkSync(link))) continue;
    const target = targetOf(link);
    unlinkSync(link);
    linkTo(target, link, placeOf);
  }
}

/** Some tools obey this list, and must find the same in a copy as in place. */
function copyPrivateIgnores({ commonFolder, settings }: Repository, top: string): void {
  const list = join(commonFolder, 'info/exclude');
  if (settings.privateIgnores.length > 0 && existsSync(list))
    cpSync(list, join(top, '.git/info/exclude'), { dereference: true });
}

/**
 * Writes a snapshot into the empty folder `home`, with the installed packages beside it, and returns
 * the copy of the project root. A whole tree also gets the git-ignored files.
 */
export async function layOut(
  outer: Checkout,
  outline: Snapshot,
  { home, extent }: { readonly home: string; readonly extent: Extent },
): Promise<string> {
  const { checkout, nested } = await openUp(outer, outline);
  const snapshot = await withNestedFiles({ checkout, nested }, outline);
  const top = join(home, 'tree');
  const root = join(top, checkout.prefix, '.');
  mkdirSync(root, { recursive: true });
  await writeFromGit(checkout, snapshot, top);
  const { repository } = checkout;
  const placeOf = placesIn(repository?.root ?? checkout.root, top);
  await writeOthers(checkout, snapshot, root, placeOf);
  redirectLinks(snapshot, root, placeOf);
  if (extent !== 'part') {
    await copyIgnoredFiles(checkout, top, extent !== 'whole');
    for (const [folder, inner] of nested)
      await copyIgnoredFiles(inner, join(root, folder), extent !== 'whole');
  }
  for (const path of outline.withheld ?? []) rmSync(join(root, path), { force: true });
  await mirrorInstalledPackages(checkout, snapshot, { root, home, extent });
  if (extent !== 'part') await lendHistory(outer, outline, top);
  else if (repository) copyPrivateIgnores(repository, top);
  return root.replace(/[/\\]$/, '');
}
