// What a check is asked besides its findings.

import type { CheckContext, DeletedTests, Finding, PolicyEvidence } from '@sentiness/check-sdk';
import { messageOf } from '@sentiness/kit';
import { joinFindings, type TrackedFinding } from '../../model/finding.js';
import type { Project } from '../../project/project.js';
import type { Failure, LoadedCheck } from '../../services/registry/load-check.js';
import { callCheck } from '../../services/tools/call-check.js';
import { findTool } from '../../services/tools/find-tool.js';
import { type PlannedCheck, unavailable } from '../plan/checks.js';
import type { CheckPlan, Plan } from '../plan/plan.js';
import { trackIn } from './task.js';

/** Looks for the tool of each task. Without one, the check can no longer run. */
export async function findTools(
  project: Project,
  { settings, sides, planned }: CheckPlan<PlannedCheck>,
): Promise<PlannedCheck> {
  if (!('loaded' in planned)) return planned;
  const { loaded, tasks } = planned;
  const versions = new Set<string>();
  for (const task of tasks) {
    const answer = await callCheck(project, { settings, sides, loaded, task }, (ctx) =>
      findTool(ctx, loaded.check, planned.action === 'run'),
    );
    if ('failure' in answer) return unavailable(planned, settings.config, answer);
    const {
      available,
      version,
      errorCode,
      reason = `${loaded.id} is not available. Install its tool.`,
    } = answer.value;
    const failure = task.folder === '.' ? reason : `In ${task.folder}: ${reason}`;
    if (!available) return unavailable(planned, settings.config, { failure, errorCode });
    if (version !== undefined) versions.add(version);
  }
  return { ...planned, toolVersion: [...versions].join(', ') || undefined };
}

export type GuardAnswer = {
  readonly findings: readonly TrackedFinding[];
  /** Those of its own new findings that only restate one of the base's. */
  readonly restated: ReadonlySet<Finding>;
  readonly failure?: string;
};

async function callGuard<Value>(
  project: Project,
  { settings, sides }: Pick<Plan, 'settings' | 'sides'>,
  loaded: LoadedCheck,
  use: (ctx: CheckContext) => Promise<Value>,
): Promise<{ readonly value: Value } | Failure> {
  const { layouts, root } = project;
  const touched = sides.differences.map(({ path }) => path);
  const cwd = layouts.standsInPlace(sides.subject, touched)
    ? root
    : await layouts.whole(sides.subject);
  return callCheck(project, { settings, sides, loaded, cwd }, use);
}

export function askDeletedTests(
  project: Project,
  plan: Plan,
  loaded: LoadedCheck,
): Promise<{ readonly value: DeletedTests | undefined } | Failure> {
  return callGuard(project, plan, loaded, async (ctx) => loaded.check.findDeletedTests?.(ctx));
}

/** Has the guard put into words what the change did to its own judge. */
export async function askGuard(
  project: Project,
  plan: Plan,
  loaded: LoadedCheck,
  { evidence, fresh }: { readonly evidence: PolicyEvidence; readonly fresh: readonly Finding[] },
): Promise<GuardAnswer> {
  const { check } = loaded;
  const answer = await callGuard(project, plan, loaded, async (ctx) => ({
    findings: joinFindings([
      trackIn(ctx.cwd, check, (await check.guardPolicy?.(ctx, evidence)) ?? []),
    ]),
    restated: new Set(await check.findRestated?.(ctx, fresh)),
  }));
  return 'value' in answer
    ? answer.value
    : { findings: [], restated: new Set(), failure: answer.failure };
}

export async function dispose({ logger }: Project, checks: readonly PlannedCheck[]): Promise<void> {
  for (const planned of checks) {
    try {
      if ('loaded' in planned) await planned.loaded.check.dispose?.();
    } catch (error) {
      logger.warn(`${planned.id} could not clean up: ${messageOf(error)}`);
    }
  }
}
