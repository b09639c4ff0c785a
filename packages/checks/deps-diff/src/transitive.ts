import { posix } from 'node:path';
import type { Lockfile } from '@sentiness/kit/lockfiles';
import type { DirectChange } from './direct.js';
import type { Revision } from './revisions.js';

/** A package's locked versions on each side. */
export type LockedVersions = {
  readonly name: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
};

/** What one lockfile changes, beyond the direct changes. */
export type TransitiveChange = {
  readonly path: string;
  readonly added: readonly LockedVersions[];
  readonly removed: readonly LockedVersions[];
  readonly updated: readonly LockedVersions[];
};

function versionsByName(lockfile: Lockfile | undefined): ReadonlyMap<string, readonly string[]> {
  const versions = new Map<string, readonly string[]>();
  for (const { name, version = 'unversioned' } of lockfile?.packages ?? []) {
    const known = versions.get(name) ?? [];
    if (!known.includes(version)) versions.set(name, [...known, version].sort());
  }
  return versions;
}

/** For a new lockfile, the deleted one it replaces: another manager's, or itself before a move. */
function predecessorOf(
  path: string,
  revisions: readonly Revision<Lockfile>[],
): Lockfile | undefined {
  const deleted = revisions.filter(({ after }) => after === undefined);
  const sharing = (part: (path: string) => string): Revision<Lockfile> | undefined =>
    deleted.find((old) => part(old.path) === part(path));
  return (sharing(posix.dirname) ?? sharing(posix.basename))?.before;
}

function compareLockfiles(
  { path, before, after }: Revision<Lockfile>,
  direct: readonly DirectChange[],
): TransitiveChange {
  const [old, current] = [versionsByName(before), versionsByName(after)];
  const changed = [...new Set([...old.keys(), ...current.keys()])]
    .sort()
    .map((name) => ({ name, before: old.get(name) ?? [], after: current.get(name) ?? [] }))
    .filter((each) => each.before.join() !== each.after.join());
  const isShown = (name: string, ...kinds: readonly DirectChange['kind'][]): boolean =>
    direct.some(({ kind, declaration }) => declaration.name === name && kinds.includes(kind));
  return {
    path,
    added: changed.filter((each) => each.before.length === 0 && !isShown(each.name, 'added')),
    removed: changed.filter((each) => each.after.length === 0 && !isShown(each.name, 'removed')),
    updated: changed
      .filter((each) => each.before.length > 0 && each.after.length > 0)
      .filter(({ name }) => !isShown(name, 'other-major', 'other-source')),
  };
}

/** One entry for each of today's lockfiles that has something to add to the direct changes. */
export function transitiveChanges(
  revisions: readonly Revision<Lockfile>[],
  direct: readonly DirectChange[],
): readonly TransitiveChange[] {
  return revisions
    .filter(({ after }) => after !== undefined)
    .map((each) => ({ ...each, before: each.before ?? predecessorOf(each.path, revisions) }))
    .map((revision) => compareLockfiles(revision, direct))
    .filter(({ added, removed, updated }) => added.length + removed.length + updated.length > 0);
}
