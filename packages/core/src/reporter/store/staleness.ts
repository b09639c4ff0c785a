import { resolve } from 'node:path';
import { hasErrorCode, projectPath } from '@sentiness/kit';
import type { Report } from '../../model/report.js';
import type { Project } from '../../project/project.js';
import { indexSnapshot } from '../../project/snapshot/committed.js';
import { hashOf } from '../../project/snapshot/snapshot.js';

const STALE_NOTE =
  'The code has changed since this run. Run `sentiness check` to judge it as it is.';

/** An index with a conflict has no hash, and is not the one that was judged. */
async function indexHash(project: Project): Promise<string | undefined> {
  try {
    return project.repository && hashOf(await indexSnapshot(project, project.repository));
  } catch (error) {
    if (hasErrorCode(error, 'INDEX_UNMERGED')) return undefined;
    throw error;
  }
}

async function isStale(
  project: Project,
  { evidence }: Report,
  reportFiles: readonly string[],
): Promise<boolean> {
  const { repository, workingTree, root, host } = project;
  if (evidence.subject === 'commit') return evidence.commit !== repository?.head;
  if (evidence.subject === 'index') return (await indexHash(project)) !== evidence.treeHash;
  const own = new Set(reportFiles.map((file) => projectPath(root, resolve(host.cwd, file))));
  const code = [...workingTree.keys()].filter((path) => !own.has(path));
  return ![hashOf(workingTree), hashOf(workingTree, code)].includes(evidence.treeHash);
}

/**
 * Says whether the code here differs from what the run judged. `reportFiles` are written after the
 * code is read, so their arrival in the working tree is no change.
 */
export async function withStaleness(
  project: Project,
  report: Report,
  reportFiles: readonly string[],
): Promise<Report> {
  const stale = await isStale(project, report, reportFiles);
  return { ...report, stale, notes: stale ? [STALE_NOTE, ...report.notes] : report.notes };
}

/** Takes back what an earlier `report` said about the code of its own day. */
export function withoutStaleness({ stale: _, ...report }: Report): Report {
  return { ...report, notes: report.notes.filter((note) => note !== STALE_NOTE) };
}
