import { CheckFailure } from '../../errors.js';

/** A dependency that is listed in several sections belongs to the first. */
export const SECTIONS = [
  'dependencies',
  'optionalDependencies',
  'devDependencies',
  'peerDependencies',
] as const;

export type Section = (typeof SECTIONS)[number];

/** A dependency as a manifest or a catalog asks for it. */
export type Declaration = {
  readonly file: string;
  /** Known for a manifest's sections only. */
  readonly line: number | undefined;
  readonly section: Section | 'catalog';
  /** The name it is listed under, which differs from `name` for an alias. */
  readonly key: string;
  /** The name it was published under. */
  readonly name: string;
  /** A range, a tag, a URL or the like, without an alias's `npm:name@`. */
  readonly range: string;
};

/** `yarn` is Yarn 1. Later versions take other flags and write another lockfile. */
export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'yarn-berry' | 'bun';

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
