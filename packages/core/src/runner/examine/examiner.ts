import { posix } from 'node:path';
import type { Check, Scope, Task } from '@sentiness/check-sdk';
import { createLimiter, type Limiter, once, remember } from '@sentiness/kit';
import { rulesOf, type ScopeRules } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import { manifestsOf, type Snapshot, without } from '../../project/snapshot/snapshot.js';
import { Cache } from '../../services/cache/cache.js';
import { type Listing, listDisk, Stamps } from '../../services/cache/disk.js';
import { installationKey, keyOf, manifestsKey, policyKey } from '../../services/cache/keys.js';
import { Layout } from '../../services/cache/layout.js';
import { isOwnFile } from '../../services/config/config.js';
import type { Policy } from '../../services/policy/policy.js';
import type { Failure, LoadedCheck } from '../../services/registry/load-check.js';
import { type Briefing, type Call, callCheck } from '../../services/tools/call-check.js';
import type { SharedRuns } from '../../services/tools/tool-processes.js';
import { allowsWorkers } from '../../system/host.js';
import type { CheckPlan, Plan } from '../plan/plan.js';
import { type PolicySource, policyOf } from './policy.js';

/** What the examinations of one run share. */
export type Examiner = PolicySource & {
  /** Bounds how many tasks run side by side. */
  readonly limit: Limiter;
  readonly shared: SharedRuns;
  readonly listing: () => Listing | undefined;
  readonly layoutOf: (snapshot: Snapshot) => Layout | undefined;
  readonly hasWorkers: boolean;
};

/** One check's run on one snapshot. */
export type CheckRun = CheckPlan & {
  readonly policy: Policy;
  /** It keeps nothing if the policy is not known in full. */
  readonly cache: Cache;
  /** Names everything that the results depend on, but the code, the task and the tier. */
  readonly key: string;
  readonly briefing?: Briefing | undefined;
};

export function createExaminer(project: Project, { request, settings }: Plan): Examiner {
  const cache = new Cache(project, !request.bypassesCache);
  const isOwn = (path: string): boolean => isOwnFile(settings.config, path);
  // The cache's folder comes first, as making it would count as a change.
  const listing = once(() => (cache.open() ? listDisk(project, isOwn) : undefined));
  const [layouts, manifests] = [new Map<Snapshot, Layout>(), new Map<Snapshot, string>()];
  return {
    project,
    cache,
    settings,
    limit: createLimiter(settings.config.concurrency),
    shared: new Map(),
    installation: once(() => keyOf(installationKey(project), project.checkoutKey)),
    listing,
    layoutOf(snapshot) {
      const disk = listing();
      return disk && remember(layouts, snapshot, () => new Layout(project, snapshot, disk, isOwn));
    },
    manifestsKeyOf: (snapshot) =>
      remember(manifests, snapshot, () => manifestsKey(project, snapshot)),
    stamps: new Stamps(project),
    policies: new Map(),
    hasWorkers: settings.config.allowsWorkers && allowsWorkers(project.host.env),
  };
}

/** Names all that a task's results depend on, but the code. Tools read the manifests too. */
export function resultsKey(
  { manifestsKeyOf }: Examiner,
  { key, sides, settings, planned }: CheckRun,
  task: Task,
): string {
  // Another's check, or a command, can see the tier.
  const tier = !isOwnTool(planned.loaded) && settings.tier;
  return `${keyOf(key, tier, manifestsKeyOf(sides.subject))}/${keyOf(task)}`;
}

/** Whether a check is one of ours, and runs a tool that only reads. */
export function isOwnTool({ module, check }: LoadedCheck): boolean {
  return module === undefined && check.tool !== undefined && !check.mayWrite;
}

/** The variables that steer a tool itself are named after it, as `BIOME_CONFIG_PATH` is. */
function variablesOf({ host }: Project, { tool }: Check): unknown {
  const prefix = `${tool?.name.toUpperCase().replace(/\W/g, '_')}_`;
  return Object.entries(host.env)
    .filter(([name]) => name.startsWith(prefix))
    .sort();
}

