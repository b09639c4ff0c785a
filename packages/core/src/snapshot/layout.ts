import { constants, cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { copyIgnoredFiles } from './ignored-files.js';
import { mirrorInstalledPackages } from './mirror-packages.js';
import { toGitPath } from './project.js';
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

function writeOthers(checkout: Checkout, snapshot: Snapshot, root: string): void {
  for (const [path, { source, mode }] of snapshot) {
    if (source === 'git' && mode !== MODES.submodule) continue;
    const [real, copy] = [join(checkout.root, path), join(root, path)];
    mkdirSync(dirname(copy), { recursive: true });
    if (typeof source === 'object') writeFileSync(copy, source.text);
    else if (source === 'disk') {
      cpSync(real, copy, { verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
    } else if (existsSync(real)) symlinkSync(real, copy, 'junction');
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
  writeOthers(checkout, snapshot, root);
  if (isWhole) await copyIgnoredFiles(checkout, top);
  await mirrorInstalledPackages(checkout, snapshot, { root, home, isWhole });
  return root.replace(/[/\\]$/, '');
}
