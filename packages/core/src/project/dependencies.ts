import { join, posix } from 'node:path';
import { findPackage, isRecord } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { isLockfile } from '@sentiness/kit/lockfiles';
import { isInRange } from '@sentiness/kit/versions';
import type { Sides } from './sides.js';

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];

/** The version ranges in a package.json, by name. One that cannot be read has none. */
export function dependenciesIn(text: string | undefined): ReadonlyMap<string, unknown> {
  const manifest = jsonObjectIn(text) ?? {};
  const sections = SECTIONS.map((section) => manifest[section]).filter(isRecord);
  return new Map(sections.flatMap((section) => Object.entries(section)));
}

/** What a change does to the packages that every snapshot is examined with. */
export type PackageChange = {
  /** Those that it removes from a manifest, or asks for in another version that is installed. */
  readonly replaced: readonly string[];
  /** Those that it asks for in another major version. */
  readonly majors: readonly string[];
};

function majorIn(range: unknown): string | undefined {
  return /^[\^~]?(0\.\d+|\d+)/.exec(String(range))?.[1];
}

/** Whether the manifest asks for a version that is not the installed one, as before an install. */
async function isStale(folder: string, name: string, range: unknown): Promise<boolean> {
  if (majorIn(range) === undefined) return false;
  const installed = await findPackage(diskAt(folder), folder, name);
  return !(await isInRange(installed?.version, String(range)));
}

/** `undefined` if it touches no lockfile, and no manifest asks for anything else. */
export async function packageChangeOf(
  root: string,
  { change, code, differences }: Sides,
): Promise<PackageChange | undefined> {
  if (change === null) return undefined;
  const [replaced, majors] = [new Set<string>(), new Set<string>()];
  let isChanged = differences.some(({ path }) => isLockfile(path));
  for (const { path, status } of change.files) {
    if (status !== 'modified' || posix.basename(path) !== 'package.json') continue;
    const today = dependenciesIn(code.read(path));
    const before = dependenciesIn(await change.readBase(path));
    isChanged ||= today.size > before.size;
    for (const [name, range] of before) {
      const asked = today.get(name);
      if (asked === range) continue;
      isChanged = true;
      if (!(await isStale(join(root, path, '..'), name, asked))) replaced.add(name);
      const [from, to] = [majorIn(range), majorIn(asked)];
      if (from && to && from !== to) majors.add(name);
    }
  }
  return isChanged ? { replaced: [...replaced], majors: [...majors] } : undefined;
}
