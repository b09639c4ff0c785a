import {
  type Dirent,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ancestors } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { rootAndAbove, workspaceFolderOf } from './root.js';
import { type Checkout, manifestsOf, readFrom, type Snapshot } from './snapshot.js';

type Target = { readonly root: string; readonly home: string; readonly isWhole: boolean };

// Tools keep state in these, which a run on another snapshot must neither read nor spoil.
const TOOL_STATE = /^\.(cache|te?mp|vite)/;

function packageFolders(snapshot: Snapshot): readonly string[] {
  return manifestsOf(snapshot).map((path) => posix.dirname(path));
}

/** For each package that stands elsewhere in `snapshot`, today's folder and that one. */
async function movedPackages(checkout: Checkout, snapshot: Snapshot): Promise<Map<string, string>> {
  const namesOnlyIn = async (one: Snapshot, other: Snapshot): Promise<Map<unknown, string>> => {
    const folders = new Map<unknown, string>();
    for (const manifest of manifestsOf(one).filter((path) => !other.has(path))) {
      const name = jsonObjectIn((await readFrom(checkout, one, manifest))?.toString())?.name;
      folders.set(name ?? one.get(manifest)?.id, posix.dirname(manifest));
    }
    return folders;
  };
  const earlier = await namesOnlyIn(snapshot, checkout.workingTree);
  if (earlier.size === 0) return new Map();
  const today = await namesOnlyIn(checkout.workingTree, snapshot);
  // If one package went and one came, it was renamed as well.
  const [only] = earlier.size + today.size === 2 ? earlier.values() : [];
  return new Map([...today].map(([name, folder]) => [folder, earlier.get(name) ?? only ?? folder]));
}

/**
 * Builds real `node_modules` folders of links. One link for the whole folder would let writes
 * through, and would lead workspace imports back to today's code.
 */
export async function mirrorInstalledPackages(
  checkout: Checkout,
  snapshot: Snapshot,
  { root, home, isWhole }: Target,
): Promise<void> {
  const moved = await movedPackages(checkout, snapshot);
  const copyOf = (folder: string): string => join(root, moved.get(folder) ?? folder);

  const targetOf = (entry: Dirent, real: string): string | undefined => {
    if (!entry.isSymbolicLink()) return entry.isDirectory() ? real : undefined;
    if (!existsSync(real)) return undefined;
    const target = realpathSync.native(real);
    const workspace = isWhole ? workspaceFolderOf(checkout, target) : undefined;
    return workspace === undefined ? target : copyOf(workspace);
  };
  const mirror = (from: string, to: string): void => {
    mkdirSync(to, { recursive: true });
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const [real, copy] = [join(from, entry.name), join(to, entry.name)];
      const target = TOOL_STATE.test(entry.name) ? undefined : targetOf(entry, real);
      if (target === undefined) continue;
      if (entry.name.startsWith('@')) mirror(real, copy);
      else symlinkSync(target, copy, 'junction');
    }
  };

  const parents = rootAndAbove(checkout).map((folder) => folder || '.');
  for (const folder of new Set([...parents, ...packageFolders(checkout.workingTree)])) {
    const [real, copy] = [join(checkout.root, folder, 'node_modules'), copyOf(folder)];
    const isWanted = existsSync(copy) && !lstatIfPresent(join(copy, 'node_modules'));
    if (isWanted && existsSync(real)) mirror(real, join(copy, 'node_modules'));
  }
  // A worktree inside another checkout finds its packages above the repository.
  const above = ancestors(dirname(checkout.repository?.root ?? checkout.root))
    .map((folder) => join(folder, 'node_modules'))
    .find((folder) => existsSync(folder));
  if (above !== undefined) mirror(above, join(home, 'node_modules'));
}
