// Our entries in an agent's settings file.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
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
import { skipsHooks } from '../../system/host.js';
import {
  callsWith,
  cliScript,
  type HookChange,
  type HookProblem,
  type HookStatus,
  hookArguments,
  missingCli,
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

const GIT_ROOT_WORD = '"$(git rev-parse --show-toplevel)"';

/** The project's own settings, unless the agent is set up only at the repository's root. */
function openSettings(project: Project, agent: HookAgent): SettingsFile {
  const { root, repository } = project;
  const { settings } = HOOK_PROTOCOLS[agent];
  const isSetUpIn = (folder: string): boolean => existsSync(join(folder, dirname(settings.file)));
  const home = [root, repository?.root ?? root].find(isSetUpIn) ?? root;
  // A new file is indented as the project's formatter is likely to want it.
  const indent = indentUnitOf(readText(join(root, 'package.json')));
  const document = new JsonDocument(join(home, settings.file), indent);
  return { project, agent, settings, home, document };
}

/** An agent that does not name its folder leaves that to git. */
function scriptWord({ project, settings, home }: SettingsFile): string {
  const rootWord = settings.root?.word;
  const gitRoot = rootWord === undefined ? project.repository?.root : undefined;
  const script = cliScript(project, gitRoot ?? home);
  const start = gitRoot === undefined ? rootWord : GIT_ROOT_WORD;
  return start && !isAbsolute(script) ? `${start}/${shellCommand(script)}` : shellCommand(script);
}

function commandFor(file: SettingsFile, event: HookEvent): string {
  return `node ${scriptWord(file)} ${hookArguments(file.project, file.agent, event)}`;
}

/** An entry is a handler itself, or holds a list of them. */
function findHandler(file: SettingsFile, event: HookEvent): Handler | undefined {
  const { project, agent, settings, document } = file;
  const itemsOf = (list: JSONPath): JSONPath[] =>
    (document.nodeAt(list)?.children ?? []).map((_, index) => [...list, index]);
  for (const entry of itemsOf(['hooks', settings.eventNames[event]])) {
    for (const path of [entry, ...itemsOf([...entry, 'hooks'])]) {
      const command: unknown = document.nodeAt([...path, 'command'])?.value;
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
  const isStale = hooks.some(
    (event) => !findHandler(file, event)?.command.includes(scriptWord(file)),
  );
  const fix = reinstallCommand(agent);
  const problems = [...switchedOff(file)];
  if (missing.length > 0)
    problems.push({ message: `${settings.file} lacks ${missing.join(', ')}.`, fix });
  const absent = missingCli(project);
  if (absent) problems.push(absent);
  else if (isStale) {
    problems.push({
      message: `${settings.file} calls a missing or different copy of Sentiness.`,
      fix,
    });
  }
  if (skipsHooks(project.host.env)) {
    const message = 'SENTINESS_SKIP_HOOKS=1 lets every agent hook pass.';
    problems.push({ message, fix: 'unset SENTINESS_SKIP_HOOKS' });
  }
  return { target: agent, hooks, problems };
}

function save({ project, document }: SettingsFile, text: string): readonly string[] {
  return writeText(document.file, text) ? [projectPath(project.root, document.file)] : [];
}

export function agentHookStatus(project: Project, agent: HookAgent): HookStatus {
  return statusOf(openSettings(project, agent));
}

/** Merges the four hooks into the agent's settings. A changed matcher or timeout stays. */
export function installAgentHooks(project: Project, agent: HookAgent): HookChange {
  refuseMissingCli(project);
  const file = openSettings(project, agent);
  const { settings, document } = file;
  for (const [key, value] of Object.entries(settings.requiredKeys)) {
    if (document.nodeAt([key]) === undefined) document.set([key], value);
  }
  for (const event of HOOK_EVENTS) {
    const [handler, command] = [findHandler(file, event), commandFor(file, event)];
    if (handler === undefined) {
      document.push(['hooks', settings.eventNames[event]], settings.entryFor(event, command));
    } else if (!handler.command.includes(scriptWord(file))) {
      document.set([...handler.path, 'command'], command);
    }
  }
  const files = save(file, document.text);
  return { ...statusOf(file), files, notes: [...notesOnCli(project), settings.trustNote] };
}

export function uninstallAgentHooks(project: Project, agent: HookAgent): HookChange {
  const file = openSettings(project, agent);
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
