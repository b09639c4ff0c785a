import type { CheckResult, Task, TestCoverage } from '@sentiness/check-sdk';
import { filesOfTask } from '@sentiness/kit/tasks';
import { joinDetails, joinFindings, type TrackedFinding } from '../../model/finding.js';
import type { TaskReport } from '../../model/report.js';
import { rulesOf, type ScopeRules } from '../../model/scopes.js';
import type { Parent } from '../../project/sides.js';
import type { Failure } from '../../services/registry/load-check.js';
import type { Selection, TaskFiles } from '../plan/tasks.js';

/** A git-ignored file that a task read, or may have. */
type Generated = { readonly path: string; readonly isRead: boolean };

export type Found = Pick<
  CheckResult,
  'metrics' | 'narrowedTo' | 'incompleteReason' | 'inputs' | 'ran' | 'coverage'
> & {
  readonly findings: readonly TrackedFinding[];
  readonly generated?: Generated | undefined;
  /** The files that a tool was started on. The cache answered for the rest. */
  readonly freshFiles?: readonly string[];
  /** True if the cache now holds all of it, file by file. */
  readonly isKept?: boolean;
};

/** What one task found in a snapshot. */
export type TaskResult = (Found | { readonly skipReason: string } | Failure) &
  Pick<CheckResult, 'errorCode' | 'details'> & { readonly exitCodes: readonly number[] };

export type FinishedTask = TaskFiles & {
  readonly result: TaskResult;
  readonly durationMs: number;
};

/** How an examination went, for the report. */
type Account = Pick<CheckResult, 'metrics' | 'details'> & {
  readonly exitCodes: readonly number[];
  readonly tasks: readonly TaskReport[];
  readonly files?: { readonly examined: number; readonly cached: number } | undefined;
};

/** All that a check's tasks found in a snapshot, before anything is called old or new. */
export type Examination = Pick<
  CheckResult,
  'errorCode' | 'skipReason' | 'incompleteReason' | 'ran'
> & {
  readonly failure?: string | undefined;
  readonly rules: ScopeRules;
  readonly findings: readonly TrackedFinding[];
  /** The paths that it was given, or those that it chose itself, if that is not all of them. */
  readonly narrowedTo?: ReadonlySet<string> | undefined;
  readonly hasNarrowedItself?: boolean;
  readonly generated?: Generated | undefined;
  readonly isKept?: boolean;
  readonly coverage?: readonly TestCoverage[];
  /** Why tasks failed or left their work incomplete, by their folder. */
  readonly faults?: ReadonlyMap<string, string>;
  /** Set if a shard examined only its own tasks. */
  readonly share?: Share | undefined;
  readonly account: Account;
};

/** Which parent to examine, and under whose policy. */
export type BaseRequest = {
  readonly parent: Pick<Parent, 'snapshot' | 'touched'>;
  readonly policy: 'today' | 'own';
  /** The paths that are needed, if not all are. */
  readonly paths: ReadonlySet<string> | undefined;
  /** The tasks that are needed, if not all are. */
  readonly share?: readonly Task[] | undefined;
};

type Share = {
  /** Those of the files that this shard examines, and no other does. */
  aloneIn(files: readonly string[]): readonly string[];
};

export type BaseExamination = Pick<BaseRequest, 'parent' | 'policy'> &
  Pick<Examination, 'findings' | 'failure' | 'incompleteReason'> & {
    /** The files that it took from today. `undefined` if it was examined under its own policy. */
    readonly borrowed?: ReadonlySet<string> | undefined;
  };

export function failedExamination({ failure, errorCode }: Failure): Examination {
  return {
    rules: rulesOf(undefined),
    findings: [],
    failure,
    errorCode,
    account: { exitCodes: [], tasks: [] },
  };
}

