import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SKILL_FILES, withSkill } from '@sentiness/adapters/skills';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { lineBreakFor, readText, writeText } from '@sentiness/kit/editing';
import { JSON_CONFIG } from '../../model/own-paths.js';
import { AGENTS, type Agent } from '../../model/vocabulary.js';
import { cliCommand, readStack } from '../../project/packages.js';
import type { Project } from '../../project/project.js';
import type { ProjectRoot } from '../../project/snapshot/root.js';
import type { Config } from '../../services/config/config.js';
import { writtenConfig } from '../../services/config/load.js';
import { SentinessError } from '../../system/errors.js';

/** An agent's instruction file, and what installing the skill would do to it. */
export type SkillPlan = {
  readonly path: string;
  readonly state: 'absent' | 'outdated' | 'current';
  /** Why the agent might not read the skill. */
  readonly warning: string | undefined;
  /** Returns whether the file changed. */
  install(): boolean;
};

export function skillPath(agent: Agent): string {
  return SKILL_FILES[agent].path;
}

/** A file without our markers or our notice is the user's own affair, whatever state it is in. */
export function mentionsSkill({ root }: ProjectRoot, agent: Agent): boolean {
  const text = readBytesIfPresent(join(root, skillPath(agent)))?.toString() ?? '';
  return /<!--[^>]*sentiness/.test(text);
}

function whyUnread(
  agent: Agent,
  text: string,
  exists: (path: string) => boolean,
): string | undefined {
  const { path, hiddenBy, maxBytes } = SKILL_FILES[agent];
  if (hiddenBy !== undefined && exists(hiddenBy)) {
    return `${agent} reads ${hiddenBy} in place of ${path}. Copy the skill there, or remove that file.`;
  }
  if (maxBytes !== undefined && Buffer.byteLength(text) > maxBytes) {
    return `${agent} reads only the first ${maxBytes / 1024} KiB of ${path}. Shorten it, or move the skill up.`;
  }
  return undefined;
}

/** Writes nothing. A file that could not be edited without loss is an error. */
export function planSkill(project: ProjectRoot, config: Config, agent: Agent): SkillPlan {
  const path = skillPath(agent);
  const file = join(project.root, path);
  const text = readText(file);
  const exists = (other: string): boolean => existsSync(join(project.root, other));
  const edit = withSkill(
    agent,
    { text, lineBreak: lineBreakFor(project.root, text), exists },
    {
      command: cliCommand(readStack(project)),
      configPath: config.file ?? JSON_CONFIG,
      baselinePath: config.baselinePath,
      pendingPath: config.pendingPath,
    },
  );
  if ('problem' in edit) {
    throw new SentinessError('SKILL_FILE_INVALID', `${path} was left alone. ${edit.problem}`);
  }
  // The project's formatter may have wrapped, indented or quoted it in its own way.
  const wording = (markdown: string): string => markdown.replace(/[\s'"|:-]/g, '');
  const installedState = wording(edit.text) === wording(text) ? 'current' : 'outdated';
  const state = edit.wasInstalled ? installedState : 'absent';
  return {
    path,
    state,
    warning: whyUnread(agent, edit.text, exists),
    install: () => state !== 'current' && writeText(file, edit.text),
  };
}

export type InstalledSkill = {
  readonly agent: Agent;
  readonly targetPath: string;
  readonly changed: boolean;
  readonly warning: string | undefined;
};

export async function installSkills(
  project: Project,
  named: readonly (Agent | 'all')[],
): Promise<readonly InstalledSkill[]> {
  const config = await writtenConfig(project);
  const agents = named.flatMap((name) => (name === 'all' ? (config.agents ?? AGENTS) : [name]));
  // Every file is read before any is written, so a damaged one stops the whole command.
  const plans = [...new Set(agents)].map((agent) => ({
    agent,
    ...planSkill(project, config, agent),
  }));
  return plans.map(({ agent, path, warning, install }) => ({
    agent,
    targetPath: path,
    changed: install(),
    warning,
  }));
}
