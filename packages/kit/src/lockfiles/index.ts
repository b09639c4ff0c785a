// Importing this loads no parser: each one is fetched when a file of its kind is read.

export type { Declaration, PackageManager, Section } from './formats/lockfile.js';
export { type LockedPackage, type Lockfile, UnsupportedLockfile } from './formats/lockfile.js';
export { isRemote } from './formats/specifier.js';
export {
  addCommand,
  isLockfile,
  isManifest,
  LOCKFILE_NAMES,
  mayHoldCatalogs,
  packageManagerOf,
} from './package-manager.js';
export { parseDeclarations, parseLockfile } from './parse.js';
