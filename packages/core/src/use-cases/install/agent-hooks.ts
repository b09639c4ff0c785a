// Our entries in an agent's settings file.
import { join } from 'node:path';
import {
  HOOK_EVENTS,
  HOOK_PROTOCOLS,
  type HookAgent,
  type HookEvent,
  type HookSettings,
} from '@sentiness/adapters/hooks';
import { projectPath, shellCommand } from '@sentiness/kit';
import { indentUnitOf, isLink, JsonDocument, readText, writeText } from '@sentiness/kit/editing';
import type { JSONPath } from 'jsonc-parser';
import type { Project } from '../../project/project.js';
import { AgentModule } from './agent-modules.js';
import { launcherFor } from './hook-command/agent-command.js';
import { agentProblems, homeOf } from './hook-command/agent-site.js';
import {
  callsWith,
  cliScript,
  type HookChange,
  type HookProblem,
  type HookStatus,
  hookArguments,
  notesOnCli,
  refuseMissingCli,
  reinstallCommand,
} from './hook-command/invocation.js';

type SettingsFile = {
  readonly project: Project;
  readonly agent: HookAgent;
  readonly settings: HookSettings;
  /** The folder that the agent starts in. */
  readonly home: string;
  readonly document: JsonDocument;
};

/** `path` leads to the object with the `command` key, and `entry` to the list item around it. */
type Handler = { readonly command: string; readonly path: JSONPath; readonly entry: JSONPath };

function openSettings(project: Project, agent: HookAgent, settings: HookSettings): SettingsFile {
  const home = homeOf(project, settings.file);
  // A new file is indented as the project's formatter is likely to want it.
  const indent = indentUnitOf(readText(join(project.root, 'package.json')));
  const document = new JsonDocument(join(home, settings.file), indent);
  return { project, agent, settings, home, document };
}

function launcherOf({ project, home, settings }: SettingsFile): string {
  return launcherFor(project, home, settings.rootVariable);
}

/** A hook may also name the script itself, as those of the first release do. */
function findsCli(file: SettingsFile, command: string): boolean {
  const { project, home } = file;
  const scripts = [home, project.repository?.root ?? home].map((one) =>
    shellCommand(cliScript(project, one)),
  );
  return [launcherOf(file), ...scripts].some((text) => command.includes(text));
}

function commandKeysOf({ settings }: SettingsFile): readonly string[] {
  return settings.commandKeys ?? ['command'];
}

/** An entry is a handler itself, or holds a list of them. */
function findHandler(file: SettingsFile, event: HookEvent): Handler | undefined {
  const { project, agent, settings, document } = file;
  const itemsOf = (list: JSONPath): JSONPath[] =>
    (document.nodeAt(list)?.children ?? []).map((_, index) => [...list, index]);
  for (const entry of itemsOf(['hooks', settings.eventNames[event]])) {
    for (const path of [entry, ...itemsOf([...entry, 'hooks'])]) {
      const command: unknown = document.nodeAt([
        ...path,
        ...commandKeysOf(file).slice(0, 1),
      ])?.value;
      const isOurs =
        typeof command === 'string' && callsWith(command, hookArguments(project, agent, event));
      if (isOurs) return { command, path, entry };
    }
  }
  return undefined;
}

function installedEvents(file: SettingsFile): readonly HookEvent[] {
  return HOOK_EVENTS.filter((event) => findHandler(file, event));
}

function switchedOff({ settings: { offSwitch }, home }: SettingsFile): readonly HookProblem[] {
  if (offSwitch === undefined) return [];
  const path = [...offSwitch.path];
  const valueIn = (name: string): unknown => new JsonDocument(join(home, name)).nodeAt(path)?.value;
  const name = offSwitch.files.find((one) => valueIn(one) !== undefined);
  if (name === undefined || valueIn(name) !== offSwitch.value) return [];
  return [{ message: `"${path.join('.')}" in ${name} turns every hook off. Remove that key.` }];
}

function statusOf(file: SettingsFile): HookStatus {
  const { project, agent, settings, document } = file;
  const hooks = installedEvents(file);
  if (hooks.length === 0) return { target: agent, hooks, problems: [] };
  const missing = [
    ...HOOK_EVENTS.filter((event) => !hooks.includes(event)).map((event) => `the ${event} hook`),
    ...Object.keys(settings.requiredKeys).flatMap((key) =>
      document.nodeAt([key]) ? [] : `"${key}"`,
    ),
  ];
  const isCurrent = hooks.every((event) => findsCli(file, findHandler(file, event)?.command ?? ''));
  const fix = reinstallCommand(agent);
  const problems = [...switchedOff(file)];
  if (missing.length > 0)
    problems.push({ message: `${settings.file} lacks ${missing.join(', ')}.`, fix });
  problems.push(...agentProblems(project, agent, settings.file, isCurrent));
  return { target: agent, hooks, problems };
}

function save({ project, document }: SettingsFile, text: string): readonly string[] {
  return writeText(document.file, text) ? [projectPath(project.root, document.file)] : [];
}

/** Merges the four hooks into the agent's settings. A changed matcher or timeout stays. */
function install(file: SettingsFile): HookChange {
  const { project, agent, settings, document } = file;
  refuseMissingCli(project);
  for (const [key, value] of Object.entries(settings.requiredKeys)) {
    if (document.nodeAt([key]) === undefined) document.set([key], value);
  }
  for (const event of HOOK_EVENTS) {
    const handler = findHandler(file, event);
    const command = `${launcherOf(file)} ${hookArguments(project, agent, event)}`;
    if (handler === undefined) {
      document.push(['hooks', settings.eventNames[event]], settings.entryFor(event, command));
    } else if (!handler.command.includes(launcherOf(file))) {
      for (const key of commandKeysOf(file)) document.set([...handler.path, key], command);
    }
  }
  const files = save(file, document.text);
  return { ...statusOf(file), files, notes: [...notesOnCli(project), settings.trustNote] };
}

function uninstall(file: SettingsFile): HookChange {
  const { settings, document } = file;
  const hooks = installedEvents(file);
  for (const event of hooks) {
    for (let handler = findHandler(file, event); handler; handler = findHandler(file, event)) {
      const isShared = (document.nodeAt([...handler.entry, 'hooks'])?.children?.length ?? 0) > 1;
      document.prune(isShared ? handler.path : handler.entry);
    }
  }
  const isEmpty = document.text.replace(/\s/g, '') === JSON.stringify(settings.requiredKeys);
  // A link's file cannot be deleted, so it has to stay valid JSON.
  const rest = isEmpty && !isLink(document.file) ? '' : document.text;
  const files = hooks.length > 0 ? save(file, rest) : [];
  return { ...statusOf(file), files, notes: [] };
}

type AgentHooks = { status(): HookStatus; install(): HookChange; uninstall(): HookChange };

export function agentHooks(project: Project, agent: HookAgent): AgentHooks {
  const { settings } = HOOK_PROTOCOLS[agent];
  if ('module' in settings) return new AgentModule(project, agent, settings);
  const file = openSettings(project, agent, settings);
  return {
    status: () => statusOf(file),
    install: () => install(file),
    uninstall: () => uninstall(file),
  };
}
