import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readBaseline } from '../baseline/read.js';
import { type Config, withDefaults } from '../config/config.js';
import { CONFIG_FILES } from '../config/config-files.js';
import { loadConfig } from '../config/load.js';
import { AGENTS, type Agent } from '../config/vocabulary.js';
import { loadCheck } from '../registry/load-check.js';
import { findBase } from '../runner/sides.js';
import { plural } from '../text/plain-text.js';
import type { Workspace } from '../workspace.js';
import { offersFor } from './catalog.js';
import { diagnoseHooks } from './hooks.js';
import { warnIfIgnored } from './ignore-files.js';
import { gather, ok, problem, type Remark, typedAs, warning } from './remark.js';
import { describeInstalled, mentionsSkill, planSkill } from './skills.js';
import { cliCommand, readStack } from './stack.js';
import { examineTool } from './tools.js';

type Remarks = readonly Remark[];

async function diagnoseConfig(workspace: Workspace, { file, checks }: Config): Promise<Remarks> {
  if (file === undefined) {
    const message = 'There is no config, so the checks are detected on each run.';
    return [warning('config', message, 'Run `sentiness init`.')];
  }
  const unread = CONFIG_FILES.filter(
    (one) => one !== file && existsSync(join(workspace.root, one)),
  );
  return [
    checks.size > 0
      ? ok('config', `${file} enables ${plural(checks.size, 'check')}.`)
      : problem('config', `${file} enables no check.`, 'Run `sentiness init --checks=<id>`.'),
    ...unread.map((one) =>
      warning('config', `${one} is not read, as ${file} comes first.`, 'Delete one of them.'),
    ),
    ...(await warnIfIgnored(workspace, 'config', file)),
  ];
}

async function diagnoseCheck(workspace: Workspace, config: Config, id: string): Promise<Remark> {
  const stack = readStack(workspace);
  const loaded = await loadCheck(workspace, workspace.workingTree, config, id);
  const fault = config.checks.get(id)?.required === false ? warning : problem;
  if ('failure' in loaded) return fault('check', `${id}: ${loaded.failure}`);
  const state = await examineTool(workspace, stack, config, loaded);
  if ('obstacle' in state)
    return fault('check', `${id}: ${state.obstacle.reason}`, state.obstacle.remedy);

  const offer = (await offersFor(workspace, stack)).find(({ check }) => check === loaded.check);
  // An option may name a config in another place.
  const hasOptions = Object.keys(loaded.check.options ?? {}).some((key) => key in loaded.entry);
  if (offer?.missingConfig && !hasOptions) {
    return warning(
      'check',
      `${id}: its tool has no config.`,
      `Write one, such as ${offer.missingConfig}.`,
    );
  }
  const found = [loaded.check.tool?.name, state.version].filter(Boolean).join(' ');
  return ok('check', `${id}: ${found || 'ready'}, in the ${loaded.tier} tier.`);
}

async function diagnoseBase(workspace: Workspace, config: Config): Promise<Remarks> {
  const lookup = await findBase(workspace, {}, config);
  if ('problem' in lookup)
    return [(lookup.hasNoHistory ? warning : problem)('base', lookup.problem)];
  if (lookup.note !== undefined) return [warning('base', lookup.note)];
  return [ok('base', `The base is ${lookup.base.ref}, at ${lookup.base.commit.slice(0, 7)}.`)];
}

async function diagnoseBaseline(workspace: Workspace, { baselinePath }: Config): Promise<Remarks> {
  const baseline = await readBaseline(workspace, workspace.workingTree, baselinePath);
  if (baseline === undefined) {
    const message = `There is no ${baselinePath}, so old debt blocks a run without --diff.`;
    return [warning('baseline', message, 'Run `sentiness baseline init`.')];
  }
  const entries = plural(baseline.suppressed.length, 'entry', 'entries');
  return [
    ok('baseline', `${baselinePath} holds ${entries}.`),
    ...(await warnIfIgnored(workspace, 'baseline', baselinePath)),
  ];
}

function diagnoseSkill(workspace: Workspace, config: Config, agent: Agent): Remarks {
  if (!mentionsSkill(workspace, agent)) return [];
  const plan = planSkill(workspace, config, agent);
  return plan.state === 'absent' ? [] : [describeInstalled(agent, plan)];
}

/** Everything that a run depends on. It writes nothing and runs no check. */
export async function diagnose(workspace: Workspace): Promise<Remarks> {
  // With a broken config, the defaults still let the rest be examined.
  let config = withDefaults({}, undefined);
  const remarks: Remark[] = [];
  await gather(remarks, 'config', async () => {
    config = await loadConfig(workspace, workspace.workingTree);
    return diagnoseConfig(workspace, config);
  });
  let cli = 'sentiness';
  await gather(remarks, 'config', () => {
    cli = cliCommand(readStack(workspace));
    return [];
  });
  for (const id of config.checks.keys()) {
    await gather(remarks, 'check', async () => [await diagnoseCheck(workspace, config, id)]);
  }
  await gather(remarks, 'base', () => diagnoseBase(workspace, config));
  await gather(remarks, 'baseline', () => diagnoseBaseline(workspace, config));
  await gather(remarks, 'hook', () => diagnoseHooks(workspace));
  for (const agent of AGENTS) {
    await gather(remarks, 'skill', () => diagnoseSkill(workspace, config, agent));
  }
  return remarks.map((remark) => typedAs(cli, remark));
}
