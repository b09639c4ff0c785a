// What git-ignored files have to do with a task's findings.
import { isUnder, plural } from '@sentiness/kit';
import type { ScopeRules } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import { ignoredPaths } from '../../project/snapshot/ignored.js';
import type { TaskResult } from './examination.js';
import type { CheckRun } from './examiner.js';

const NOT_GENERATED_CODE = /(^|\/)(\.(env|DS_Store|idea|vscode|claude|husky)|coverage)\b|\.log$/;

/**
 * A finding in an ignored file is not the change's: that file is stale, or another checkout's. One
 * that a task may have read is noted, since the base borrows it and so cannot vouch for what it causes.
 */
export async function apartFromIgnored(
  project: Project,
  { planned, sides }: CheckRun,
  { runsOnBase, runsCode, isByFile }: ScopeRules,
  result: TaskResult,
): Promise<TaskResult> {
  if (!runsOnBase || runsCode || isByFile || !('findings' in result)) return result;
  if (result.findings.length === 0) return result;
  const ignored = await ignoredPaths(project);
  const isIgnored = (path: string): boolean =>
    !sides.subject.has(path) && ignored.some((place) => isUnder(place, path));
  const path = result.inputs
    ? result.inputs.find(isIgnored)
    : ignored.find((one) => !NOT_GENERATED_CODE.test(one));
  const generated = path === undefined ? undefined : { path, isRead: result.inputs !== undefined };
  const files = result.findings.map(({ location }) => location.file).filter(isIgnored);
  // What a command builds, it may well mean to judge.
  if (files.length === 0 || planned.loaded.check.mayWrite) return { ...result, generated };
  const note = `${planned.id} has ${plural(files.length, 'finding')} in git-ignored files, such as ${files[0]}, which are not counted. If those are generated, generate them again.`;
  const notes = [result.details?.notes ?? [], note].flat();
  return {
    ...result,
    generated,
    findings: result.findings.filter(({ location }) => !isIgnored(location.file)),
    details: { ...result.details, notes },
  };
}
