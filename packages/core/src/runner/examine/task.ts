import { join } from 'node:path';
import type { Check, CheckResult, Finding } from '@sentiness/check-sdk';
import { plural } from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { type TrackedFinding, track } from '../../model/finding.js';
import { isOwnFile } from '../../services/config/config.js';
import type { Failure } from '../../services/registry/load-check.js';
import { errorText } from '../../services/registry/supervise.js';
import { callCheck, type KnownKeys } from '../../services/tools/call-check.js';
import type { TaskFiles } from '../plan/tasks.js';
import type { Found, TaskResult } from './examination.js';
import { type CheckRun, callOf, type Examiner, resultsKey } from './examiner.js';

/** A task's result, with what the check tells for the cache's sake. */
export type FreshResult = TaskResult & Pick<CheckResult, 'lookups' | 'keys'>;

/** Tracks what a check found in `folder`. */
export function trackIn(
  folder: string,
  { ruleKinds }: Check,
  findings: readonly Finding[],
): readonly TrackedFinding[] {
  return track(
    findings,
    (file) => readBytesIfPresent(join(folder, file))?.toString() ?? '',
    ruleKinds,
  );
}

function answerOf(
  { settings, planned }: CheckRun,
  result: CheckResult,
  cwd: string,
): Found | { readonly skipReason: string } | Failure {
  const { status, metrics, narrowedTo, incompleteReason, inputs, ran, coverage } = result;
  const reason = (text = 'It gave no reason.'): string => errorText(text);
  if (status === 'error') return { failure: reason(result.errorMessage) };
  if (status === 'skipped') return { skipReason: reason(result.skipReason) };
  if (status === 'violations' && result.findings.length === 0) {
    return { failure: 'The check reported violations but no findings. It should list them.' };
  }
  const findings = result.findings.filter(
    ({ location }) => !isOwnFile(settings.config, location.file),
  );
  return {
    findings: trackIn(cwd, planned.loaded.check, findings),
    metrics,
    narrowedTo,
    incompleteReason: incompleteReason && errorText(incompleteReason),
    inputs,
    ran,
    coverage,
  };
}

/** Runs one task on a snapshot that stands in `cwd`. */
export function runTask(
  examiner: Examiner,
  checkRun: CheckRun,
  { task, files }: TaskFiles,
  cwd: string,
  knownKeys?: KnownKeys,
): Promise<FreshResult> {
  const { project, cache, limit, shared } = examiner;
  const { id, check } = checkRun.planned.loaded;
  // Incremental state describes the working tree, and would be spoiled by any other.
  const stateFolder = cwd === project.root ? () => cache.stateFolder(id) : undefined;
  // Without the cache, or a policy that is known in full, nothing would tell that one is outdated.
  const hasWorker = examiner.hasWorkers && checkRun.cache.isEnabled && check.hasWorker;
  const workerKey = hasWorker ? resultsKey(examiner, checkRun, task) : undefined;
  const call = { ...callOf(checkRun), cwd, task, files, stateFolder, shared, knownKeys, workerKey };
  const where = [
    task.folder !== '.' && ` in ${task.folder}`,
    checkRun.briefing?.isBase && ' of the base',
  ];
  const label = `${id}: examine ${plural(files.length, 'file')}${where.filter(Boolean).join('')}`;
  return limit(() =>
    project.timing.measure(label, async () => {
      const answer = await callCheck(project, call, (ctx) => check.run(ctx));
      if ('failure' in answer) return answer;
      const { value, exitCodes } = answer;
      const { errorCode, details, lookups, keys } = value;
      return {
        ...answerOf(checkRun, value, cwd),
        freshFiles: files,
        errorCode,
        details,
        lookups,
        keys,
        exitCodes,
      };
    }),
  );
}

/** Only the whole answer to what was asked may be given again. */
export function isWhole(result: TaskResult): result is TaskResult & Found {
  return (
    'findings' in result && result.incompleteReason === undefined && result.narrowedTo === undefined
  );
}
