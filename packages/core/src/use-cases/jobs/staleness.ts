import { join } from 'node:path';
import { hasErrorCode, remember } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import type { Project } from '../../project/project.js';
import { subjectOf } from '../../project/sides.js';
import { hashOf } from '../../project/snapshot/snapshot.js';
import type { Job, Work } from './schema.js';
import { requestFor } from './work.js';

type Judged = Pick<Job, 'work' | 'treeHash' | 'changedDuringRun'>;

/** Without git nothing ignores a pending file outside our own folder, so it is left out here. */
export async function treeHashFor(
  project: Project,
  work: Work,
  pendingPath: string,
): Promise<string> {
  const subject = await subjectOf(project, requestFor(work));
  const paths = [...subject.keys()].filter((path) => path !== pendingPath);
  return hashOf(subject, paths);
}

/** Tells whether a result no longer speaks for the code as `project` has it. */
export function staleTest(
  project: Project,
  pendingPath: string,
): (judged: Judged) => Promise<boolean> {
  const hashes = new Map<boolean, Promise<string>>();
  return async ({ work, treeHash, changedDuringRun }) => {
    if (changedDuringRun) return true;
    try {
      const now = remember(hashes, work.isStaged, () => treeHashFor(project, work, pendingPath));
      return treeHash !== (await now);
    } catch (error) {
      // No job can have judged an index with a conflict in it.
      if (hasErrorCode(error, 'INDEX_UNMERGED')) return true;
      throw error;
    }
  };
}

/** An edit that was undone leaves the hash as it was, though a tool may have read it. */
export function wasWrittenSinceOpened(
  { root, workingTree, openedAt }: Project,
  pendingPath: string,
): boolean {
  return [...workingTree.keys()].some((path) => {
    const stats = path === pendingPath ? undefined : lstatIfPresent(join(root, path));
    const writtenAt = stats?.isFile() ? Math.floor(stats.mtimeMs) : 0;
    return writtenAt > openedAt && writtenAt <= Date.now();
  });
}
