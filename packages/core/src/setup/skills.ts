import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SKILL_FILES, withSkill } from '@sentiness/adapters/skills';
import type { Config } from '../config/config.js';
import type { Agent } from '../config/vocabulary.js';
import { readText, writeText } from '../editing/edited-file.js';
import { SentinessError } from '../errors.js';
import type { Project } from '../snapshot/project.js';
import { readBytesIfPresent } from '../system/files.js';
import { JSON_CONFIG } from './config-file.js';
import { lineBreakFor } from './file-style.js';
import { ok, type Remark, warning } from './remark.js';
import { cliCommand, readStack } from './stack.js';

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
export function mentionsSkill({ root }: Project, agent: Agent): boolean {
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
export function planSkill(project: Project, config: Config, agent: Agent): SkillPlan {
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
  const installedState = edit.text === text ? 'current' : 'outdated';
  return {
    path,
    state: edit.wasInstalled ? installedState : 'absent',
    warning: whyUnread(agent, edit.text, exists),
    install: () => writeText(file, edit.text),
  };
}

/** How a skill that is already in its file stands. */
export function describeInstalled(agent: Agent, plan: SkillPlan): Remark {
  if (plan.warning !== undefined) return warning('skill', plan.warning);
  if (plan.state !== 'outdated') return ok('skill', `The skill in ${plan.path} is up to date.`);
  const remedy = `Run \`sentiness install-skill --agent=${agent}\` to replace it.`;
  return warning('skill', `The skill in ${plan.path} is out of date, or was edited.`, remedy);
}
