import { FIRST_PARTY_CHECKS } from '@sentiness/checks';
import { shellCommand } from '@sentiness/kit';
import { AGENTS, type Agent } from '../../model/vocabulary.js';
import { SentinessError, suggest } from '../../system/errors.js';
import type { HookTarget } from '../install/hook-command/invocation.js';
import { skillPath } from '../install/skills.js';
import { hookAgentsOf } from './hooks.js';
import { type Offer, type Situation, toolObstacle } from './situation.js';
import { addToolsCommand } from './tools.js';

export type Option<Value> = {
  readonly value: Value;
  readonly note: string;
  readonly isPicked: boolean;
};

/** Questions to a person. Each throws if the person cancels. */
export type Prompts = {
  pick<Value extends string>(
    question: string,
    options: readonly Option<Value>[],
  ): Promise<readonly Value[]>;
  /** Enter means yes. */
  confirm(question: string): Promise<boolean>;
};

/** What the flags have settled. The rest is asked, or gets its most careful answer. */
export type Wishes = {
  readonly checks: readonly string[] | undefined;
  readonly installsTools: boolean | undefined;
  readonly skills: readonly Agent[] | undefined;
  readonly installsHooks: boolean | undefined;
  readonly takesBaseline: false | undefined;
};

export type Choices = {
  readonly checks: readonly Offer[];
  /** Whether the checks were named by a flag, and are enabled even if they cannot run yet. */
  readonly areChecksForced: boolean;
  readonly packages: readonly string[];
  readonly skills: readonly Agent[];
  readonly hooks: readonly HookTarget[];
  readonly takesBaseline: boolean;
};

function canEditConfig({ config }: Situation): boolean {
  return config.file?.endsWith('.json') ?? true;
}

function namedOffers(situation: Situation, ids: readonly string[]): readonly Offer[] {
  const { config, offers } = situation;
  const offered = offers.map(({ id }) => id);
  for (const id of ids.filter((one) => !config.checks.has(one))) {
    if (!offered.includes(id)) {
      const message = FIRST_PARTY_CHECKS.has(id)
        ? `The check "${id}" needs options. Add it to the config by hand.`
        : `Unknown check "${id}". ${suggest(id, offered)}`;
      throw new SentinessError('USAGE', message);
    }
    if (!canEditConfig(situation)) {
      const remedy = `Add \`'${id}': { enabled: true }\` to its checks, then run \`sentiness baseline init --checks=${id}\`.`;
      throw new SentinessError(
        'USAGE',
        `${config.file} is code, which init does not edit. ${remedy}`,
      );
    }
  }
  return offers.filter(({ id }) => ids.includes(id));
}

async function pickOffers(situation: Situation, prompts?: Prompts): Promise<readonly Offer[]> {
  const { config, offers } = situation;
  const open = offers.filter(({ id }) => !config.checks.has(id));
  // What an existing config leaves out was somebody's decision.
  const recommended = config.file ? [] : open.filter(({ isRecommended }) => isRecommended);
  if (prompts === undefined || open.length === 0 || !canEditConfig(situation)) return recommended;
  const picked = await prompts.pick(
    config.file ? 'Add any checks to the config?' : 'Which checks should run?',
    open.map((offer) => ({
      value: offer.id,
      note: offer.missingConfig ? `needs ${offer.missingConfig}` : offer.summary,
      isPicked: recommended.includes(offer) && offer.missingConfig === undefined,
    })),
  );
  return open.filter(({ id }) => picked.includes(id));
}

async function choosePackages(
  situation: Situation,
  checks: readonly Offer[],
  wishes: Wishes,
  prompts?: Prompts,
): Promise<readonly string[]> {
  const usable = checks.filter(({ missingConfig }) => wishes.checks || !missingConfig);
  const obstacles = await Promise.all(usable.map((offer) => toolObstacle(situation, offer)));
  const packages = obstacles.flatMap((obstacle) => obstacle?.packageToAdd ?? []);
  if (wishes.installsTools !== undefined) return wishes.installsTools ? packages : [];
  if (packages.length === 0 || situation.stack.packageManager === undefined) return [];
  const command = shellCommand(...addToolsCommand(situation.stack, packages));
  return (await prompts?.confirm(`Install the missing tools?\n${command}`)) ? packages : [];
}

async function pickSkills({ agents }: Situation, prompts?: Prompts): Promise<readonly Agent[]> {
  const likely: readonly Agent[] = agents.length > 0 ? agents : ['claude-code-skill'];
  const options = AGENTS.map((value) => ({
    value,
    note: skillPath(value),
    isPicked: likely.includes(value),
  }));
  return (await prompts?.pick('Which agents should get instructions?', options)) ?? [];
}

async function chooseHooks(
  { project, agents }: Situation,
  skills: readonly Agent[],
  { installsHooks }: Wishes,
  prompts?: Prompts,
): Promise<readonly HookTarget[]> {
  const agreesTo = async (question: string, isApplicable: boolean): Promise<boolean> =>
    installsHooks ?? (isApplicable && (await prompts?.confirm(question)) === true);
  const inUse = hookAgentsOf(skills.length > 0 ? skills : agents);
  const hooksAgents = await agreesTo(
    `Check each edit of ${inUse.join(', ')}, and refuse "done" while blocked?`,
    inUse.length > 0,
  );
  const hooksGit = await agreesTo(
    'Check before each commit and push?',
    project.repository !== undefined,
  );
  const git: readonly HookTarget[] = hooksGit ? ['git'] : [];
  return hooksAgents ? [...inUse, ...git] : git;
}

/** Settles everything before anything is written, so that cancelling leaves no trace. */
export async function choose(
  situation: Situation,
  wishes: Wishes,
  prompts?: Prompts,
): Promise<Choices> {
  const checks = wishes.checks
    ? namedOffers(situation, wishes.checks)
    : await pickOffers(situation, prompts);
  const packages = await choosePackages(situation, checks, wishes, prompts);
  const skills = wishes.skills ?? (await pickSkills(situation, prompts));
  const hooks = await chooseHooks(situation, skills, wishes, prompts);
  const hasDebtToRecord =
    !situation.hasBaseline || checks.some(({ id }) => !situation.config.checks.has(id));
  const takesBaseline =
    hasDebtToRecord &&
    (wishes.takesBaseline ??
      (await prompts?.confirm("Record today's findings, so that only new ones block?")) ??
      true);
  // Whoever has a tool installed means its check to work at once.
  const areChecksForced = wishes.checks !== undefined && packages.length === 0;
  return { checks, areChecksForced, packages, skills, hooks, takesBaseline };
}
