import { posix } from 'node:path';
import type { PackageManager, Section } from './formats/lockfile.js';

/** In order of precedence, for a folder that holds several. */
const LOCKFILES = [
  { name: 'pnpm-lock.yaml', manager: 'pnpm' },
  { name: 'package-lock.json', manager: 'npm' },
  { name: 'npm-shrinkwrap.json', manager: 'npm' },
  { name: 'yarn.lock', manager: 'yarn' },
  { name: 'bun.lock', manager: 'bun' },
  { name: 'bun.lockb', manager: 'bun' },
] as const;

export const LOCKFILE_NAMES: readonly string[] = LOCKFILES.map(({ name }) => name);

// What lies in these is installed code or test data, not what the project depends on.
const FOREIGN_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;

function isOwnFileNamed(path: string, names: readonly string[]): boolean {
  return names.includes(posix.basename(path)) && !FOREIGN_FOLDER.test(path);
}

export function isLockfile(path: string): boolean {
  return isOwnFileNamed(path, LOCKFILE_NAMES);
}

export function isManifest(path: string): boolean {
  return isOwnFileNamed(path, ['package.json']);
}

/** Whether this is where pnpm or Yarn keeps the ranges behind `catalog:`. */
export function mayHoldCatalogs(path: string): boolean {
  return isOwnFileNamed(path, ['pnpm-workspace.yaml', '.yarnrc.yml']);
}

type AddOptions = {
  readonly section?: Section;
  /** pnpm and Yarn 1 refuse to add to the root of a workspace unless told to. */
  readonly isWorkspaceRoot?: boolean;
};

const SECTION_FLAGS: Readonly<Partial<Record<Section, string>>> = { devDependencies: '-D' };
const ROOT_FLAGS: Readonly<Partial<Record<PackageManager, string>>> = { pnpm: '-w', yarn: '-W' };

/**
 * The package manager of a project, from the names of the files in its root folder and its
 * manifest's `packageManager` field. Lockfiles decide; the field settles a tie or their absence.
 */
export function packageManagerOf(
  fileNames: readonly string[],
  packageManagerField = '',
): PackageManager | undefined {
  const [declared, version] = packageManagerField.split('@');
  const present = LOCKFILES.filter(({ name }) => fileNames.includes(name));
  const candidates = present.length > 0 ? present : LOCKFILES;
  const manager = (candidates.find(({ manager }) => manager === declared) ?? present[0])?.manager;
  if (manager !== 'yarn') return manager;
  const isBerry =
    declared === 'yarn' && version ? !version.startsWith('1.') : fileNames.includes('.yarnrc.yml');
  return isBerry ? 'yarn-berry' : 'yarn';
}

/** The program and the arguments that add packages, each given as `name` or `name@range`. */
export function addCommand(
  manager: PackageManager,
  packages: readonly string[],
  { section = 'dependencies', isWorkspaceRoot = false }: AddOptions = {},
): readonly [program: string, ...args: string[]] {
  const program = manager === 'yarn-berry' ? 'yarn' : manager;
  const flags = [SECTION_FLAGS[section], isWorkspaceRoot ? ROOT_FLAGS[manager] : undefined];
  return [program, 'add', ...flags.filter((flag) => flag !== undefined), ...packages];
}
