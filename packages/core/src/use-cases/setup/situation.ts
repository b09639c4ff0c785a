import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SKILL_FILES } from '@sentiness/adapters/skills';
import type { Check } from '@sentiness/check-sdk';
import { FIRST_PARTY_CHECKS, firstPartyChecks } from '@sentiness/checks';
import { nameOfScript } from '../../model/script-coverage.js';
import type { Agent } from '../../model/vocabulary.js';
import { AGENTS } from '../../model/vocabulary.js';
import { readStack, type Stack } from '../../project/packages.js';
import type { Project } from '../../project/project.js';
import type { Config } from '../../services/config/config.js';
import { writtenConfig } from '../../services/config/load.js';
import type { CheckEntry } from '../../services/config/schema.js';
import { optionProblems } from '../../services/config/validate.js';
import { scriptCoverage } from '../../services/registry/coverage.js';
import { signsOfUse } from '../../services/registry/detect.js';
import { requestedOf } from '../../services/registry/load-check.js';
import { examineTool, type Obstacle } from './tools.js';

/** A first-party check as it fits one project, or a script to run as a command. */
export type Offer = {
  readonly id: string;
  readonly check: Check;
  readonly summary: string;
  readonly isRecommended: boolean;
  /** The name of the config file that it needs and the project lacks. */
  readonly missingConfig: string | undefined;
  /** The options that it is enabled with. */
  readonly entry?: CheckEntry;
};

/** The checks that work with no options, and so can be enabled by name alone. */
export async function offersFor(
  project: Project,
  { hasManifest, dependencies }: Stack,
): Promise<readonly Offer[]> {
  const checks: Check[] = [];
  for (const check of await firstPartyChecks()) {
    if ((await optionProblems(check.id, {}, check)).length === 0) checks.push(check);
  }
  const signs = await signsOfUse(project, project.workingTree);
  const isConfigured = (check: Check): boolean =>
    signs.isScripted(check) || signs.isConfigured(check);
  const inUse = checks.filter(
    (check) => isConfigured(check) || dependencies.has(check.tool?.npmPackage ?? ''),
  );
  return checks.map((check) => {
    const { summary = check.category, group, suits, needsConfig, entry = {} } = check.setup ?? {};
    const hasAlternative = group !== undefined && inUse.some(({ setup }) => setup?.group === group);
    return {
      id: check.id,
      check,
      summary,
      entry,
      isRecommended:
        !signs.isPassedOver(check) &&
        (inUse.includes(check) || suits?.({ hasManifest, dependencies, hasAlternative }) === true),
      missingConfig: needsConfig && !isConfigured(check) ? check.configFiles?.[0] : undefined,
    };
  });
}

/** Such a script is slow, or cannot tell old from new, so it is offered and never recommended. */
async function scriptOffers(
  project: Project,
  written: Config,
  others: readonly Offer[],
): Promise<readonly Offer[]> {
  const expected = others
    .filter(({ isRecommended }) => isRecommended)
    .map(({ id }) => [id, {}] as const);
  const config = written.file ? written : { ...written, checks: new Map(expected) };
  const offers: Offer[] = [];
  for (const script of await scriptCoverage(project, project.workingTree, config)) {
    const { id, entry } = script.asCommand ?? {};
    const load = entry && FIRST_PARTY_CHECKS.get(entry.use);
    if (id === undefined || entry === undefined || load === undefined) continue;
    const [check, summary] = [(await load()).default, `the script ${nameOfScript(script)}`];
    offers.push({ id, check, entry, summary, isRecommended: false, missingConfig: undefined });
  }
  return offers;
}

/** What `init` finds before it changes anything. */
export type Situation = {
  readonly project: Project;
  readonly stack: Stack;
  /** Without a config file, it has the defaults and no check. */
  readonly config: Config;
  readonly hasBaseline: boolean;
  readonly offers: readonly Offer[];
  /** The agents that the config lists, else those that have left files here. */
  readonly agents: readonly Agent[];
};

export async function readSituation(project: Project): Promise<Situation> {
  const { root } = project;
  const exists = (path: string): boolean => existsSync(join(root, path));
  const stack = readStack(project);
  const config = await writtenConfig(project);
  const offers = await offersFor(project, stack);
  const traced = AGENTS.filter((agent) => SKILL_FILES[agent].traces?.some(exists));
  return {
    project,
    stack,
    config,
    hasBaseline: exists(config.baselinePath),
    offers: [...offers, ...(await scriptOffers(project, config, offers))],
    agents: config.agents ?? traced,
  };
}

/** What keeps a check's tool from running, if anything does. */
export async function toolObstacle(
  { project, stack, config }: Situation,
  { id, check, entry: offered = {} }: Offer,
): Promise<Obstacle | undefined> {
  const entry = config.checks.get(id) ?? offered;
  const requested = await requestedOf(project, project.workingTree, { check, entry });
  if ('failure' in requested) return { reason: requested.failure };
  const loaded = { id, check, entry, tier: check.defaultTier, requested };
  const state = await examineTool(project, stack, config, loaded);
  return 'obstacle' in state ? state.obstacle : undefined;
}
