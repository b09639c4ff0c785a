import { randomBytes } from 'node:crypto';
import type { Change, ChangedFile, Finding, Tier } from '@sentiness/check-sdk';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import type { Trigger } from '../config/vocabulary.js';
import { SentinessError } from '../errors.js';
import { type GuardPlan, planGuard } from '../guard/plan-guard.js';
import { type Base, describeChange } from '../snapshot/change.js';
import {
  changesBetween,
  codeOf,
  hashOf,
  projectFilesOf,
  type Snapshot,
} from '../snapshot/snapshot.js';
import { once } from '../system/collections.js';
import type { Code } from '../tracking/pair.js';
import type { Workspace } from '../workspace.js';
import {
  type LoadResult,
  loadChecks,
  type PlannedCheck,
  planCheck,
  tierToRun,
} from './plan-check.js';
import type { RunRequest } from './request.js';
import { type BaseLookup, findBase, subjectOf } from './sides.js';

/** The code to judge, what it is compared with, and the rules that it is judged by. */
export type Trial = {
  readonly workspace: Workspace;
  readonly runId: string;
  readonly request: RunRequest;
  readonly config: Config;
  readonly tier: Tier;
  readonly trigger: Trigger | null;
  /** Whether "old" means that the base has it, rather than the baseline. */
  readonly isDiff: boolean;
  readonly subject: Snapshot;
  readonly treeHash: () => string;
  readonly code: Code;
  readonly projectFiles: readonly string[];
  readonly base: Base | undefined;
  readonly change: Change | null;
  /** What differs from the base, in the whole repository. */
  readonly differences: readonly ChangedFile[];
  readonly otherFindings?: readonly Finding[];
};

/** What a run will do. Making it runs no check and writes nothing in the project. */
export type Plan = Trial & {
  readonly checks: readonly PlannedCheck[];
  readonly guard: GuardPlan | undefined;
  readonly notes: readonly string[];
};

/** Sorts by time. */
function newRunId(): string {
  return `${new Date().toISOString().replace(/[-:.]/g, '')}-${randomBytes(3).toString('hex')}`;
}

/** The parts of a trial that follow from its subject. */
export function sidesOf(
  workspace: Workspace,
  subject: Snapshot,
  base: Base | undefined,
): Pick<
  Trial,
  'subject' | 'treeHash' | 'code' | 'projectFiles' | 'base' | 'change' | 'differences'
> {
  const differences = base ? changesBetween(base.snapshot, subject) : [];
  const change = base ? describeChange(workspace, base, subject, differences) : null;
  const code = codeOf(workspace, subject);
  const treeHash = once(() => hashOf(subject));
  return {
    subject,
    treeHash,
    code,
    projectFiles: projectFilesOf(subject),
    base,
    change,
    differences,
  };
}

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

function notesOnConfig({ file }: Config, loaded: ReadonlyMap<string, LoadResult>): string[] {
  if (file !== undefined) return [];
  const hasTool = [...loaded.values()].some((one) => 'check' in one && one.check.tool);
  const none =
    'There is no config, and no linter or type checker was found here, so none ran. ' +
    "Start in the project's own folder, or run `sentiness init`.";
  return [
    hasTool
      ? `There is no config, so the checks were detected: ${[...loaded.keys()].join(', ')}.`
      : none,
  ];
}

async function planAgainst(
  workspace: Workspace,
  request: RunRequest,
  { subject, config }: Pick<Trial, 'subject' | 'config'>,
  baseName: string | undefined,
): Promise<Plan> {
  const [lookup, loaded] = await Promise.all([
    workspace.timing.measure('find the base', () =>
      findBase(workspace, request, { base: baseName }),
    ),
    workspace.timing.measure('load the checks', () =>
      loadChecks(workspace, subject, config, request),
    ),
  ]);
  const base = 'base' in lookup ? lookup.base : undefined;
  const wantsDiff = request.isDiff || request.subject !== undefined || config.file === undefined;
  const isGuarded = [...loaded.values()].some((one) => 'check' in one && one.check.guardPolicy);
  const notes = [
    ...notesOnConfig(config, loaded),
    ...notesOnBase(lookup, request, Boolean(wantsDiff || isGuarded)),
  ];
  const trial: Trial = {
    workspace,
    runId: newRunId(),
    request,
    config,
    tier: tierToRun(config, request, loaded),
    trigger: request.trigger ?? null,
    isDiff: Boolean(wantsDiff && base && !request.isSurvey),
    ...sidesOf(workspace, subject, base),
  };
  const checks = await Promise.all([...loaded].map(([id, one]) => planCheck(trial, id, one)));
  return { ...trial, checks, guard: await planGuard(trial, checks), notes };
}

export async function makePlan(workspace: Workspace, request: RunRequest): Promise<Plan> {
  const subject = await subjectOf(workspace, request);
  const config = await workspace.timing.measure('load the config', () =>
    loadConfig(workspace, subject),
  );
  const plan = await planAgainst(workspace, request, { subject, config }, config.base);
  // Which commit is the base is policy too, so a guarded change does not get to choose it.
  const trusted = plan.guard?.baseConfig;
  if (trusted === undefined || trusted.base === config.base) return plan;
  return planAgainst(workspace, request, { subject, config }, trusted.base);
}
