import type { Change, ChangedFile, FileSystem, Inspection } from '@sentiness/check-sdk';
import { isLockfile, parseDeclarations, parseLockfile } from '@sentiness/kit/lockfiles';
import { directChanges } from './direct.js';
import { directProblem, notComparedProblem, transitiveProblem } from './problems.js';
import { readRevisions } from './revisions.js';
import { type TransitiveChange, transitiveChanges } from './transitive.js';

function count(
  changes: readonly TransitiveChange[],
  kind: 'added' | 'removed' | 'updated',
): number {
  return changes.reduce((sum, change) => sum + change[kind].length, 0);
}

/** Compares the two sides of the changed manifests, catalogs and lockfiles. */
export async function compareDependencies(
  fs: FileSystem,
  change: Change,
  files: readonly ChangedFile[],
): Promise<Inspection> {
  const changedManifests = files.filter(({ path }) => !isLockfile(path));
  const changedLockfiles = files.filter(({ path }) => isLockfile(path));
  const manifests = await readRevisions(fs, change, changedManifests, parseDeclarations);
  const lockfiles = await readRevisions(fs, change, changedLockfiles, parseLockfile);

  const direct = directChanges(manifests.revisions);
  const transitive = transitiveChanges(lockfiles.revisions, direct);

  return {
    problems: [
      ...direct.map(directProblem),
      ...transitive.map(transitiveProblem),
      ...[...manifests.unread, ...lockfiles.unread].map(notComparedProblem),
    ],
    metrics: {
      transitiveDiffAvailable: lockfiles.revisions.length > 0 && lockfiles.unread.length === 0,
      transitiveAdded: count(transitive, 'added'),
      transitiveRemoved: count(transitive, 'removed'),
      transitiveUpdated: count(transitive, 'updated'),
    },
  };
}
