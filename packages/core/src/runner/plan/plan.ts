import { randomBytes } from 'node:crypto';
import type { Unexamined } from '../../model/report.js';
import { namesOfScripts } from '../../model/script-coverage.js';
import type { Shard } from '../../model/shard.js';
import { NO_TOOL_FOUND } from '../../model/verdict.js';
import { runIdAt } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import { type BaseLookup, findBase, type Sides, sidesOf, subjectOf } from '../../project/sides.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import type { Config } from '../../services/config/config.js';
import {
  type Failure,
  type LoadedCheck,
  type LoadedChecks,
  loadConfig,
} from '../../services/registry/load-check.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import { SentinessError } from '../../system/errors.js';
import {
  loadChecks,
  type PlannedCheck,
  planCheck,
  type ReadyCheck,
  unavailable,
} from './checks.js';
import { type GuardPlan, planGuard } from './guard.js';
import { isOwnBaseInCi, OWN_BASE_NOTE } from './no-change.js';
import { type RunRequest, tierToRun } from './request.js';
import { emptiedTask } from './tasks.js';
import { findUnexamined } from './unexamined.js';

/** What a run will do. Making it starts no tool and writes nothing in the project. */
export type Plan = {
  readonly request: RunRequest;
  readonly settings: RunSettings;
  readonly sides: Sides;
  readonly checks: readonly PlannedCheck[];
  readonly guard: GuardPlan | undefined;
  readonly notes: readonly string[];
  readonly unexamined: readonly Unexamined[];
  /** True if the change was asked for, but only the baseline can say what is old. */
  readonly isOwnBase: boolean;
  readonly shard?: Shard & {
    readonly splitHash: string;
    /** The checks as one run would have them. */
    readonly unsplit: readonly PlannedCheck[];
  };
};

/** A missing base is an error wherever going on without one would hide something. */
function notesOnBase(lookup: BaseLookup, request: RunRequest, needsBase: boolean): string[] {
  if ('base' in lookup) return lookup.note === undefined ? [] : [lookup.note];
  const isAskedFor = request.base !== undefined || (request.isDiff && request.subject !== 'index');
  if (isAskedFor || (needsBase && !lookup.hasNoHistory && !request.isSurvey)) {
    throw new SentinessError('BASE_NOT_FOUND', lookup.problem);
  }
  return needsBase
    ? ['There is no base to compare with, so only the baseline says what is old.']
    : [];
}

async function notesOnConfig(
  project: Project,
  subject: Snapshot,
  config: Config,
  loaded: LoadedChecks,
): Promise<readonly string[]> {
  if (config.file !== undefined) return [];
  const hasTool = [...loaded.values()].some((one) => !('check' in one) || one.check.tool);
  const { scriptCoverage } = await import('../../services/registry/coverage.js');
  const open = (await scriptCoverage(project, subject, config)).filter(
    ({ gaps }) => gaps.length > 0,
  );
  return [
    hasTool
      ? `There is no config, so the checks were detected: ${[...loaded.keys()].join(', ')}.`
      : NO_TOOL_FOUND,
    ...(open.length > 0
      ? [
          `Scripts that no check covers in full: ${namesOfScripts(open)}. \`sentiness doctor\` says why.`,
        ]
      : []),
  ];
}

export const newRunId = (): string =>
  runIdAt(new Date().toISOString(), randomBytes(3).toString('hex'));

async function planAgainst(
  project: Project,
  request: RunRequest,
  subject: Snapshot,
  config: Config,
  baseName: string | undefined,
): Promise<Plan> {
  const [lookup, loaded] = await Promise.all([
    project.timing.measure('find the base', () => findBase(project, request, { base: baseName })),
    project.timing.measure('load the checks', () => loadChecks(project, subject, config, request)),
  ]);
  const base = 'base' in lookup ? lookup.base : undefined;
  const wantsDiff = request.isDiff || request.subject !== undefined || config.file === undefined;
  const isGuarded = [...loaded.values()].some((one) => 'check' in one && one.check.guardPolicy);
  const sides = sidesOf(project, subject, base);
  const isOwnBase = wantsDiff && !request.isSurvey && isOwnBaseInCi(project, request, sides);
  const notes = [
    ...(isOwnBase ? [OWN_BASE_NOTE] : []),
    ...(await notesOnConfig(project, subject, config, loaded)),
    ...notesOnBase(lookup, request, Boolean(wantsDiff || isGuarded)),
  ];
  const settings: RunSettings = {
    runId: newRunId(),
    config,
    tier: tierToRun(config, request, loaded),
    trigger: request.trigger ?? null,
    isDiff: Boolean(wantsDiff && base && !request.isSurvey && !isOwnBase),
    timeoutMs: request.timeoutMs,
  };
  const checks = await Promise.all(
    [...loaded].map(async ([id, one]) => {
      const planned = await planCheck(project, { request, settings, sides }, id, one);
      const emptied = planned.action === 'run' && emptiedTask(sides, planned.tasks);
      return emptied ? unavailable(planned, config, emptied) : planned;
    }),
  );
  const [guard, unexamined] = await Promise.all([
    planGuard(project, settings, sides, checks),
    findUnexamined(project, sides, loaded, checks),
  ]);
  return { request, settings, sides, checks, guard, notes, unexamined, isOwnBase };
}

export async function makePlan(project: Project, request: RunRequest): Promise<Plan> {
  const subject = await subjectOf(project, request);
  const config = await project.timing.measure('load the config', () =>
    loadConfig(project, subject),
  );
  const plan = await planAgainst(project, request, subject, config, config.base);
  // Which commit is the base is policy too, so a guarded change does not get to choose it.
  const trusted = plan.guard?.baseConfig;
  if (trusted === undefined || trusted.base === config.base) return plan;
  return planAgainst(project, request, subject, config, trusted.base);
}

/** The plan of a change with no check yet. It loads nothing of that change, so it runs none of its code. */
export async function emptyPlan(
  project: Project,
  request: RunRequest,
  config: Config,
): Promise<Plan> {
  const lookup = await findBase(project, request, config);
  if ('problem' in lookup) throw new SentinessError('BASE_NOT_FOUND', lookup.problem);
  const { timeoutMs } = request;
  return {
    request,
    settings: {
      runId: newRunId(),
      config,
      tier: 'standard',
      trigger: null,
      isDiff: true,
      timeoutMs,
    },
    sides: sidesOf(project, await subjectOf(project, request), lookup.base),
    checks: [],
    guard: undefined,
    notes: notesOnBase(lookup, request, true),
    unexamined: [],
    isOwnBase: false,
  };
}

/** One check, with the code that it judges and the settings that it judges by. */
export type CheckPlan<Planned extends PlannedCheck = ReadyCheck> = Pick<
  Plan,
  'settings' | 'sides'
> & { readonly planned: Planned };

/** Plans one check apart from any request, so that `--checks` does not leave it out. */
export async function planAlone(
  project: Project,
  settings: RunSettings,
  sides: Sides,
  id: string,
  loaded: LoadedCheck | Failure,
): Promise<CheckPlan<PlannedCheck>> {
  const planned = await planCheck(project, { settings, sides, request: {} }, id, loaded);
  return { settings, sides, planned };
}
