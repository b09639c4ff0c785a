import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText, uneditable, writeText } from '../editing/edited-file.js';
import { JsonDocument } from '../editing/json.js';
import { callsWith, hookArguments } from '../invocation.js';
import {
  cliWord,
  commandFor,
  GIT_HOOKS,
  type GitHook,
  type HookManager,
  type HookSite,
} from './manager.js';
import { withoutShellPart, withShellPart } from './shell-part.js';

const NAME = 'simple-git-hooks';
// In the order in which it looks for them.
const CONFIG_FILES = [
  ...[`.${NAME}`, NAME].flatMap((name) => [`${name}.cjs`, `${name}.js`, `${name}.mjs`]),
  `.${NAME}.json`,
  `${NAME}.json`,
];

function wrote(script: string): boolean {
  return script.includes('SKIP_SIMPLE_GIT_HOOKS');
}

/** A config that is a program. We can see whether it calls us, but only its author can change it. */
function programConfig(site: HookSite, file: string): HookManager {
  const installed = (hook: GitHook): string | undefined => {
    const text = readText(file);
    return text.includes(hookArguments(site.workspace, 'git', hook)) ? text : undefined;
  };
  const refuse = (request: string): never => {
    const entries = GIT_HOOKS.map((hook) => `  ${hook}: ${commandFor(site, hook)}`).join('\n');
    throw uneditable(
      file,
      `it is a program. ${request} yourself, then run this again:\n${entries}`,
    );
  };
  return {
    fileOf: () => file,
    installed,
    add: (hook) =>
      !installed(hook)?.includes(commandFor(site, hook)) && refuse('Add these commands'),
    remove: (hook) => installed(hook) !== undefined && refuse('Take these commands out'),
  };
}

function jsonConfig(site: HookSite, file: string, parent: readonly string[]): HookManager {
  const scriptOf = (hook: GitHook): string => {
    const script: unknown = new JsonDocument(file).nodeAt([...parent, hook])?.value;
    return typeof script === 'string' ? script : '';
  };
  const othersOf = (hook: GitHook): string => {
    const script = scriptOf(hook);
    const isOursAlone =
      /^node [^\n;&|]+$/.test(script) &&
      callsWith(script, hookArguments(site.workspace, 'git', hook));
    return isOursAlone ? '' : withoutShellPart(site, file, script);
  };
  const write = (hook: GitHook, script: string): boolean => {
    if (script === scriptOf(hook)) return false;
    const document = new JsonDocument(file);
    if (script === '') document.remove([...parent, hook]);
    else document.set([...parent, hook], script);
    return writeText(file, document.text);
  };
  return {
    fileOf: () => file,
    installed: (hook) => (othersOf(hook) === scriptOf(hook) ? undefined : scriptOf(hook)),
    add: (hook) =>
      write(
        hook,
        othersOf(hook) === ''
          ? commandFor(site, hook)
          : withShellPart(site, hook, file, scriptOf(hook)),
      ),
    remove: (hook) => write(hook, othersOf(hook)),
  };
}

/** `home` is the folder of the package.json that depends on it. */
export function simpleGitHooks(site: HookSite, home: string): HookManager {
  const file = CONFIG_FILES.map((name) => join(home, name)).find((one) => existsSync(one));
  const config =
    file === undefined || file.endsWith('.json')
      ? jsonConfig(site, file ?? join(home, 'package.json'), file ? [] : [NAME])
      : programConfig(site, file);
  // It copies each command into git's hook, which is stale until it runs again.
  const isCurrent = (hook: GitHook, script: string): boolean =>
    script.includes(cliWord(site)) && script.includes(hookArguments(site.workspace, 'git', hook));
  return { ...config, generator: { packageName: NAME, args: [], cwd: home, wrote, isCurrent } };
}
