// Importing this loads no parser: each one is fetched when a file of its kind is read.
export type { Declaration, Section } from './declaration.js';
export { isLockfile, isManifest, mayHoldCatalogs } from './file-names.js';
export { type LockedPackage, type Lockfile, UnsupportedLockfile } from './lockfile.js';
export { addCommand, type PackageManager, packageManagerOf } from './package-manager.js';
export { parseDeclarations, parseLockfile } from './parse.js';
export { isRemote } from './specifier.js';
