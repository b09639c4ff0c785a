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

  /** The project root itself if that is what stands there, else a copy that runs share. */
  async whole(snapshot: Snapshot): Promise<string> {
    const { workingTree, root } = this.#checkout;
    if (changesBetween(workingTree, snapshot).length === 0) return root;
    return remember(this.#wholeTrees, hashOf(snapshot), () => this.#layOut(snapshot, 'whole'));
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
    return paths.every((path) => hasSameContent(snapshot, this.#checkout.workingTree, path));
  }

  #layOut(snapshot: Snapshot, extent: Extent): Promise<string> {
    return this.#timing.measure(`lay out ${snapshot.size} files`, async () => {
      const { layOut } = await import('./layout.js');
      return layOut(this.#checkout, snapshot, { home: this.#temporary.make(), extent });
    });
  }
}
