import type { Scope } from '@sentiness/check-sdk';
import { createLimiter, type Limiter, once } from '@sentiness/kit';
import { rulesOf, type ScopeRules } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import { hashOf, manifestsOf } from '../../project/snapshot/snapshot.js';
import { Cache } from '../../services/cache/cache.js';
import { type Listing, listDisk } from '../../services/cache/disk.js';
import { installationKey, keyOf, pathsKey, policyKey } from '../../services/cache/keys.js';
import { isOwnFile } from '../../services/config/config.js';
import type { Policy } from '../../services/policy/policy.js';
import { type Failure, policyOf } from '../../services/registry/load-check.js';
import { type Briefing, type Call, callCheck } from '../../services/tools/call-check.js';
import type { SharedRuns } from '../../services/tools/tool-processes.js';
import type { CheckPlan, Plan } from '../plan/plan.js';

/** What the examinations of one run share. */
export type Examiner = {
  readonly project: Project;
  readonly cache: Cache;
  /** Bounds how many tasks run side by side. */
  readonly limit: Limiter;
  readonly shared: SharedRuns;
  readonly installation: () => string;
  readonly listing: () => Listing | undefined;
};

/** One check's run on one snapshot. */
export type CheckRun = CheckPlan & {
  readonly policy: Policy;
  /** Names everything that the results depend on, but the code, the task and the tier. */
  readonly key: string;
  readonly manifestsHash: () => string;
  /** Names the snapshot's paths, and where its links lead. */
  readonly pathsHash: () => string;
  readonly briefing?: Briefing | undefined;
};

export function createExaminer(project: Project, { request, settings }: Plan): Examiner {
  const cache = new Cache(project, !request.bypassesCache);
  const isOwn = (path: string): boolean => isOwnFile(settings.config, path);
  return {
    project,
    cache,
    limit: createLimiter(settings.config.concurrency),
    shared: new Map(),
    installation: once(() => installationKey(project)),
    // The cache's folder comes first, as making it would count as a change.
    listing: once(() => (cache.open() ? listDisk(project, isOwn) : undefined)),
  };
}

export async function checkRunOf(
  { project, installation }: Examiner,
  { settings, sides, planned }: CheckPlan,
): Promise<CheckRun> {
  const { id, loaded, toolVersion } = planned;
  const policy = await policyOf(project, sides.subject, loaded);
  const check = { id, entry: loaded.entry, toolVersion, installation: installation() };
  const { subject } = sides;
  return {
    settings,
    sides,
    planned,
    policy,
    key: policyKey(project, subject, policy, check),
    manifestsHash: once(() => hashOf(subject, manifestsOf(subject))),
    pathsHash: once(() => pathsKey(subject, (path) => isOwnFile(settings.config, path))),
  };
}

export function isPolicyTouched({ sides, policy }: CheckRun): boolean {
  return sides.differences.some(({ path }) => policy.isTouchedBy(path));
}

export function callOf({ settings, sides, planned, briefing }: CheckRun): Call {
  return { settings, sides, loaded: planned.loaded, briefing };
}

/** A folder that holds `files` and their policy: all that a `file` check may depend on. */
export async function folderForFiles(
  project: Project,
  { planned, sides, policy }: CheckRun,
  files: readonly string[],
): Promise<string> {
  const { workingTree, root, layouts } = project;
  const { subject } = sides;
  if (subject === workingTree) return root;
  const onDisk = await policyOf(project, workingTree, planned.loaded);
  const needed = [
    ...files,
    ...policy.files.keys(),
    ...policy.inputs,
    ...onDisk.files.keys(),
    ...manifestsOf(subject),
  ];
  if (layouts.standsInPlace(subject, needed)) return root;
  return policy.needsWholeTree ? layouts.whole(subject) : layouts.part(subject, needed);
}

/** The rules of the check's scope, which it may have to work out from each task's config. */
export async function askScope(
  { project, cache }: Examiner,
  checkRun: CheckRun,
): Promise<ScopeRules | Failure> {
  const { loaded, tasks } = checkRun.planned;
  const { id, check } = loaded;
  const declared = check.scope;
  if (typeof declared !== 'function') return rulesOf(declared);
  const key = keyOf(checkRun.key, checkRun.settings.tier, tasks, 'scope');
  const known = cache.memo(key).scope;
  if (known !== undefined) return rulesOf(known);
  const call = { ...callOf(checkRun), cwd: await folderForFiles(project, checkRun, []) };
  let scope: Scope = 'file';
  for (const task of tasks) {
    const answer = await project.timing.measure(`${id}: ask its scope`, () =>
      callCheck(project, { ...call, task }, (ctx) => declared.call(check, ctx)),
    );
    if ('failure' in answer) return answer;
    scope = answer.value;
    // Findings are compared for the check as a whole, so one task that needs more decides.
    if (!rulesOf(scope).isByFile) break;
  }
  cache.keepMemo(key, { scope });
  return rulesOf(scope);
}