function withheldIn(snapshot: Snapshot, { withheldFiles }: Check): readonly string[] {
  if (withheldFiles === undefined) return [];
  return [...snapshot.keys()].filter((path) => withheldFiles.includes(posix.basename(path)));
}

export async function checkRunOf(
  examiner: Examiner,
  { settings, sides, planned }: CheckPlan,
): Promise<CheckRun> {
  const { project, cache, installation } = examiner;
  const { id, loaded, toolVersion } = planned;
  const policy = await policyOf(examiner, sides.subject, loaded);
  const check = [id, loaded.entry, toolVersion, installation(), variablesOf(project, loaded.check)];
  const subject = without(sides.subject, withheldIn(sides.subject, loaded.check));
  return {
    settings,
    sides: { ...sides, subject },
    planned,
    policy,
    cache: policy.observation?.isComplete === false ? new Cache(project, false) : cache,
    key: policyKey(project, subject, policy, check),
  };
}

export function policyPaths({ policy }: CheckRun): readonly string[] {
  return [...policy.files.keys(), ...policy.inputs, ...policy.ignored];
}

export function isPolicyTouched({ sides, policy }: CheckRun): boolean {
  return sides.differences.some(({ path }) => policy.isTouchedBy(path));
}

export function callOf({ settings, sides, planned, briefing }: CheckRun): Call {
  return { settings, sides, loaded: planned.loaded, briefing };
}

/**
 * A folder that holds the whole snapshot. The base never stands in place, where an edit would become
 * its debt, and what its commands write must stay in its copy.
 */
export function folderForTree(
  { layouts }: Project,
  { planned, sides, briefing }: CheckRun,
): Promise<string> {
  const { mayWrite, scope } = planned.loaded.check;
  const extent = mayWrite || rulesOf(scope).runsCode ? 'sealed' : 'whole';
  if (!briefing?.isBase) return layouts.whole(sides.subject, extent);
  return layouts.copy(sides.subject, mayWrite ? 'own' : extent);
}

/** A folder that holds `files` and their policy: all that a `file` check may depend on. */
export async function folderForFiles(
  examiner: Examiner,
  { planned, sides, policy }: CheckRun,
  files: readonly string[],
): Promise<string> {
  const { workingTree, root, layouts } = examiner.project;
  const { subject } = sides;
  if (subject === workingTree) return root;
  const onDisk = await policyOf(examiner, workingTree, planned.loaded);
  const needed = [
    ...files,
    ...policy.files.keys(),
    ...policy.inputs,
    ...onDisk.files.keys(),
    ...manifestsOf(subject),
    ...withheldIn(workingTree, planned.loaded.check),
  ];
  const isAlike = policy.observation?.key === onDisk.observation?.key;
  if (isAlike && layouts.standsInPlace(subject, needed)) return root;
  const extent = planned.loaded.check.mayWrite ? 'sealed' : 'whole';
  return policy.needsWholeTree ? layouts.whole(subject, extent) : layouts.part(subject, needed);
}

/** The rules of the check's scope, which it may have to work out from each task's config. */
export async function askScope(
  examiner: Examiner,
  checkRun: CheckRun,
): Promise<ScopeRules | Failure> {
  const { project } = examiner;
  const { cache } = checkRun;
  const { loaded, tasks } = checkRun.planned;
  const { id, check } = loaded;
  const declared = check.scope;
  if (typeof declared !== 'function') return rulesOf(declared);
  // The check would not know to look at a config that git ignores.
  if (checkRun.policy.ignored.some((path) => check.configFiles?.includes(posix.basename(path))))
    return rulesOf('cross-file');
  const key = keyOf(checkRun.key, !isOwnTool(loaded) && checkRun.settings.tier, tasks, 'scope');
  const known = cache.memo(key).scope;
  if (known !== undefined) return rulesOf(known);
  const call = { ...callOf(checkRun), cwd: await folderForFiles(examiner, checkRun, []) };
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
