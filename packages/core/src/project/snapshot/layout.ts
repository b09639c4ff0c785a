import { constants, cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Git } from './git.js';
import { copyIgnoredFiles } from './ignored-files.js';
import { mirrorInstalledPackages } from './mirror-packages.js';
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
  root: string,
  home: string,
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
      const isWritten = hasMoved && (await writeSubmodule(git, real, id, copy, join(home, id)));
      if (!isWritten) symlinkSync(real, copy, 'junction');
    }
  }
}

/**
 * Writes a snapshot into the empty folder `home`, with the installed packages beside it, and returns
 * the copy of the project root. A whole tree also gets the git-ignored files.
 */
export async function layOut(
  checkout: Checkout,
  snapshot: Snapshot,
  { home, isWhole }: { readonly home: string; readonly isWhole: boolean },
): Promise<string> {
  const top = join(home, 'tree');
  const root = join(top, checkout.prefix, '.');
  mkdirSync(root, { recursive: true });
  await writeFromGit(checkout, snapshot, top);
  await writeOthers(checkout, snapshot, root, home);
  if (isWhole) await copyIgnoredFiles(checkout, top);
  await mirrorInstalledPackages(checkout, snapshot, { root, home, isWhole });
  return root.replace(/[/\\]$/, '');
}
