import { remember } from '@sentiness/kit';
import type { TemporaryFolders } from '../../system/temporary.js';
import type { Timing } from '../../system/timing.js';
import type { Extent } from './mirror-packages.js';
import {
  type Checkout,
  changesBetween,
  type FileEntry,
  hashOf,
  hasSameContent,
  type Snapshot,
} from './snapshot.js';

/** Gives tools a folder in which a snapshot stands. The user's tree and index are never written. */
export class Layouts {
  readonly #checkout: Checkout;
  readonly #temporary: TemporaryFolders;
  readonly #timing: Timing;
  readonly #wholeTrees = new Map<string, Promise<string>>();

  constructor(checkout: Checkout, temporary: TemporaryFolders, timing: Timing) {
    this.#checkout = checkout;
    this.#temporary = temporary;
    this.#timing = timing;
  }

  /** The project root itself if that is what stands there, else a copy. */
  async whole(snapshot: Snapshot, extent?: Extent): Promise<string> {
    const { workingTree, root } = this.#checkout;
    const isInPlace = !snapshot.withheld && changesBetween(workingTree, snapshot).length === 0;
    return isInPlace ? root : this.copy(snapshot, extent);
  }

  /** A whole copy that runs share. */
  copy(snapshot: Snapshot, extent: Extent = 'whole'): Promise<string> {
    const key = [extent, hashOf(snapshot), snapshot.withheld].join();
    return remember(this.#wholeTrees, key, () => this.#layOut(snapshot, extent));
  }

  /** A whole copy to write in. Nothing else reads it, and no link leads from it into the user's tree. */
  own(snapshot: Snapshot): Promise<string> {
    return this.#layOut(snapshot, 'own');
  }

  /** A copy that holds only `paths`, and so costs as little as they are few. */
  part(snapshot: Snapshot, paths: readonly string[]): Promise<string> {
    const part = new Map<string, FileEntry>();
    for (const path of paths) {
      const entry = snapshot.get(path);
      if (entry !== undefined) part.set(path, entry);
    }
    return this.#layOut(part, 'part');
  }

  /** Whether the working tree has `paths` as the snapshot has them, or lacks them as it does. */
  standsInPlace(snapshot: Snapshot, paths: readonly string[]): boolean {
    const { workingTree } = this.#checkout;
    return !snapshot.withheld && paths.every((path) => hasSameContent(snapshot, workingTree, path));
  }

  #layOut(snapshot: Snapshot, extent: Extent): Promise<string> {
    return this.#timing.measure(`lay out ${snapshot.size} files`, async () => {
      const { layOut } = await import('./layout.js');
      return layOut(this.#checkout, snapshot, { home: this.#temporary.make(), extent });
    });
  }
}
