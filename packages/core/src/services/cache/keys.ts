import { join, posix } from 'node:path';
import { remember, sha256 } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { LOCKFILE_NAMES } from '@sentiness/kit/lockfiles';
import type { Project } from '../../project/project.js';
import { rootAndAbove } from '../../project/snapshot/root.js';
import {
  type Checkout,
  codeOf,
  contentKey,
  MODES,
  manifestsOf,
  type Snapshot,
} from '../../project/snapshot/snapshot.js';
import { BUILD_ID } from '../../system/version.js';
import type { Policy } from '../policy/policy.js';

// What each package manager says it installed, which can lag behind the lockfile.
const INSTALL_RECORDS = [
  '.package-lock.json',
  '.pnpm/lock.yaml',
  '.yarn-integrity',
  '.yarn-state.yml',
];

export function keyOf(...parts: readonly unknown[]): string {
  const text = JSON.stringify(parts, (_, value: unknown) =>
    typeof value === 'function' || value instanceof RegExp ? String(value) : value,
  );
  return sha256(text).slice(0, 32);
}

function hashOnDisk({ root }: Checkout, path: string): string {
  return sha256(readBytesIfPresent(join(root, path)) ?? '');
}

/** Names the installed packages. Every snapshot is examined with these same ones. */
export function installationKey(checkout: Checkout): string {
  return keyOf(
    rootAndAbove(checkout).map((folder) => [
      LOCKFILE_NAMES.map((name) => checkout.workingTree.get(folder + name)?.id),
      INSTALL_RECORDS.map((name) => hashOnDisk(checkout, `${folder}node_modules/${name}`)),
    ]),
  );
}

/** Names what a file says to tools. A manifest's own version steers none. */
function settingsKey(project: Project, snapshot: Snapshot, path: string): string | undefined {
  const id = contentKey(project, snapshot, path);
  if (id === undefined || posix.basename(path) !== 'package.json') return id;
  return remember(project.manifestKeys, id, () => {
    const manifest = jsonObjectIn(codeOf(project, snapshot).read(path));
    return manifest ? keyOf({ ...manifest, version: undefined }) : id;
  });
}

/** Names all but the code itself. It holds no absolute path, so the cache can be moved. */
export function policyKey(
  project: Project,
  snapshot: Snapshot,
  policy: Policy,
  check: object,
): string {
  return keyOf(
    BUILD_ID,
    check,
    [...policy.files.keys(), ...policy.inputs]
      .sort()
      .map((path) => [path, settingsKey(project, snapshot, path)]),
    policy.ignored.map((path) => [path, hashOnDisk(project, path)]),
    policy.packages,
    policy.observation?.key,
    // Such policy may lie in a submodule, which a copy has as the snapshot has it.
    policy.needsWholeTree && [...snapshot].filter(([, { mode }]) => mode === MODES.submodule),
  );
}

export function manifestsKey(project: Project, snapshot: Snapshot): string {
  const manifests = manifestsOf(snapshot).toSorted();
  return keyOf(manifests.map((path) => [path, settingsKey(project, snapshot, path)]));
}
