import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readPolicy } from '../policy/policy.js';
import { hashOf, type Snapshot } from '../snapshot/snapshot.js';
import type { Workspace } from '../workspace.js';

/** The default export of one of the project's own modules, as a snapshot has it. */
export async function importFromSnapshot(
  workspace: Workspace,
  snapshot: Snapshot,
  path: string,
): Promise<unknown> {
  const sources = [
    ...(await readPolicy(workspace, snapshot, { module: `./${path}` })).files.keys(),
  ];
  const { layouts, root } = workspace;
  const folder = layouts.standsInPlace(snapshot, sources) ? root : await layouts.whole(snapshot);
  // Node never forgets a module, so a long-lived process needs a new URL for new content.
  const version = hashOf(snapshot, sources).slice(0, 12);
  // A chunk of its own, since one that calls `import()` gets no code cache.
  const { importDefault } = await import('./import-default.js');
  return importDefault(`${pathToFileURL(join(folder, path)).href}?v=${version}`);
}
