import { shellCommand } from '@sentiness/kit';
import type { Project } from '../../../project/project.js';
import type { Repository } from '../../../project/snapshot/repository.js';
import { cliScript, hookArguments } from '../hook-command/invocation.js';

export const GIT_HOOKS = ['pre-commit', 'pre-push'] as const;

export type GitHook = (typeof GIT_HOOKS)[number];

/** A project in a repository, and the folder that git takes its hooks from. */
export type HookSite = {
  readonly project: Project;
  readonly repository: Repository;
  readonly hooksFolder: string;
};

/** A package that generates git's hooks from a config of its own. */
export type Generator = {
  readonly packageName: string;
  /** True for a program on the PATH. An npm package of that name is another thing. */
  readonly isGlobal?: boolean;
  /** The arguments and the folder with which its bin writes the hooks. */
  readonly args: readonly string[];
  readonly cwd: string;
  /** Whether this text of a file in the hooks folder was written by it. */
  readonly wrote: (script: string) => boolean;
  /** Whether git's hook, with this text, runs what the config says. */
  readonly isCurrent: (hook: GitHook, script: string) => boolean;
};

/** One way of keeping git hooks. `add` and `remove` return whether they changed the file. */
export type HookManager = {
  readonly fileOf: (hook: GitHook) => string;
  /** Our part of the hook as it stands, or `undefined` if it is not installed. */
  readonly installed: (hook: GitHook) => string | undefined;
  /** A line of the user's in that file that keeps our part from running. */
  readonly obstacle?: (hook: GitHook) => string | undefined;
  readonly add: (hook: GitHook) => boolean;
  readonly remove: (hook: GitHook) => boolean;
  readonly generator?: Generator;
  /** The name of git's hook that runs our part, where that is another. */
  readonly gitNameOf?: (hook: GitHook) => string;
  /** What the person should know once our part is in. */
  readonly notes?: readonly string[];
};

/** Several projects of one repository can each have their part in a hook. */
export function partName({ project }: HookSite): string {
  return `sentiness ${project.prefix}`.replace(/[ /]$/, '').replace(/[^\p{L}\p{N}_]+/gu, '-');
}

/** The CLI's path as a shell word. Git starts its hooks at the root of the working tree. */
export function cliWord({ project, repository }: HookSite): string {
  return shellCommand(cliScript(project, repository.root));
}

export function commandFor(site: HookSite, hook: GitHook): string {
  return `node ${cliWord(site)} ${hookArguments(site.project, 'git', hook)}`;
}
