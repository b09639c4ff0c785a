import { type Declaration, isRemote } from '@sentiness/kit/lockfiles';
import { minVersion, validRange } from 'semver';
import type { Revision } from './revisions.js';

export type DirectChange =
  | { readonly kind: 'added' | 'removed'; readonly declaration: Declaration }
  | {
      readonly kind: 'other-major' | 'other-source';
      readonly declaration: Declaration;
      readonly previous: Declaration;
    };

/** The lowest major version that a range allows. A tag, a URL and `*` have none. */
function majorOf({ range }: Declaration): number | undefined {
  const normalized = validRange(range);
  return normalized === null || normalized === '*' ? undefined : minVersion(normalized)?.major;
}

/** A git or tarball address without its revision, or `undefined` for the registry. */
function remoteSourceOf({ range }: Declaration): string | undefined {
  return isRemote(range) ? range.replace(/#.*/, '') : undefined;
}

function isCatalogEntry({ section }: Declaration): boolean {
  return section === 'catalog';
}

/** Whether both are one file's entry for one package, in whichever section. */
function isSameEntry(a: Declaration, b: Declaration): boolean {
  return a.file === b.file && a.name === b.name && isCatalogEntry(a) === isCatalogEntry(b);
}

/**
 * What stands for a declaration on the other side: the same file's entry, else an entry that
 * only the other side has, which shows that the dependency or its whole package moved.
 */
function counterparts(
  declaration: Declaration,
  ownSide: readonly Declaration[],
  otherSide: readonly Declaration[],
): readonly Declaration[] {
  const inPlace = otherSide.filter((other) => isSameEntry(declaration, other));
  if (inPlace.length > 0) return inPlace;
  // A new catalog entry takes over the ranges of the manifests that now say `catalog:`.
  if (isCatalogEntry(declaration)) return otherSide;
  return otherSide.filter(
    (other) => !isCatalogEntry(other) && !ownSide.some((own) => isSameEntry(own, other)),
  );
}

/** A new range within the same major version is routine, and no change in this sense. */
function rangeChange(
  declaration: Declaration,
  earlier: readonly Declaration[],
): DirectChange | undefined {
  const [previous] = earlier;
  const source = remoteSourceOf(declaration);
  if (
    source !== undefined &&
    previous !== undefined &&
    !earlier.map(remoteSourceOf).includes(source)
  ) {
    return { kind: 'other-source', declaration, previous };
  }
  const major = majorOf(declaration);
  const numbered = earlier.find((each) => majorOf(each) !== undefined);
  if (major !== undefined && numbered !== undefined && !earlier.map(majorOf).includes(major)) {
    return { kind: 'other-major', declaration, previous: numbered };
  }
  return undefined;
}

/** The changes among the declarations of one package. */
function packageChanges(
  before: readonly Declaration[],
  after: readonly Declaration[],
): readonly DirectChange[] {
  // A catalog entry installs nothing by itself, so it is never an addition or a removal.
  const addedOrChanged = after.flatMap((declaration): readonly DirectChange[] | DirectChange => {
    const earlier = counterparts(declaration, after, before);
    if (earlier.length > 0) return rangeChange(declaration, earlier) ?? [];
    return isCatalogEntry(declaration) ? [] : { kind: 'added', declaration };
  });
  const removed = before
    .filter((each) => !isCatalogEntry(each) && counterparts(each, before, after).length === 0)
    .map((declaration): DirectChange => ({ kind: 'removed', declaration }));
  return [...addedOrChanged, ...removed];
}

/** What the changed manifests and catalogs ask for differently. Workspace links do not count. */
export function directChanges(
  revisions: readonly Revision<readonly Declaration[]>[],
): readonly DirectChange[] {
  const byName = new Map<string, Record<'before' | 'after', Declaration[]>>();
  for (const side of ['before', 'after'] as const) {
    for (const declaration of revisions.flatMap((revision) => revision[side] ?? [])) {
      if (declaration.range.startsWith('workspace:')) continue;
      const sides = byName.get(declaration.name) ?? { before: [], after: [] };
      sides[side].push(declaration);
      byName.set(declaration.name, sides);
    }
  }
  return [...byName.values()].flatMap(({ before, after }) => packageChanges(before, after));
}
