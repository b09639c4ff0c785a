// Caching by file, for a check that can name all else that each file's findings depend on.
import { groupBy, once } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';
import { contentKey } from '../../project/snapshot/snapshot.js';
import { wasReadAsItIs } from '../../services/cache/disk.js';
import type { TaskFiles } from '../plan/tasks.js';
import { type CheckRun, type Examiner, policyPaths, resultsKey } from './examiner.js';
import { type FreshResult, isWhole, runTask } from './task.js';

/** Runs a task, and fills in the findings of the files that it passed over, their keys being known. */
export async function runWithKeys(
  examiner: Examiner,
  checkRun: CheckRun,
  work: TaskFiles,
  cwd: string,
): Promise<FreshResult> {
  const { project } = examiner;
  const { cache, sides } = checkRun;
  const name = `${resultsKey(examiner, checkRun, work.task)}-keyed`;
  const idOf = (path: string, key = ''): string =>
    `${contentKey(project, sides.subject, path)} ${key}`;
  const keysOf = (path: string): readonly string[] => {
    const start = idOf(path);
    return cache
      .idsOf(name, path)
      .flatMap((id) => (id.startsWith(start) ? id.slice(start.length) : []));
  };
  const knownKeys = once(() => new Map(work.files.map((path) => [path, keysOf(path)])));
  const result = await runTask(
    examiner,
    checkRun,
    work,
    cwd,
    cache.isEnabled ? knownKeys : undefined,
  );
  const { keys } = result;
  if (keys === undefined || !('findings' in result)) return result;

  const byFile = groupBy(result.findings, ({ location }) => location.file);
  const isAsRead = wasReadAsItIs(project, cwd);
  const isKeepable = isWhole(result) && policyPaths(checkRun).every(isAsRead);
  const freshFiles = work.files.filter((path) => {
    const key = keys.get(path);
    if (key === undefined) return true;
    const known: readonly TrackedFinding[] | undefined = cache.findingsOf(
      name,
      path,
      idOf(path, key),
    );
    if (known) byFile.set(path, [...known]);
    else if (isKeepable && isAsRead(path))
      cache.keepFindings(name, path, idOf(path, key), byFile.get(path) ?? []);
    return known === undefined;
  });
  // In the order of a run that examined them all.
  const paths = new Set([...work.files, ...byFile.keys()]);
  return { ...result, freshFiles, findings: [...paths].flatMap((path) => byFile.get(path) ?? []) };
}
