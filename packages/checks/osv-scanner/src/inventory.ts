import type { CheckContext } from '@sentiness/check-sdk';
import { type PackageManager, parseLockfile } from '@sentiness/kit/lockfiles';
import { type Release, releaseId } from './report.js';

export type LockfileInventory = {
  readonly path: string;
  readonly manager: PackageManager;
  /** By `releaseId`. */
  readonly releases: ReadonlyMap<string, Release>;
};

export type Inventory = {
  readonly lockfiles: readonly LockfileInventory[];
  /** Those of all lockfiles, each once. */
  readonly releases: readonly Release[];
  /** How many git and tarball dependencies have no version to look up. */
  readonly unversioned: number;
};

export async function readInventory({ files, fs }: CheckContext): Promise<Inventory> {
  const lockfiles: LockfileInventory[] = [];
  const unversioned = new Set<string>();
  for (const path of files) {
    const { manager, packages } = await parseLockfile(path, await fs.readFile(path));
    const releases = new Map<string, Release>();
    for (const { name, version } of packages) {
      if (version === undefined) unversioned.add(name);
      else releases.set(releaseId({ name, version }), { name, version });
    }
    lockfiles.push({ path, manager, releases });
  }
  const distinct = new Map(lockfiles.flatMap(({ releases }) => [...releases]));
  return { lockfiles, releases: [...distinct.values()], unversioned: unversioned.size };
}
