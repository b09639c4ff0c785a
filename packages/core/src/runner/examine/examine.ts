import { isDeepStrictEqual } from 'node:util';
import { CheckFailure, type Task } from '@sentiness/check-sdk';
import { allEnded, createLimiter } from '@sentiness/kit';
import type { ScopeRules } from '../../model/scopes.js';
import { sidesOf } from '../../project/sides.js';
import { projectFilesOf, type Snapshot } from '../../project/snapshot/snapshot.js';
import { isOwnFile } from '../../services/config/config.js';
import { takePolicy } from '../../services/policy/take-policy.js';
import { type Failure, requestedOf } from '../../services/registry/load-check.js';
import { type Requested, requestedIn } from '../../services/registry/requested.js';
import type { Briefing } from '../../services/tools/call-check.js';
import type { CheckPlan } from '../plan/plan.js';
import {
  narrowing,
  planTasks,
  type Selection,
  selectFiles,
  type TaskFiles,
  taskKey,
  withoutUninstalled,
} from '../plan/tasks.js';
import { examineByFile } from './by-file.js';
import { examineByInputs } from './by-inputs.js';
import {
  type BaseExamination,
  type BaseRequest,
  type Examination,
  type FinishedTask,
  failedExamination,
  joinTasks,
  type TaskResult,
} from './examination.js';
import {
  askScope,
  type CheckRun,
  checkRunOf,
  type Examiner,
  folderForTree,
  isPolicyTouched,
} from './examiner.js';
import { apartFromIgnored } from './ignored.js';
import { runTask } from './task.js';

// A task may be a compiler, and take a gigabyte.
const MAX_TASKS_AT_ONCE = 4;

/** A check whose scope is known, and whose tasks have their files. */
export type Prepared = {
  readonly checkRun: CheckRun;
  readonly rules: ScopeRules;
  readonly selection: Selection;
};

function select(
  { settings, sides, planned, briefing }: CheckRun,
  { runsCode }: ScopeRules,
  tasks: readonly Task[],
  narrowedTo: Selection['narrowedTo'],
): Selection {
  const accepts = (path: string): boolean =>
    !isOwnFile(settings.config, path) && (planned.loaded.check.accepts?.(path) ?? true);
  // A test that fails may be a generated file.
  const isRerun = briefing?.isBase && runsCode;
  const files = isRerun && narrowedTo ? [...narrowedTo] : sides.projectFiles;
  return selectFiles(tasks, files, narrowedTo, accepts);
}

export async function prepare(
  examiner: Examiner,
  checkPlan: CheckPlan,
  briefing?: Briefing,
  only?: ReadonlySet<string>,
): Promise<Prepared | Failure> {
  const { settings, sides, planned } = checkPlan;
  const checkRun = { ...(await checkRunOf(examiner, checkPlan)), briefing };
  const rules = await askScope(examiner, checkRun);
  if ('failure' in rules) return rules;
  const narrowedTo =
    only ?? narrowing(rules, settings, sides.change?.files ?? [], isPolicyTouched(checkRun));
  const { tasks, share } = planned;
  const left = share && tasks.filter((task) => !share.includes(task));
  const selection = { ...select(checkRun, rules, share ?? tasks, narrowedTo), left };
  return { checkRun, rules, selection };
}

async function examineTask(
  examiner: Examiner,
  { checkRun, rules, selection }: Prepared,
  work: TaskFiles,
): Promise<TaskResult> {
  const needsFiles = rules.narrowedIn.length > 0 || selection.narrowedTo !== undefined;
  if (needsFiles && work.files.length === 0) return { findings: [], isKept: true, exitCodes: [] };
  if (rules.isByFile) return examineByFile(examiner, checkRun, work);
  if (rules.runsOnBase && !rules.runsCode) return examineByInputs(examiner, checkRun, work);
  return runTask(examiner, checkRun, work, await folderForTree(examiner.project, checkRun));
}

/** Runs each task that the cache cannot answer for. */
export async function examine(examiner: Examiner, prepared: Prepared): Promise<Examination> {
  const { rules, selection } = prepared;
  // A test runner takes every core, and two suites may want one port or one database.
  const limit = createLimiter(rules.runsCode ? 1 : MAX_TASKS_AT_ONCE);
  const finish = async (work: TaskFiles): Promise<FinishedTask> => {
    const started = performance.now();
    const found = await examineTask(examiner, prepared, work);
    const result = await apartFromIgnored(examiner.project, prepared.checkRun, rules, found);
    return { ...work, result, durationMs: Math.round(performance.now() - started) };
  };
  const finished = await allEnded(selection.work.map((work) => limit(() => finish(work))));
  return joinTasks(rules, selection.narrowedTo, finished, selection.left);
}

/** The base may need a submodule that is gone for good. */
function unlessUnavailable(error: unknown): Examination {
  if (!(error instanceof CheckFailure)) throw error;
  return failedExamination({ failure: error.message });
}

/** Examines a parent's code, with the tool that today's code has. Scripts count as policy here. */
export async function examineBase(
  examiner: Examiner,
  { checkRun: today, rules }: Prepared,
  { parent, policy, paths, share }: BaseRequest,
): Promise<BaseExamination> {
  const { project } = examiner;
  const { settings, planned } = today;
  const runOn = (snapshot: Snapshot, requested: Requested): Promise<CheckRun> =>
    checkRunOf(examiner, {
      settings,
      planned: { ...planned, loaded: { ...planned.loaded, requested } },
      sides: sidesOf(project, snapshot),
    });
  const ownRequest = await requestedOf(project, parent.snapshot, planned.loaded);
  const todaysRequest = requestedIn(planned.loaded.requested, projectFilesOf(parent.snapshot));
  const own = await runOn(parent.snapshot, 'failure' in ownRequest ? todaysRequest : ownRequest);
  const donor = { snapshot: today.sides.subject, policy: today.policy };
  const overlay =
    policy === 'today'
      ? await takePolicy(project, { snapshot: parent.snapshot, policy: own.policy }, donor)
      : undefined;
  const isBorrowing =
    overlay !== undefined &&
    (overlay.differences.length > 0 ||
      !isDeepStrictEqual(own.planned.loaded.requested.tasks, todaysRequest.tasks));
  const checkRun = {
    ...(isBorrowing ? await runOn(overlay.snapshot, todaysRequest) : own),
    briefing: { isBase: true },
  };

  const { loaded } = checkRun.planned;
  const tasks = await planTasks(project, settings, checkRun.sides, loaded);
  const isAskedFor = (task: Task): boolean => share?.map(taskKey).includes(taskKey(task)) ?? true;
  const { findings, failure, incompleteReason } =
    'failure' in tasks
      ? failedExamination(tasks)
      : await examine(examiner, {
          checkRun,
          rules,
          selection: select(
            checkRun,
            rules,
            (await withoutUninstalled(project, today.sides, loaded, tasks)).filter(isAskedFor),
            paths,
          ),
        }).catch(unlessUnavailable);
  return {
    parent,
    policy,
    findings,
    failure,
    incompleteReason,
    borrowed: isBorrowing ? overlay.replaced : undefined,
  };
}