function shareOf(rules: ScopeRules, own: readonly Task[], left: readonly Task[]): Share {
  return {
    aloneIn(files) {
      // A tool that picks its files may read any.
      if (rules.narrowedIn.length === 0) return [];
      const filesOf = (tasks: readonly Task[]): ReadonlySet<string> =>
        new Set(tasks.flatMap((task) => filesOfTask(task, files)));
      const [mine, theirs] = [filesOf(own), filesOf(left)];
      return files.filter((file) => mine.has(file) && !theirs.has(file));
    },
  };
}

/** Without the variables, which may be secrets. */
function taskReport({
  task: { env: _, before: _before, ...task },
  result,
  durationMs,
}: FinishedTask): TaskReport {
  if ('failure' in result) return { ...task, status: 'error', durationMs };
  if ('skipReason' in result) return { ...task, status: 'skipped', durationMs };
  return { ...task, status: result.freshFiles ? 'examined' : 'cached', durationMs };
}

function accountOf(
  rules: ScopeRules,
  finished: readonly FinishedTask[],
  found: readonly Found[],
  hasOneTask: boolean,
): Account {
  const results = finished.map(({ result }) => result);
  const countOf = (lists: readonly (readonly string[])[]): number =>
    lists.length === 1 ? (lists[0]?.length ?? 0) : new Set(lists.flat()).size;
  const examined = countOf(finished.map(({ files }) => files));
  const cached = examined - countOf(found.map(({ freshFiles = [] }) => freshFiles));
  return {
    exitCodes: results.flatMap(({ exitCodes }) => exitCodes),
    tasks: finished.map(taskReport),
    files:
      rules.runsOnBase && !rules.runsCode && found.length > 0 ? { examined, cached } : undefined,
    // One task's figures say nothing of the whole project.
    metrics: hasOneTask ? found[0]?.metrics : undefined,
    details: results.map(({ details }) => details).reduce(joinDetails, undefined),
  };
}

function faultOf({ task, result }: FinishedTask): readonly (readonly [string, string])[] {
  if ('failure' in result) return [[task.folder, result.failure]];
  return 'findings' in result && result.incompleteReason
    ? [[task.folder, result.incompleteReason]]
    : [];
}

/** One task that cannot judge fails the check, which is skipped only if every task is. */
export function joinTasks(
  rules: ScopeRules,
  narrowedTo: Selection['narrowedTo'],
  finished: readonly FinishedTask[],
  left?: Selection['left'],
): Examination {
  const hasOneTask = finished.length === 1 && left === undefined;
  const results = finished.map(({ result }) => result);
  const found = results.filter((result) => 'findings' in result);
  const failures = finished.flatMap(({ task, result }) => {
    if (!('failure' in result)) return [];
    return hasOneTask ? result.failure : `In ${task.folder}: ${result.failure}`;
  });
  const all = joinFindings(found.map(({ findings }) => findings));
  const skipped = results.filter((result) => 'skipReason' in result);
  const hasNarrowedItself = found.some((one) => one.narrowedTo);
  const seen = ({ files, result }: FinishedTask): readonly string[] =>
    ('narrowedTo' in result && result.narrowedTo) || files;
  return {
    rules,
    failure: failures[0],
    errorCode: results.find(({ errorCode }) => errorCode)?.errorCode,
    skipReason: skipped.length === results.length ? skipped[0]?.skipReason : undefined,
    incompleteReason: found.find((one) => one.incompleteReason)?.incompleteReason,
    findings: rules.isRepeatable ? all : all.map((one) => ({ ...one, isAlwaysNew: true })),
    narrowedTo: hasNarrowedItself ? new Set(finished.flatMap(seen)) : narrowedTo,
    hasNarrowedItself,
    generated: found.find(({ generated }) => generated)?.generated,
    isKept: results.every((result) => 'isKept' in result && result.isKept),
    ran: found.some(({ ran }) => ran) ? found.flatMap(({ ran = [] }) => ran) : undefined,
    coverage: found.flatMap(({ coverage }) => coverage ?? []),
    faults: new Map(finished.flatMap(faultOf)),
    share:
      left &&
      shareOf(
        rules,
        finished.map(({ task }) => task),
        left,
      ),
    account: accountOf(rules, finished, found, hasOneTask),
  };
}
