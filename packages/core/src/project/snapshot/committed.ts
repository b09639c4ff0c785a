import { isLocalState } from '../../model/own-paths.js';
import { SentinessError } from '../../system/errors.js';
import { isMisnamed } from './names.js';
import type { Repository } from './repository.js';
import { fromGitPath } from './root.js';
import type { Checkout, FileEntry, Snapshot } from './snapshot.js';

// Records that start with `<mode> <id>` and end with a tab and the path.
function parseListing(project: Checkout, records: readonly string[], idStart: number): Snapshot {
  const files = new Map<string, FileEntry>();
  const idLength = project.repository?.hashName === 'sha256' ? 64 : 40;
  for (const record of records) {
    const tab = record.indexOf('\t');
    const path = fromGitPath(project, record.slice(tab + 1));
    const id = record.slice(tab - idStart - idLength, tab - idStart);
    if (isLocalState(path)) continue;
    const entry: FileEntry = { id, mode: record.slice(0, 6), source: 'git' };
    const isAbsent = project.workingTree.get(path)?.isAbsent ?? isMisnamed(path);
    files.set(path, isAbsent ? { ...entry, isAbsent } : entry);
  }
  return files;
}

export function treeQuery(commit: string): readonly string[] {
  return ['ls-tree', '-r', '-z', commit];
}

export async function commitSnapshot(
  project: Checkout,
  { git }: Repository,
  commit: string,
): Promise<Snapshot> {
  return parseListing(project, await git.records(treeQuery(commit)), 0);
}

/** What a commit would hold now. */
export async function indexSnapshot(project: Checkout, { git }: Repository): Promise<Snapshot> {
  const [records, intended] = await Promise.all([
    git.records(['ls-files', '--stage', '-z']),
    // `git add -N` lists a file as empty, yet a commit leaves it out.
    git.records(['diff-files', '--name-only', '--diff-filter=A', '-z']),
  ]);
  const unmerged = records.find((record) => record[record.indexOf('\t') - 1] !== '0');
  if (unmerged !== undefined) {
    const path = unmerged.slice(unmerged.indexOf('\t') + 1);
    const message = `${path} has a merge conflict. Settle it and \`git add\` it, then check again.`;
    throw new SentinessError('INDEX_UNMERGED', message);
  }
  const left = new Set(intended);
  const staged = records.filter((record) => !left.has(record.slice(record.indexOf('\t') + 1)));
  return parseListing(project, staged, ' 0'.length);
}
