import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, withDefaults } from '../config/config.js';
import { configFileIn, loadConfig } from '../config/load.js';
import type { Agent } from '../config/vocabulary.js';
import type { Workspace } from '../workspace.js';
import { type Offer, offersFor } from './catalog.js';
import { readStack, type Stack } from './stack.js';
import { examineTool, type Obstacle } from './tools.js';

/** What `init` finds before it changes anything. */
export type Situation = {
  readonly workspace: Workspace;
  readonly stack: Stack;
  /** Without a config file, it has the defaults and no check. */
  readonly config: Config;
  readonly hasBaseline: boolean;
  readonly offers: readonly Offer[];
  /** The agents that the config lists, else those that have left files here. */
  readonly agents: readonly Agent[];
};

const AGENT_TRACES: readonly (readonly [Agent, readonly string[]])[] = [
  ['claude-code-skill', ['.claude', 'CLAUDE.md']],
  ['codex', ['.codex', 'AGENTS.md']],
  ['gemini', ['.gemini', 'GEMINI.md']],
  ['cursor', ['.cursor', '.cursorrules']],
];

export async function readSituation(workspace: Workspace): Promise<Situation> {
  const { root, workingTree } = workspace;
  const exists = (path: string): boolean => existsSync(join(root, path));
  const stack = readStack(workspace);
  const config = configFileIn(workspace, workingTree)
    ? await loadConfig(workspace, workingTree)
    : withDefaults({}, undefined);
  const traced = AGENT_TRACES.filter(([, traces]) => traces.some(exists)).map(([agent]) => agent);
  return {
    workspace,
    stack,
    config,
    hasBaseline: exists(config.baselinePath),
    offers: await offersFor(workspace, stack),
    agents: config.agents ?? traced,
  };
}

/** What keeps a check's tool from running, if anything does. */
export async function toolObstacle(
  { workspace, stack, config }: Situation,
  { id, check }: Offer,
): Promise<Obstacle | undefined> {
  const loaded = { id, check, entry: config.checks.get(id) ?? {}, tier: check.defaultTier };
  const state = await examineTool(workspace, stack, config, loaded);
  return 'obstacle' in state ? state.obstacle : undefined;
}
