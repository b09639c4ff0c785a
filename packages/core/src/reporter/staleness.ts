import { resolve } from 'node:path';
import { hasErrorCode, projectPath } from '@sentiness/check-sdk';
import { indexSnapshot } from '../snapshot/committed.js';
import { hashOf } from '../snapshot/snapshot.js';
import type { Workspace } from '../workspace.js';
import type { Report } from './schema.js';

const STALE_NOTE =
  'The code has changed since this run. Run `sentiness check` to judge it as it is.';

/** An index with a conflict has no hash, and is not the one that was judged. */
async function indexHash(workspace: Workspace): Promise<string | undefined> {
  try {
    return workspace.repository && hashOf(await indexSnapshot(workspace, workspace.repository));
  } catch (error) {
    if (hasErrorCode(error, 'INDEX_UNMERGED')) return undefined;
    throw error;
  }
}

async function isStale(
  workspace: Workspace,
  { evidence }: Report,
  reportFiles: readonly string[],
): Promise<boolean> {
  const { repository, workingTree, root, host } = workspace;
  if (evidence.subject === 'commit') return evidence.commit !== repository?.head;
  if (evidence.subject === 'index') return (await indexHash(workspace)) !== evidence.treeHash;
  const own = new Set(reportFiles.map((file) => projectPath(root, resolve(host.cwd, file))));
  const code = [...workingTree.keys()].filter((path) => !own.has(path));
  return ![hashOf(workingTree), hashOf(workingTree, code)].includes(evidence.treeHash);
}

/**
 * Says whether the code here differs from what the run judged. `reportFiles` are written after the
 * code is read, so their arrival in the working tree is no change.
 */
export async function withStaleness(
  workspace: Workspace,
  report: Report,
  reportFiles: readonly string[],
): Promise<Report> {
  const stale = await isStale(workspace, report, reportFiles);
  return { ...report, stale, notes: stale ? [STALE_NOTE, ...report.notes] : report.notes };
}

/** Takes back what an earlier `report` said about the code of its own day. */
export function withoutStaleness({ stale: _, ...report }: Report): Report {
  return { ...report, notes: report.notes.filter((note) => note !== STALE_NOTE) };
}
