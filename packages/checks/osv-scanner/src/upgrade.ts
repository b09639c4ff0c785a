import { posix } from 'node:path';
import type { CheckContext, Suggestion } from '@sentiness/check-sdk';
import { shellCommand } from '@sentiness/kit';
import {
  addCommand,
  type Declaration,
  isManifest,
  type PackageManager,
  parseDeclarations,
} from '@sentiness/kit/lockfiles';
import { satisfies } from 'semver';
import type { AdvisoryGroup } from './advisory.js';
import type { LockfileInventory } from './inventory.js';

/** A lockfile's folder, and what the manifests that it serves ask for. */
export type Installation = {
  readonly folder: string;
  readonly manager: PackageManager;
  readonly hasWorkspaces: boolean;
  readonly declarations: readonly Declaration[];
};

/** Yarn 1 and Bun have no command that updates one indirect dependency. */
const UPDATE_COMMANDS: Readonly<Partial<Record<PackageManager, readonly string[]>>> = {
  npm: ['npm', 'update'],
  pnpm: ['pnpm', 'update', '--recursive'],
  'yarn-berry': ['yarn', 'up', '--recursive'],
};

/** The nearest of `folders` at or above `path`, else the project root. */
function nearestFolder(path: string, folders: readonly string[]): string {
  const parent = posix.dirname(path);
  return parent === '.' || folders.includes(parent) ? parent : nearestFolder(parent, folders);
}

export async function readInstallation(
  { files, projectFiles, fs }: CheckContext,
  { path, manager }: LockfileInventory,
): Promise<Installation> {
  const folder = posix.dirname(path);
  const lockfileFolders = files.map((file) => posix.dirname(file));
  const manifests = projectFiles.filter(
    (file) => isManifest(file) && nearestFolder(file, lockfileFolders) === folder,
  );
  const declarations: Declaration[] = [];
  for (const file of manifests) {
    declarations.push(...(await parseDeclarations(file, await fs.readFile(file))));
  }
  // pnpm rejects its flag for the workspace root anywhere else; Yarn's is harmless.
  const hasWorkspaces =
    manager === 'pnpm'
      ? projectFiles.includes(posix.join(folder, 'pnpm-workspace.yaml'))
      : manifests.length > 1;
  return { folder, manager, hasWorkspaces, declarations };
}

function commandIn(folder: string, words: readonly string[]): string {
  const command = shellCommand(...words);
  return folder === '.' ? command : `${shellCommand('cd', `./${folder}`)} && ${command}`;
}

/** Adding the fixed release helps only where a manifest itself asks for the affected one. */
function directUpgrade(
  { folder, manager, hasWorkspaces, declarations }: Installation,
  { release }: AdvisoryGroup,
  fixedIn: string,
): Suggestion | undefined {
  const direct = declarations.find(
    ({ name, range }) => name === release.name && satisfies(release.version, range),
  );
  if (direct === undefined) return undefined;
  const { file, section, key, name } = direct;
  const description = `Upgrade ${name} to ${fixedIn} or later in ${file}.`;
  if (section === 'catalog') return { kind: 'upgrade', description };
  const home = posix.dirname(file);
  const wanted = key === name ? `${name}@${fixedIn}` : `${key}@npm:${name}@${fixedIn}`;
  const isWorkspaceRoot = hasWorkspaces && home === folder;
  const words = addCommand(manager, [wanted], { section, isWorkspaceRoot });
  return { kind: 'upgrade', description, command: commandIn(home, words) };
}

function indirectUpgrade(
  { folder, manager }: Installation,
  { release: { name } }: AdvisoryGroup,
  fixedIn: string,
): Suggestion {
  const update = UPDATE_COMMANDS[manager];
  return {
    kind: 'upgrade',
    description:
      `Get ${name} to ${fixedIn} or later. If the range that asks for it does not allow that, ` +
      'upgrade what depends on it, or override its version.',
    command: update && commandIn(folder, [...update, name]),
  };
}

export function upgradeSuggestion(installation: Installation, group: AdvisoryGroup): Suggestion {
  const { fixedIn, release } = group;
  if (fixedIn === undefined) {
    const description = `The advisory names no fixed version. Replace or remove ${release.name}.`;
    return { kind: 'remove', description };
  }
  return (
    directUpgrade(installation, group, fixedIn) ?? indirectUpgrade(installation, group, fixedIn)
  );
}
