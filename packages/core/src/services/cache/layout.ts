import { type Lookup, remember, sha256 } from '@sentiness/kit';
import { type ProjectRoot, toGitPath } from '../../project/snapshot/root.js';
import { isRegularFile, type Snapshot } from '../../project/snapshot/snapshot.js';
import type { Listing } from './disk.js';

/** Which files there are, in a snapshot and beside it on the disk, but not what they hold. */
export class Layout {
  readonly #root: ProjectRoot;
  readonly #paths: string[];
  /** What could lead any lookup elsewhere. */
  readonly #fixed: string;
  #byPlace: Map<string, string[]> | undefined;

  constructor(
    root: ProjectRoot,
    snapshot: Snapshot,
    listing: Listing,
    isOwn: (path: string) => boolean,
  ) {
    const special: string[] = [];
    this.#root = root;
    this.#paths = [...listing.others];
    snapshot.forEach((entry, path) => {
      if (entry.isAbsent) special.push(path);
      else if (!isRegularFile(entry)) special.push(`${path}\0${entry.id}`);
      else if (!isOwn(path)) this.#paths.push(path);
    });
    this.#paths.sort();
    this.#fixed = [listing.key, ...special.sort()].join('\0');
  }

  /** The files that these lookups would find. Without any, all of them. */
  find(lookups: readonly Lookup[] | undefined): readonly string[] {
    if (lookups === undefined) return this.#paths;
    this.#byPlace ??= this.#index();
    return lookups.flatMap(({ path, pattern }) => {
      const found = this.#byPlace?.get(this.#placeOf(path)) ?? [];
      const wanted = new RegExp(pattern ?? '');
      return found.filter((one) => wanted.test(one));
    });
  }

  keyOf(found: readonly string[]): string {
    return sha256(`${this.#fixed}\n${found.join('\0')}`);
  }

  /** A folder above the repository stands for all of it. Some file systems ignore case. */
  #placeOf(path: string): string {
    return toGitPath(this.#root, path)
      .replace(/^(\.\.?\/?)*$|\/$/, '')
      .toLowerCase();
  }

  #index(): Map<string, string[]> {
    const byPlace = new Map([['', this.#paths]]);
    for (const path of this.#paths) {
      const place = this.#placeOf(path);
      for (let end = place.length; end > 0; end = place.lastIndexOf('/', end - 1))
        remember(byPlace, place.slice(0, end), () => []).push(path);
    }
    return byPlace;
  }
}
