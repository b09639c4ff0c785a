import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { JsonDocument, readText, uneditable, writeText } from '@sentiness/kit/editing';
import { hookArguments } from '../hook-command/invocation.js';
import {
  cliWord,
  commandFor,
  GIT_HOOKS,
  type GitHook,
  type HookManager,
  type HookSite,
} from './manager.js';
import { mayNotReachItsEnd, withoutShellPart, withShellPart } from './shell-part.js';

const NAME = 'simple-git-hooks';
// In the order in which it looks for them.
const CONFIG_FILES = [
  ...[`.${NAME}`, NAME].flatMap((name) => [`${name}.cjs`, `${name}.js`, `${name}.mjs`]),
  `.${NAME}.json`,
  `${NAME}.json`,
];

// Another project's part, git-lfs, or a loop or a script of the user's.
const READS_INPUT = /\bpre-push\b|\b(read|cat|xargs)\b|\.sh\b/;

function wrote(script: string): boolean {
  return script.includes('SKIP_SIMPLE_GIT_HOOKS');
}

/** Whether `text` has our call for this hook, and not just another project's longer one. */
function holdsCall({ project }: HookSite, hook: GitHook, text: string): boolean {
  const [, ...endings] = text.split(` ${hookArguments(project, 'git', hook)}`);
  return endings.some((ending) => !/^(\w| --project=)/.test(ending));
}

/** Commands that only their author can change. We can still see whether they call us. */
function handWritten(site: HookSite, file: string, textOf: (hook: GitHook) => string): HookManager {
  const installed = (hook: GitHook): string | undefined =>
    holdsCall(site, hook, textOf(hook)) ? textOf(hook) : undefined;
  const refuse = (request: string): never => {
    const entries = GIT_HOOKS.map((hook) => `  ${hook}: ${commandFor(site, hook)}`).join('\n');
    const problem = `its hooks cannot be edited safely. ${request} yourself, then run this again:`;
    throw uneditable(file, `${problem}\n${entries}`);
  };
  return {
    fileOf: () => file,
    installed,
    add: (hook) =>
      !installed(hook)?.includes(commandFor(site, hook)) && refuse('Put these commands in'),
    remove: (hook) => installed(hook) !== undefined && refuse('Take these commands out'),
  };
}

/** Our command goes last before a commit where that is safe, and first before a push, for its input. */
function joined(site: HookSite, hook: GitHook, file: string, others: string): string {
  const ours = commandFor(site, hook);
  if (others === '') return ours;
  // Only a script can hand that input on.
  if (hook === 'pre-push' && READS_INPUT.test(others))
    return withShellPart(site, hook, file, others);
  const isLast = hook === 'pre-commit' && !mayNotReachItsEnd(others) && !/#|[;&\s]$/.test(others);
  return isLast ? `${others} && ${ours}` : `${ours} || exit; ${others}`;
}

function jsonConfig(site: HookSite, file: string, parent: readonly string[]): HookManager {
  const scriptOf = (hook: GitHook): string => {
    const script: unknown = new JsonDocument(file).nodeAt([...parent, hook])?.value;
    return typeof script === 'string' ? script : '';
  };
  const othersOf = (hook: GitHook): string => {
    const call = `node [^\\n;&|]+? ${hookArguments(site.project, 'git', hook).replace(/[^\w ]/g, '\\$&')}`;
    const ours = new RegExp(`^${call}( \\|\\| exit; |$)| && ${call}(?= && node |$)`);
    return withoutShellPart(site, file, scriptOf(hook)).replace(ours, '');
  };
  const write = (hook: GitHook, script: string): boolean => {
    if (script === scriptOf(hook)) return false;
    const document = new JsonDocument(file);
    if (script === '') document.remove([...parent, hook]);
    else document.set([...parent, hook], script);
    return writeText(file, document.text);
  };
  // The user has joined our command to their own, in a way of their own.
  const isJoined = (hook: GitHook): boolean => holdsCall(site, hook, othersOf(hook));
  const byHand = handWritten(site, file, scriptOf);
  return {
    ...byHand,
    add(hook) {
      if (isJoined(hook)) return byHand.add(hook);
      const isShort = withoutShellPart(site, file, scriptOf(hook)) === scriptOf(hook);
      if (isShort && scriptOf(hook).includes(commandFor(site, hook))) return false;
      return write(hook, joined(site, hook, file, othersOf(hook)));
    },
    remove: (hook) => (isJoined(hook) ? byHand.remove(hook) : write(hook, othersOf(hook))),
  };
}

/** `home` is the folder of the package.json that depends on it. */
export function simpleGitHooks(site: HookSite, home: string): HookManager {
  const file = CONFIG_FILES.map((name) => join(home, name)).find((one) => existsSync(one));
  const config =
    file === undefined || file.endsWith('.json')
      ? jsonConfig(site, file ?? join(home, 'package.json'), file ? [] : [NAME])
      : handWritten(site, file, () => readText(file));
  // It copies each command into git's hook, which is stale until it runs again.
  const isCurrent = (hook: GitHook, script: string): boolean =>
    script.includes(cliWord(site)) && holdsCall(site, hook, script);
  return { ...config, generator: { packageName: NAME, args: [], cwd: home, wrote, isCurrent } };
}
