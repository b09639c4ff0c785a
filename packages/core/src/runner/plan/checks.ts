import type { Category, Task, Tier } from '@sentiness/check-sdk';
import { rulesOf } from '../../model/scopes.js';
import { includesTier } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import type { Config } from '../../services/config/config.js';
import {
  type Failure,
  type LoadedCheck,
  type LoadedChecks,
  loadCheck,
} from '../../services/registry/load-check.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import { SentinessError, suggest } from '../../system/errors.js';
import { isCalledBy } from '../../system/host.js';
import type { RunRequest } from './request.js';
import { absentFiles, planTasks, WHOLE_PROJECT, withoutUninstalled } from './tasks.js';

type Decision = {
  readonly id: string;
  readonly category: Category;
  readonly tier: Tier;
  readonly reason: string;
  readonly errorCode?: string | undefined;
};

/** A check with work to do, in this run or in one of a later tier. */
export type ReadyCheck = Decision & {
  readonly action: 'run' | 'defer';
  readonly loaded: LoadedCheck;
  readonly tasks: readonly Task[];
  /** Those of the tasks that this shard examines, if that is not all of them. */
  readonly share?: readonly Task[] | undefined;
  /** Known once its tool has been looked for. */
  readonly toolVersion?: string | undefined;
};

/** `omit` is for a check that is left to another run. */
export type IdleCheck = Decision & { readonly action: 'skip' | 'fail' | 'omit' };

export type PlannedCheck = ReadyCheck | IdleCheck;

export function isDue({ action }: PlannedCheck): boolean {
  return action !== 'defer' && action !== 'omit';
}

export function readsCoverage(loaded: LoadedCheck | Failure): boolean {
  return 'check' in loaded && loaded.check.readsCoverage?.(loaded.entry) === true;
}

/** A suite, or a check that names neither its tool nor its scope, as a project's own command. */
export function mayRunTests({ check: { scope, tool } }: LoadedCheck): boolean {
  return rulesOf(scope).runsCode || (tool === undefined && typeof scope !== 'string');
}

export async function loadChecks(
  project: Project,
  snapshot: Snapshot,
  config: Config,
  request: RunRequest,
): Promise<LoadedChecks> {
  const ids = [...config.checks.keys()];
  const unknown = request.checks?.find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    const message = `--checks names "${unknown}", which is not enabled. ${suggest(unknown, ids)}`;
    throw new SentinessError('USAGE', message);
  }
  const load = async (id: string): Promise<[string, LoadedCheck | Failure]> => [
    id,
    await loadCheck(project, snapshot, config, id),
  ];
  return new Map(await Promise.all(ids.map(load)));
}

/** A check that cannot run fails the run, even in a later tier, unless it is optional. */
export function unavailable(
  { id, category, tier }: Omit<Decision, 'reason'>,
  config: Config,
  { failure, errorCode }: Failure,
): IdleCheck {
  const action = config.checks.get(id)?.required === false ? 'skip' : 'fail';
  return { id, category, tier, action, reason: failure, errorCode };
}

/** What becomes of one enabled check. */
export function decide(
  { config, tier }: Pick<RunSettings, 'config' | 'tier'>,
  { checks, isSurvey }: RunRequest,
  id: string,
  loaded: LoadedCheck | Failure,
): IdleCheck | Omit<ReadyCheck, 'tasks'> {
  const known: Omit<Decision, 'reason'> =
    'check' in loaded
      ? { id, category: loaded.check.category, tier: loaded.tier }
      : { id, category: 'platform', tier: config.checks.get(id)?.tier ?? 'fast' };
  if (checks?.includes(id) === false)
    return { ...known, action: 'omit', reason: '--checks does not name it.' };
  if ('failure' in loaded) return unavailable(known, config, loaded);
  if (isSurvey && !rulesOf(loaded.check.scope).isRepeatable) {
    return { ...known, action: 'omit', reason: 'What it finds is an opinion, and no debt.' };
  }
  const action = includesTier(tier, loaded.tier) ? 'run' : 'defer';
  return {
    ...known,
    action,
    reason: `It is in the ${loaded.tier} tier, and this run is ${tier}.`,
    loaded,
  };
}

function whyNoTasks({ subject }: Sides, { entry, requested }: LoadedCheck): string {
  if (requested.tasks?.length !== 0 && absentFiles(subject).length > 0)
    return 'Its config, or all that it examines, lies outside the sparse checkout.';
  return entry.scripts
    ? 'The option "scripts" leaves it nothing to run.'
    : 'The scripts that run its tool ignore its failure.';
}

export async function planCheck(
  project: Project,
  {
    settings,
    sides,
    request,
  }: { readonly settings: RunSettings; readonly sides: Sides; readonly request: RunRequest },
  id: string,
  loaded: LoadedCheck | Failure,
): Promise<PlannedCheck> {
  const decided = decide(settings, request, id, loaded);
  if (!('loaded' in decided)) return decided;
  // An opinion has a guard of its own against this, as each call may cost money.
  const { isRepeatable } = rulesOf(decided.loaded.check.scope);
  if (isRepeatable && decided.action === 'run' && isCalledBy(project.host.env, id, project.root)) {
    const failure = `${id} starts Sentiness, which would never end. Leave that out of its command.`;
    return unavailable(decided, settings.config, { failure });
  }
  const tasks = await planTasks(project, settings, sides, decided.loaded);
  if (!('failure' in tasks)) {
    if (tasks.length > 0 || decided.action === 'defer')
      return { ...decided, tasks: await withoutUninstalled(project, sides, decided.loaded, tasks) };
    const { loaded: _, ...known } = decided;
    return { ...known, action: 'skip', reason: whyNoTasks(sides, decided.loaded) };
  }
  // Code that is broken for now is the business of the run that examines it.
  if (decided.action === 'defer') return { ...decided, tasks: [WHOLE_PROJECT] };
  return unavailable(decided, settings.config, tasks);
}
