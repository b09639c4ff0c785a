// Repositories that Sentiness clones for the user, and fetching.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { excerpt, sha256 } from '@sentiness/kit';
import { runProcess } from '@sentiness/kit/processes';
import { SentinessError, throwIfCancelled } from '../system/errors.js';
import type { Environment, Host } from '../system/host.js';
import { withoutHookVariables } from './snapshot/git.js';

/** For what belongs to the user, and to no project. */
export function dataFolder({ XDG_DATA_HOME, LOCALAPPDATA, HOME }: Environment): string {
  return join(
    XDG_DATA_HOME || LOCALAPPDATA || join(HOME || homedir(), '.local/share'),
    'sentiness',
  );
}

export function isGitUrl(text: string): boolean {
  return /^((https?|ssh|git|file):\/\/|\w[\w.-]*@\w[\w.-]*:)/.test(text);
}

export function cloneFolder(env: Environment, url: string): string {
  const name = /(\w[\w.-]*?)(\.git)?\/*$/.exec(url.slice(-100))?.[1] ?? 'repository';
  return join(dataFolder(env), 'clones', sha256(url).slice(0, 12), name);
}

/** Git has no terminal here, so it fails where it would ask for a password. */
async function askRemote(
  { env, signal }: Host,
  cwd: string,
  args: readonly string[],
): Promise<void> {
  const quiet = { ...withoutHookVariables(env), GIT_TERMINAL_PROMPT: '0' };
  const { exitCode, stderr } = await runProcess({
    command: 'git',
    args,
    cwd,
    env: quiet,
    signal,
  }).finally(() => throwIfCancelled(signal));
  if (exitCode === 0) return;
  const message = `\`git ${args[0]}\` failed. Fix what it reports: ${excerpt(stderr)}`;
  throw new SentinessError('GIT_FAILED', message);
}

/** The folder of our clone, which is made if there is none. */
export async function cloneOf(host: Host, url: string): Promise<string> {
  if (/^\w+:\/\/[^/]*:[^/]*@/.test(url)) {
    const remedy = "Leave it out, and let git's credential helper give it.";
    throw new SentinessError(
      'USAGE',
      `This URL holds a password, which would be stored. ${remedy}`,
    );
  }
  const folder = cloneFolder(host.env, url);
  if (existsSync(folder)) return folder;
  const clones = dirname(dirname(folder));
  mkdirSync(clones, { recursive: true });
  // Under another name until it is whole.
  const draft = mkdtempSync(join(clones, 'draft-'));
  try {
    await askRemote(host, draft, ['clone', '--quiet', '--', url, basename(folder)]);
    rmSync(dirname(folder), { recursive: true, force: true });
    renameSync(draft, dirname(folder));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

export function removeClone(env: Environment, url: string): void {
  rmSync(dirname(cloneFolder(env, url)), { recursive: true, force: true, maxRetries: 3 });
}

/** Moves the remote branches only. */
export function fetchAll(host: Host, folder: string): Promise<void> {
  return askRemote(host, folder, ['fetch', '--all', '--prune', '--quiet']);
}
