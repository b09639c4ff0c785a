import { CheckFailure } from '@sentiness/check-sdk';
import type { PackageManager } from './package-manager.js';

/** A package that comes from outside the project. */
export type LockedPackage = {
  /** The name it was published under. */
  readonly name: string;
  /** Not every lockfile records one for a git or tarball dependency. */
  readonly version: string | undefined;
  /** Where it is downloaded from. Only npm's and Yarn 1's are read. */
  readonly download?: {
    readonly url: string | undefined;
    readonly hasIntegrity: boolean;
  };
};

export type Lockfile = {
  readonly manager: PackageManager;
  /** A package may be listed more than once. Workspaces and local folders are left out. */
  readonly packages: readonly LockedPackage[];
};

/** A lockfile that may be sound, but is in a format that we do not read. */
export class UnsupportedLockfile extends CheckFailure {
  override readonly name: string = 'UnsupportedLockfile';
}
