import {
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { copyTree, linkTo, type PlaceOf, placesIn, targetOf } from './copy-tree.js';
import type { Git } from './git.js';
import { copyIgnoredFiles } from './ignored-files.js';
import { lendHistory } from './lend-history.js';
import { type Extent, mirrorInstalledPackages, type Target } from './mirror-packages.js';
import { toGitPath } from './root.js';
import { type Checkout, MODES, type Snapshot } from './snapshot.js';

async function writeFromGit(checkout: Checkout, snapshot: Snapshot, top: string): Promise<void> {
  const input = [...snapshot]
    .filter(([, { source, mode }]) => source === 'git' && mode !== MODES.submodule)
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

/** Writes out the commit that a submodule was at. Returns false if the submodule lacks it. */
async function writeSubmodule(
  git: Git,
  real: string,
  commit: string,
  copy: string,
  index: string,
): Promise<boolean> {
  const options = { env: { GIT_INDEX_FILE: index } };
  if ((await git.attempt(['-C', real, 'read-tree', commit], options)).exitCode !== 0) return false;
  await git.bytes(['-C', real, 'checkout-index', '--all', '--force', `--prefix=${copy}/`], options);
  return true;
}

async function writeOthers(
  checkout: Checkout,
  snapshot: Snapshot,
  { root, home, extent }: Target,
  placeOf: PlaceOf,
): Promise<void> {
  const git = checkout.repository?.git;
  for (const [path, { source, mode, id }] of snapshot) {
    if (source === 'git' && mode !== MODES.submodule) continue;
    const [real, copy] = [join(checkout.root, path), join(root, path)];
    mkdirSync(dirname(copy), { recursive: true });
    if (typeof source === 'object') {
      writeFileSync(copy, source.text);
    } else if (source === 'disk') {
      cpSync(real, copy, { verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
    } else if (git && existsSync(real)) {
      const hasMoved = checkout.workingTree.get(path)?.id !== id;
      if (hasMoved && (await writeSubmodule(git, real, id, copy, join(home, id)))) continue;
      if (extent === 'own' || extent === 'sealed')
        await copyTree(real, copy, placeOf, (name) => name === '.git');
      else symlinkSync(real, copy, 'junction');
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

/**
 * Writes a snapshot into the empty folder `home`, with the installed packages beside it, and returns
 * the copy of the project root. A whole tree also gets the git-ignored files.
 */
export async function layOut(
  checkout: Checkout,
  snapshot: Snapshot,
  { home, extent }: { readonly home: string; readonly extent: Extent },
): Promise<string> {
  const top = join(home, 'tree');
  const root = join(top, checkout.prefix, '.');
  mkdirSync(root, { recursive: true });
  await writeFromGit(checkout, snapshot, top);
  const { repository } = checkout;
  const placeOf = placesIn(repository?.root ?? checkout.root, top);
  await writeOthers(checkout, snapshot, { root, home, extent }, placeOf);
  redirectLinks(snapshot, root, placeOf);
  if (extent !== 'part') await copyIgnoredFiles(checkout, top, extent !== 'whole');
  for (const path of snapshot.withheld ?? []) rmSync(join(root, path), { force: true });
  await mirrorInstalledPackages(checkout, snapshot, { root, home, extent });
  if (extent !== 'part') await lendHistory(checkout, snapshot, top);
  return root.replace(/[/\\]$/, '');
}
