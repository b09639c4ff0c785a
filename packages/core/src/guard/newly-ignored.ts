import { type Checkout, type FileEntry, readFrom, type Snapshot } from '../snapshot/snapshot.js';
import { walk } from '../snapshot/walk.js';
import { entryOnDisk } from '../snapshot/working-tree.js';

// Ignoring a tool's output is housekeeping, not hiding.
const OUTPUT_FOLDER =
  /(^|\/)(\.[^/]+|dist|build|out|coverage|target|storybook-static|playwright-report|test-results)\//;

/** The files on disk that today's `.gitignore` files exclude, and the base's would not. */
export async function newlyIgnoredFiles(checkout: Checkout, base: Snapshot): Promise<Snapshot> {
  const { root, workingTree } = checkout;
  // Both walks leave out the ignore files that git itself does not see, such as a tool's own.
  const walkUnder = (snapshot: Snapshot): Promise<readonly string[]> =>
    walk(root, (path) => readFrom(checkout, snapshot, path));
  const visible = new Set(await walkUnder(workingTree));
  const files = new Map<string, FileEntry>();
  for (const path of await walkUnder(base)) {
    if (visible.has(path) || workingTree.has(path) || OUTPUT_FOLDER.test(path)) continue;
    const entry = entryOnDisk(checkout, path);
    if (entry !== undefined) files.set(path, entry);
  }
  return files;
}
