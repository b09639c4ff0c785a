// Which packages a command means.
import { posix } from 'node:path';
import { escapeGlob, isUnder } from '@sentiness/kit';
import picomatch from 'picomatch';
import type { Package } from './packages.js';

export type Selection = {
  readonly chosen: readonly Package[];
  /** Those that a filter leaves out by name. */
  readonly excluded: readonly Package[];
};

/** The package whose scripts a package manager finds in this folder. */
export function packageAt(packages: readonly Package[], folder: string): Package | undefined {
  return packages.findLast((one) => isUnder(one.folder, folder));
}

/** Filters by history or by dependency are read as the packages that they name, or else as all. */
function matches(filter: string, from: string, { names, folder }: Package): boolean {
  const pattern = filter
    .replace(/^\.\.\.\^?|\^?\.\.\.$|\[.*\]/g, '')
    .replace(/^\{([^,]*)\}$/, '$1');
  if (pattern === '') return true;
  // To a filter, the slash of a scoped name is a letter like any other.
  const isName = picomatch(pattern.replaceAll('/', ':'));
  const spellings = names.flatMap((name) => [name.replaceAll('/', ':'), posix.basename(name)]);
  const place = posix.join(escapeGlob(from), pattern);
  return spellings.some((name) => isName(name)) || picomatch.isMatch(folder, [place, `${place}/*`]);
}

/** The workspace's packages that these filters choose. One that starts with `!` excludes. */
export function select(
  packages: readonly Package[],
  from: string,
  filters: readonly string[],
): Selection {
  const members = packages.filter(({ kind }) => kind === 'member');
  // A workspace may also lie in a folder of the project.
  const below = packages.filter(
    ({ folder, kind }) => kind === 'apart' && folder !== from && isUnder(from, folder),
  );
  const all = packageAt(packages, from)?.kind === 'apart' ? below : members;
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  const isExcluded = (one: Package): boolean =>
    filters.some((filter) => filter.startsWith('!') && matches(filter.slice(1), from, one));
  const isWanted = (one: Package): boolean =>
    wanted.length === 0 || wanted.some((filter) => matches(filter, from, one));
  return {
    chosen: all.filter((one) => isWanted(one) && !isExcluded(one)),
    excluded: all.filter(isExcluded),
  };
}
