// Importing this loads no parser: each one is fetched when a file of its kind is read.

export type { Declaration, PackageManager, Section } from './lockfile.js';
export { type LockedPackage, type Lockfile, UnsupportedLockfile } from './lockfile.js';
export {
  addCommand,
  isLockfile,
  isManifest,
  mayHoldCatalogs,
  packageManagerOf,
} from './package-manager.js';
export { parseDeclarations, parseLockfile } from './parse.js';
export { isRemote } from './specifier.js';
