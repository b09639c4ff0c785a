import { join } from 'node:path';
import { sha256 } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { LOCKFILE_NAMES } from '@sentiness/kit/lockfiles';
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

/** Names all but the code itself. It holds no absolute path, so the cache can be moved. */
export function policyKey(
  checkout: Checkout,
  snapshot: Snapshot,
  policy: Policy,
  check: object,
): string {
  return keyOf(
    BUILD_ID,
    check,
    [...policy.files.keys(), ...policy.inputs]
      .sort()
      .map((path) => [path, contentKey(checkout, snapshot, path)]),
    policy.ignored.map((path) => [path, hashOnDisk(checkout, path)]),
    policy.packages,
    policy.observation?.key,
    // Such policy may lie in a submodule, which a copy has as the snapshot has it.
    policy.needsWholeTree && [...snapshot].filter(([, { mode }]) => mode === MODES.submodule),
  );
}

/** Names a snapshot's manifests, but for their own versions, which steer no tool. */
export function manifestsKey(checkout: Checkout, snapshot: Snapshot): string {
  const { read } = codeOf(checkout, snapshot);
  const contentOf = (path: string): unknown => {
    const manifest = jsonObjectIn(read(path));
    return manifest ? { ...manifest, version: undefined } : snapshot.get(path)?.id;
  };
  return keyOf(
    manifestsOf(snapshot)
      .toSorted()
      .map((path) => [path, contentOf(path)]),
  );
}
