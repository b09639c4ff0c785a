// Splits a plan's tasks over the jobs of a CI matrix. It goes by the code and the config alone.

import type { Task } from '@sentiness/check-sdk';
import { compareText, sha256, sum } from '@sentiness/kit';
import { rulesOf } from '../../model/scopes.js';
import type { Shard } from '../../model/shard.js';
import type { Project } from '../../project/project.js';
import { VERSION } from '../../system/version.js';
import { mayRunTests, type PlannedCheck, type ReadyCheck, readsCoverage } from './checks.js';
import type { Plan } from './plan.js';
import { planTasks, taskKey } from './tasks.js';

/** Tasks that go to one shard. */
type Unit = readonly { readonly id: string; readonly task: Task }[];

const GUARD_SHARD = 1;

/** The guard's unit comes first, then the large one, so that single tasks even out the rest. */
function unitsOf(checks: readonly ReadyCheck[]): readonly Unit[] {
  const unitOf = ({ id, tasks }: ReadyCheck): Unit =>
    tasks.toSorted((a, b) => compareText(taskKey(a), taskKey(b))).map((task) => ({ id, task }));
  const guards = checks.filter(({ loaded }) => loaded.check.guardPolicy);
  const others = checks.filter((one) => !guards.includes(one));
  const tied = others.some(({ loaded }) => readsCoverage(loaded))
    ? others.filter(({ loaded }) => readsCoverage(loaded) || mayRunTests(loaded))
    : [];
  const split = (one: ReadyCheck): readonly Unit[] =>
    rulesOf(one.loaded.check.scope).isRepeatable
      ? unitOf(one).map((task) => [task])
      : [unitOf(one)];
  return [
    guards.flatMap(unitOf),
    tied.flatMap(unitOf),
    ...others.filter((one) => !tied.includes(one)).flatMap(split),
  ];
}

/** Each unit goes to the first of the shards that have the fewest tasks. */
function deal(units: readonly Unit[], count: number): readonly Unit[] {
  const shards = Array.from({ length: count }, (): Unit[] => []);
  for (const unit of units) {
    const loads = shards.map((dealt) => sum(dealt.map(({ length }) => length)));
    shards[loads.indexOf(Math.min(...loads))]?.push(unit);
  }
  return shards.map((dealt) => dealt.flat());
}

/** With the tasks of packages that are not installed here, as they may be on another machine. */
async function declaredChecks(
  project: Project,
  { settings, sides, checks }: Plan,
): Promise<readonly ReadyCheck[]> {
  const declared = async (planned: ReadyCheck): Promise<ReadyCheck> => {
    const tasks = await planTasks(project, settings, sides, planned.loaded);
    return 'failure' in tasks ? planned : { ...planned, tasks };
  };
  return Promise.all(checks.flatMap((one) => (one.action === 'run' ? declared(one) : [])));
}

/** Parts that agree on this have had every task between them, and under one config. */
function hashOfSplit({ root }: Project, { settings }: Plan, shards: readonly Unit[]): string {
  const tasks = shards.map((unit) => unit.map(({ id, task: { env: _, ...task } }) => [id, task]));
  const text = JSON.stringify([VERSION, settings.trigger, [...settings.config.checks], tasks]);
  // Each machine may have the project in another folder.
  return sha256(text.replaceAll(JSON.stringify(root).slice(1, -1), ''));
}

function inShard(planned: PlannedCheck, own: Unit): PlannedCheck {
  if (planned.action !== 'run') return planned;
  const { id, category, tier, tasks } = planned;
  const keys = new Set(own.filter((one) => one.id === id).map(({ task }) => taskKey(task)));
  const share = tasks.filter((task) => keys.has(taskKey(task)));
  if (share.length === 0)
    return { id, category, tier, action: 'omit', reason: 'It is left to another shard.' };
  return share.length < tasks.length ? { ...planned, share } : planned;
}

/** One shard's part of a plan. */
export async function planShard(project: Project, plan: Plan, shard: Shard): Promise<Plan> {
  const { checks, guard } = plan;
  const shards = deal(unitsOf(await declaredChecks(project, plan)), shard.count);
  return {
    ...plan,
    checks: checks.map((planned) => inShard(planned, shards[shard.index - 1] ?? [])),
    guard: guard && { ...guard, isJudging: guard.isJudging && shard.index === GUARD_SHARD },
    shard: { ...shard, splitHash: hashOfSplit(project, plan, shards), unsplit: checks },
  };
}
