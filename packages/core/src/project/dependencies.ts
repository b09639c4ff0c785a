import { posix } from 'node:path';
import { isRecord } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { LOCKFILE_NAMES } from '@sentiness/kit/lockfiles';
import type { Sides } from './sides.js';

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];

/** The version ranges in a package.json, by name. One that cannot be read has none. */
export function dependenciesIn(text: string | undefined): ReadonlyMap<string, unknown> {
  const manifest = jsonObjectIn(text) ?? {};
  const sections = SECTIONS.map((section) => manifest[section]).filter(isRecord);
  return new Map(sections.flatMap((section) => Object.entries(section)));
}

/** Whether a lockfile changed with no manifest, as when packages are updated within their ranges. */
export function isPlainUpdate({ differences }: Sides): boolean {
  const names = differences.map(({ path }) => posix.basename(path));
  return !names.includes('package.json') && LOCKFILE_NAMES.some((name) => names.includes(name));
}

/** The packages that a change removes from a manifest, or asks for in another version. */
export async function replacedPackages({ change, code }: Sides): Promise<readonly string[]> {
  if (change === null) return [];
  const names = new Set<string>();
  for (const { path, status } of change.files) {
    if (status !== 'modified' || posix.basename(path) !== 'package.json') continue;
    const today = dependenciesIn(code.read(path));
    for (const [name, range] of dependenciesIn(await change.readBase(path))) {
      if (today.get(name) !== range) names.add(name);
    }
  }
  return [...names];
}
