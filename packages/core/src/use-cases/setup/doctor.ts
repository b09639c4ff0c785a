import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { plural } from '@sentiness/kit';
import { CONFIG_FILES } from '../../model/own-paths.js';
import { AGENTS, type Agent } from '../../model/vocabulary.js';
import { cliCommand, readStack } from '../../project/packages.js';
import type { Project } from '../../project/project.js';
import { findBase } from '../../project/sides.js';
import type { Progress } from '../../runner/run.js';
import { readBaseline } from '../../services/baseline/read.js';
import { type Config, withDefaults } from '../../services/config/config.js';
import { optionsOf } from '../../services/config/schema.js';
import { scriptCoverage } from '../../services/registry/coverage.js';
import { loadCheck, loadConfig } from '../../services/registry/load-check.js';
import { survey } from '../baseline/survey.js';
import { mentionsSkill, planSkill } from '../install/skills.js';
import { diagnoseHooks } from './hooks.js';
import { warnIfIgnored } from './ignore-files.js';
import {
  describeCoverage,
  describeInstalled,
  gather,
  ok,
  problem,
  type Remark,
  typedAs,
  warning,
} from './remark.js';
import { offersFor } from './situation.js';
import { examineTool } from './tools.js';
import { canBeTried, idleTasks } from './trial.js';

type Remarks = readonly Remark[];

async function diagnoseConfig(project: Project, { file, checks }: Config): Promise<Remarks> {
  if (file === undefined) {
    const message = 'There is no config, so the checks are detected on each run.';
    return [warning('config', message, 'Run `sentiness init`.')];
  }
  const unread = CONFIG_FILES.filter((one) => one !== file && existsSync(join(project.root, one)));
  return [
    checks.size > 0
      ? ok('config', `${file} enables ${plural(checks.size, 'check')}.`)
      : problem('config', `${file} enables no check.`, 'Run `sentiness init --checks=<id>`.'),
    ...unread.map((one) =>
      warning('config', `${one} is not read, as ${file} comes first.`, 'Delete one of them.'),
    ),
    ...(await warnIfIgnored(project, 'config', file)),
  ];
}

async function diagnoseCheck(
  project: Project,
  config: Config,
  id: string,
  progress: Progress,
): Promise<Remarks> {
  const stack = readStack(project);
  const loaded = await loadCheck(project, project.workingTree, config, id);
  const fault = config.checks.get(id)?.required === false ? warning : problem;
  if ('failure' in loaded) return [fault('check', `${id}: ${loaded.failure}`)];
  const state = await examineTool(project, stack, config, loaded);
  if ('obstacle' in state)
    return [fault('check', `${id}: ${state.obstacle.reason}`, state.obstacle.remedy)];

  const offer = (await offersFor(project, stack)).find(({ check }) => check === loaded.check);
  // An option may name a config in another place.
  const hasOptions = Object.keys(optionsOf(loaded.check) ?? {}).some((key) => key in loaded.entry);
  if (offer?.missingConfig && !hasOptions) {
    const remedy = `Write one, such as ${offer.missingConfig}.`;
    return [warning('check', `${id}: its tool has no config.`, remedy)];
  }
  const ready = [ok('check', `${id}: ${state.version ?? 'ready'}, in the ${loaded.tier} tier.`)];
  if (!canBeTried(loaded)) return ready;
  const request = { checks: [id], tier: 'standard', bypassesCache: true } as const;
  const trial = await survey(project, request, progress);
  const failures = trial.failures.map(({ message }) => fault('check', `${id}: ${message}`));
  const remarks = failures.length > 0 ? failures : await idleTasks(project, trial, id);
  return remarks.length > 0 ? remarks : ready;
}

async function diagnoseBase(project: Project, config: Config): Promise<Remarks> {
  const lookup = await findBase(project, {}, config);
  if ('problem' in lookup)
    return [(lookup.hasNoHistory ? warning : problem)('base', lookup.problem)];
  if (lookup.note !== undefined) return [warning('base', lookup.note)];
  return [ok('base', `The base is ${lookup.base.ref}, at ${lookup.base.commit.slice(0, 7)}.`)];
}

async function diagnoseBaseline(project: Project, { baselinePath }: Config): Promise<Remarks> {
  const baseline = await readBaseline(project, project.workingTree, baselinePath);
  if (baseline === undefined) {
    const message = `There is no ${baselinePath}, so old debt blocks a run without --diff.`;
    return [warning('baseline', message, 'Run `sentiness baseline init`.')];
  }
  const entries = plural(baseline.suppressed.length, 'entry', 'entries');
  return [
    ok('baseline', `${baselinePath} holds ${entries}.`),
    ...(await warnIfIgnored(project, 'baseline', baselinePath)),
  ];
}

function diagnoseSkill(project: Project, config: Config, agent: Agent): Remarks {
  if (!mentionsSkill(project, agent)) return [];
  const plan = planSkill(project, config, agent);
  return plan.state === 'absent' ? [] : [describeInstalled(agent, plan)];
}

/** Everything that a run depends on. It writes nothing, and runs only the checks that can be tried. */
export async function diagnose(project: Project, progress: Progress): Promise<Remarks> {
  // With a broken config, the defaults still let the rest be examined.
  let config = withDefaults({}, undefined);
  const remarks: Remark[] = [];
  await gather(remarks, 'config', async () => {
    config = await loadConfig(project, project.workingTree);
    return diagnoseConfig(project, config);
  });
  let cli = 'sentiness';
  await gather(remarks, 'config', () => {
    cli = cliCommand(readStack(project));
    return [];
  });
  for (const id of config.checks.keys()) {
    await gather(remarks, 'check', () => diagnoseCheck(project, config, id, progress));
  }
  await gather(remarks, 'script', async () =>
    describeCoverage(await scriptCoverage(project, project.workingTree, config)),
  );
  await gather(remarks, 'base', () => diagnoseBase(project, config));
  await gather(remarks, 'baseline', () => diagnoseBaseline(project, config));
  await gather(remarks, 'hook', () => diagnoseHooks(project));
  for (const agent of AGENTS) {
    await gather(remarks, 'skill', () => diagnoseSkill(project, config, agent));
  }
  return remarks.map((remark) => typedAs(cli, remark));
}
