import { join } from 'node:path';
import type { Tier } from '@sentiness/check-sdk';
import type { Policy } from '../policy/policy.js';
import { rootAndAbove } from '../snapshot/project.js';
import type { Checkout, Snapshot } from '../snapshot/snapshot.js';
import { hashOf } from '../snapshot/snapshot.js';
import { sha256 } from '../system/digest.js';
import { readBytesIfPresent } from '../system/files.js';
import { BUILD_ID } from '../version.js';

const LOCKFILES = [
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
];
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
      LOCKFILES.map((name) => checkout.workingTree.get(folder + name)?.id),
      INSTALL_RECORDS.map((name) => hashOnDisk(checkout, `${folder}node_modules/${name}`)),
    ]),
  );
}

export type Judge = {
  readonly id: string;
  readonly entry: unknown;
  readonly toolVersion: string | undefined;
  readonly tier: Tier;
  readonly installation: string;
};

/** Names all but the code itself. It holds no absolute path, so the cache can be moved. */
export function policyKey(
  checkout: Checkout,
  snapshot: Snapshot,
  policy: Policy,
  judge: Judge,
): string {
  return keyOf(
    BUILD_ID,
    judge,
    hashOf(snapshot, [...policy.files.keys(), ...policy.inputs]),
    policy.ignored.map((path) => [path, hashOnDisk(checkout, path)]),
    policy.packages,
  );
}
