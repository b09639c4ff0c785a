import { posix } from 'node:path';

/** In order of precedence, for a folder that holds several. */
export const LOCKFILES = [
  { name: 'pnpm-lock.yaml', manager: 'pnpm' },
  { name: 'package-lock.json', manager: 'npm' },
  { name: 'npm-shrinkwrap.json', manager: 'npm' },
  { name: 'yarn.lock', manager: 'yarn' },
  { name: 'bun.lock', manager: 'bun' },
  { name: 'bun.lockb', manager: 'bun' },
] as const;

// What lies in these is installed code or test data, not what the project depends on.
const FOREIGN_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;

function isOwnFileNamed(path: string, names: readonly string[]): boolean {
  return names.includes(posix.basename(path)) && !FOREIGN_FOLDER.test(path);
}

export function isLockfile(path: string): boolean {
  const names = LOCKFILES.map(({ name }) => name);
  return isOwnFileNamed(path, names);
}

export function isManifest(path: string): boolean {
  return isOwnFileNamed(path, ['package.json']);
}

/** Whether this is where pnpm or Yarn keeps the ranges behind `catalog:`. */
export function mayHoldCatalogs(path: string): boolean {
  return isOwnFileNamed(path, ['pnpm-workspace.yaml', '.yarnrc.yml']);
}
