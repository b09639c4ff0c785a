import {
  cpSync,
  type Dirent,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ancestors } from '@sentiness/kit';
import { lstatIfPresent, readBytesIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { copyTree, type PlaceOf, placesIn } from './copy-tree.js';
import { rootAndAbove, workspaceFolderOf } from './root.js';
import { type Checkout, manifestsOf, readFrom, type Snapshot } from './snapshot.js';

/**
 * Some files to read, or a whole tree to read. In a `sealed` one only the installed packages are
 * links, and in an `own` one nothing is.
 */
export type Extent = 'part' | 'whole' | 'sealed' | 'own';

export type Target = { readonly root: string; readonly home: string; readonly extent: Extent };

type Installed = { readonly from: string; readonly to: string };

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

/** Each `node_modules` that the project's code can reach, and its place in the copy. */
function installedFolders(
  checkout: Checkout,
  home: string,
  copyOf: (folder: string) => string,
): readonly Installed[] {
  const parents = rootAndAbove(checkout).map((folder) => folder || '.');
  const own = [...new Set([...parents, ...packageFolders(checkout.workingTree)])].map(
    (folder) => [join(checkout.root, folder), copyOf(folder)] as const,
  );
  // A worktree inside another checkout finds its packages above the repository.
  const above = ancestors(dirname(checkout.repository?.root ?? checkout.root)).find((folder) =>
    existsSync(join(folder, 'node_modules')),
  );
  const all = [...own, ...(above === undefined ? [] : [[above, home] as const])]
    .map(([real, copy]) => ({ from: join(real, 'node_modules'), to: join(copy, 'node_modules') }))
    .filter(({ from, to }) => existsSync(from) && existsSync(dirname(to)) && !lstatIfPresent(to));
  return all.filter(({ to }, index) => all.findIndex((one) => one.to === to) === index);
}

function hasCommands(folder: string): boolean {
  return Boolean(jsonObjectIn(readBytesIfPresent(join(folder, 'package.json'))?.toString())?.bin);
}

/** Makes `to` a real folder of links, and returns the workspace packages that they lead to. */
function linkEntries({ from, to }: Installed, inWorkspace: PlaceOf): readonly string[] {
  const targetOf = (entry: Dirent, real: string): string | undefined => {
    if (!entry.isSymbolicLink()) return entry.isDirectory() ? real : undefined;
    return existsSync(real) ? realpathSync.native(real) : undefined;
  };
  mkdirSync(to, { recursive: true });
  return readdirSync(from, { withFileTypes: true }).flatMap((entry) => {
    const [real, copy] = [join(from, entry.name), join(to, entry.name)];
    const target = TOOL_STATE.test(entry.name) ? undefined : targetOf(entry, real);
    if (target === undefined) return [];
    if (entry.name.startsWith('@')) return linkEntries({ from: real, to: copy }, inWorkspace);
    const place = entry.isSymbolicLink() ? inWorkspace(target) : undefined;
    symlinkSync(place ?? target, copy, 'junction');
    return place ?? [];
  });
}

/** Commands find their package from where they stand, so through a link they would run today's code. */
function copyCommands({ from, to }: Installed): void {
  if (!existsSync(join(from, '.bin'))) return;
  unlinkSync(join(to, '.bin'));
  const real = realpathSync.native(join(from, '.bin'));
  cpSync(real, join(to, '.bin'), { recursive: true, verbatimSymlinks: true });
}

/**
 * Gives a copy the installed packages, with workspace imports that lead into it and not back to
 * today's code. An own copy gets their files, as generators write beside a package's real path and
 * some bundlers refuse links that leave the project. Any other gets links.
 */
export async function mirrorInstalledPackages(
  checkout: Checkout,
  snapshot: Snapshot,
  { root, home, extent }: Target,
): Promise<void> {
  const moved = await movedPackages(checkout, snapshot);
  const copyOf = (folder: string): string => join(root, moved.get(folder) ?? folder);
  const inWorkspace: PlaceOf = (real) => {
    const folder = extent === 'part' ? undefined : workspaceFolderOf(checkout, real);
    return folder === undefined ? undefined : copyOf(folder);
  };
  const installed = installedFolders(checkout, home, copyOf);
  if (extent !== 'own') {
    for (const one of installed) {
      if (linkEntries(one, inWorkspace).some(hasCommands)) copyCommands(one);
    }
    return;
  }
  const places = installed.map(({ from, to }) => placesIn(realpathSync.native(from), to));
  const placeOf: PlaceOf = (real) => {
    for (const find of [...places, inWorkspace]) {
      const place = find(real);
      if (place !== undefined) return place;
    }
    return undefined;
  };
  for (const { from, to } of installed)
    await copyTree(from, to, placeOf, (name) => TOOL_STATE.test(name));
}
