// Whether what a config consulted is still as it was, in any snapshot.
import { posix, resolve } from 'node:path';
import { isUnder, remember, sha256 } from '@sentiness/kit';
import { lstatIfPresent, readBytesIfPresent } from '@sentiness/kit/disk';
import type { Project } from '../../project/project.js';
import { withoutHookVariables } from '../../project/snapshot/git.js';
import { NEVER_BORROWED } from '../../project/snapshot/ignored.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import type { Consulted, Observation } from '../policy/policy.js';
import { entriesIn, INSTALLED, isStable, type Stamps, stampOf } from './disk.js';
import { keyOf } from './keys.js';

type Folders = ReadonlyMap<string, ReadonlySet<string>>;

function foldersOf(snapshot: Snapshot): Folders {
  const folders = new Map<string, Set<string>>();
  for (let path of snapshot.keys()) {
    for (let isNew = true; isNew && path !== '.'; path = posix.dirname(path)) {
      isNew = !folders.has(posix.dirname(path));
      remember(folders, posix.dirname(path), () => new Set()).add(posix.basename(path));
    }
  }
  return folders;
}

/** What is there, and what each folder holds, in a copy of the snapshot. */
function layoutOf(
  { root, workingTree }: Project,
  snapshot: Snapshot,
  { probed, listed }: Consulted,
): { readonly found: readonly string[]; readonly names: readonly (readonly string[])[] } {
  const isCopy = snapshot !== workingTree && probed.length + listed.length > 0;
  const [today, then] = isCopy ? [workingTree, snapshot].map(foldersOf) : [];
  const isThere = (path: string): boolean => {
    const isIn = (folders?: Folders): boolean =>
      folders?.get(posix.dirname(path))?.has(posix.basename(path)) === true;
    return isIn(then) || (!isIn(today) && lstatIfPresent(resolve(root, path)) !== undefined);
  };
  const namesIn = (folder: string): readonly string[] => {
    const onDisk = entriesIn(resolve(root, folder)).map(({ name }) => name);
    return [...new Set([...onDisk, ...(then?.get(folder) ?? [])])]
      .filter((name) => !NEVER_BORROWED.test(name) && isThere(posix.join(folder, name)))
      .sort();
  };
  return { found: probed.filter(isThere), names: listed.map(namesIn) };
}

/** `describe` stands for the content of a file that no snapshot holds. */
function stateOf(
  project: Project,
  snapshot: Snapshot,
  consulted: Consulted,
  describe: (path: string) => unknown,
): string {
  const env = withoutHookVariables(project.host.env);
  return keyOf(
    consulted.read.map(
      (path) => snapshot.get(path)?.id ?? (project.workingTree.has(path) || describe(path)),
    ),
    layoutOf(project, snapshot, consulted),
    consulted.variables.map((name) => [name, env[name]]),
  );
}

export function observationOf(project: Project, snapshot: Snapshot, seen: Consulted): Observation {
  // The search for a package, or for the project's root, is answered by what is installed and where.
  const isTelling = (path: string): boolean =>
    !NEVER_BORROWED.test(path) && !/^(\.\.?(\/|$))*$/.test(path);
  const read = seen.read.filter((path) => INSTALLED.test(path) || isTelling(path)).sort();
  const probed = seen.probed.filter((path) => isTelling(path) && !read.includes(path)).sort();
  const listed = seen.listed.filter((path) => !NEVER_BORROWED.test(path)).sort();
  const consulted = { ...seen, read, probed, listed };
  const contentOf = (path: string): string =>
    sha256(readBytesIfPresent(resolve(project.root, path)) ?? '');
  const isOther = (place: string): boolean => !read.some((path) => isUnder(place, path));
  return {
    ...consulted,
    // Times are quick to compare, but only content is the same in another checkout.
    state: stateOf(project, snapshot, consulted, (path) => stampOf(project, path)),
    key: stateOf(project, snapshot, consulted, contentOf),
    looksAround:
      !seen.isComplete ||
      listed.length > 0 ||
      layoutOf(project, snapshot, consulted).found.some(isOther),
  };
}

export function holdsFor(
  project: Project,
  stamps: Stamps,
  snapshot: Snapshot,
  one: Observation,
): boolean {
  return one.state === stateOf(project, snapshot, one, (path) => stamps.of(path));
}

/** False if a file was edited meanwhile, so that the config may have read it in either state. */
export function isStill(project: Project, { read }: Observation): boolean {
  return read.every((path) => isStable(project, path));
}
