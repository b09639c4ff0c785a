// The file through which pi or opencode loads our module.
import { dirname, join } from 'node:path';
import { HOOK_EVENTS, type HookAgent, type ModuleSettings } from '@sentiness/adapters/hooks';
import { projectPath } from '@sentiness/kit';
import { readText, uneditable, writeText } from '@sentiness/kit/editing';
import type { Project } from '../../project/project.js';
import { loaderFor, MODULE_NOTICE } from './hook-command/agent-command.js';
import { agentProblems, homeOf } from './hook-command/agent-site.js';
import {
  type HookChange,
  type HookStatus,
  notesOnCli,
  refuseMissingCli,
} from './hook-command/invocation.js';

export class AgentModule {
  readonly #project: Project;
  readonly #agent: HookAgent;
  readonly #settings: ModuleSettings;
  readonly #file: string;

  constructor(project: Project, agent: HookAgent, settings: ModuleSettings) {
    this.#project = project;
    this.#agent = agent;
    this.#settings = settings;
    this.#file = join(homeOf(project, settings.file), settings.file);
  }

  get #wanted(): string {
    return loaderFor(this.#project, dirname(this.#file), this.#settings.module);
  }

  get #isInstalled(): boolean {
    return readText(this.#file).includes(MODULE_NOTICE);
  }

  /** The project's formatter may have laid it out in its own way. */
  get #isCurrent(): boolean {
    const wording = (text: string): string => text.replace(/[\s'";,]/g, '');
    return wording(readText(this.#file)) === wording(this.#wanted);
  }

  #write(text: string): readonly string[] {
    return writeText(this.#file, text) ? [projectPath(this.#project.root, this.#file)] : [];
  }

  status(): HookStatus {
    const target = this.#agent;
    if (!this.#isInstalled) return { target, hooks: [], problems: [] };
    const problems = agentProblems(this.#project, target, this.#settings.file, this.#isCurrent);
    return { target, hooks: HOOK_EVENTS, problems };
  }

  install(): HookChange {
    refuseMissingCli(this.#project);
    if (readText(this.#file).trim() && !this.#isInstalled)
      throw uneditable(this.#file, 'Sentiness did not write it. Move it or delete it first.');
    const files = this.#isCurrent ? [] : this.#write(this.#wanted);
    return {
      ...this.status(),
      files,
      notes: [...notesOnCli(this.#project), this.#settings.trustNote],
    };
  }

  uninstall(): HookChange {
    const files = this.#isInstalled ? this.#write('') : [];
    return { ...this.status(), files, notes: [] };
  }
}
