import { groupBy } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';
import { contentKey } from '../../project/snapshot/snapshot.js';
import { wasReadAsItIs } from '../../services/cache/disk.js';
import type { TaskFiles } from '../plan/tasks.js';
import type { TaskResult } from './examination.js';
import {
  type CheckRun,
  type Examiner,
  folderForFiles,
  policyPaths,
  resultsKey,
} from './examiner.js';
import { isWhole, runTask } from './task.js';

/** Examines a `file` check's task, running its tool only on content that it has not seen. */
export async function examineByFile(
  examiner: Examiner,
  checkRun: CheckRun,
  { task, files }: TaskFiles,
): Promise<TaskResult> {
  const { project } = examiner;
  const { cache } = checkRun;
  const { subject } = checkRun.sides;
  const key = resultsKey(examiner, checkRun, task);
  const idOf = (path: string): string => contentKey(project, subject, path) ?? '';
  const known: TrackedFinding[] = [];
  const unseen = files.filter((path) => {
    const findings = cache.findingsOf(key, path, idOf(path));
    for (const finding of findings ?? []) known.push(finding);
    return findings === undefined;
  });
  if (unseen.length === 0) return { findings: known, isKept: true, exitCodes: [] };

  const cwd = await folderForFiles(examiner, checkRun, unseen);
  const result = await runTask(examiner, checkRun, { task, files: unseen }, cwd);
  if (!('findings' in result)) return result;

  const byFile = groupBy(result.findings, ({ location }) => location.file);
  const asked = new Set(unseen);
  const isAsRead = wasReadAsItIs(project, cwd);
  const isKeepable =
    isWhole(result) &&
    // A finding elsewhere, in a config for instance, would be lost on the next run.
    [...byFile.keys()].every((path) => asked.has(path)) &&
    policyPaths(checkRun).every(isAsRead);
  const kept = isKeepable ? unseen.filter(isAsRead) : [];
  for (const path of kept) cache.keepFindings(key, path, idOf(path), byFile.get(path) ?? []);

  return {
    ...result,
    findings: [...known.filter(({ location }) => !byFile.has(location.file)), ...result.findings],
    isKept: kept.length === unseen.length,
    // Figures of the files that happened not to be cached would say nothing.
    metrics: unseen.length < files.length ? undefined : result.metrics,
  };
}
