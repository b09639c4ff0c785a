import { posix } from 'node:path';
import { isRecord } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { isLockfile } from '@sentiness/kit/lockfiles';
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
  /** Those that it removes from a manifest, or asks for in another version. */
  readonly replaced: readonly string[];
};

/** `undefined` if it touches no lockfile, and no manifest asks for anything else. */
export async function packageChangeOf({
  change,
  code,
  differences,
}: Sides): Promise<PackageChange | undefined> {
  if (change === null) return undefined;
  const replaced = new Set<string>();
  let isChanged = differences.some(({ path }) => isLockfile(path));
  for (const { path, status } of change.files) {
    if (status !== 'modified' || posix.basename(path) !== 'package.json') continue;
    const today = dependenciesIn(code.read(path));
    const before = dependenciesIn(await change.readBase(path));
    for (const [name, range] of before) if (today.get(name) !== range) replaced.add(name);
    isChanged ||= replaced.size > 0 || today.size > before.size;
  }
  return isChanged ? { replaced: [...replaced] } : undefined;
}
