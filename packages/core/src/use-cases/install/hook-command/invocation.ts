// How an installed hook calls Sentiness.
import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { HookAgent } from '@sentiness/adapters/hooks';
import { ancestors, projectPath, shellCommand } from '@sentiness/kit';
import { absenceOf, readStack, restoreCommand } from '../../../project/packages.js';
import type { Project } from '../../../project/project.js';
import { SentinessError } from '../../../system/errors.js';

export type HookTarget = 'git' | HookAgent;

/** Why an installed hook would not run. */
export type HookProblem = {
  readonly message: string;
  /** The command that fixes it, to be run at the project root. None if it takes an edit by hand. */
  readonly fix?: string;
};

/** The hooks of git, or of one agent, as they are now. */
export type HookStatus = {
  readonly target: HookTarget;
  /** The hooks that are installed: `pre-commit`, `stop`. */
  readonly hooks: readonly string[];
  readonly problems: readonly HookProblem[];
};

/** What installing or uninstalling did. */
export type HookChange = HookStatus & {
  /** The files that changed, relative to the project root. */
  readonly files: readonly string[];
  readonly notes: readonly string[];
};

export function reinstallCommand(target: HookTarget): string {
  return `sentiness install-hooks${target === 'git' ? '' : ` --agent=${target}`}`;
}

const INSTALLED_CLI = 'node_modules/sentiness/dist/cli.js';

/** The project's own copy of the CLI, if it has one. */
export function installedCli({ root }: Project): string | undefined {
  return ancestors(root)
    .map((folder) => join(folder, INSTALLED_CLI))
    .find((file) => existsSync(file));
}

/**
 * The script that hooks run: the project's own copy, relative to `folder` so that it works in
 * every clone, or else the absolute path of the copy that is running.
 */
export function cliScript(project: Project, folder: string): string {
  const installed = installedCli(project);
  if (installed === undefined) return project.host.cliPath.replaceAll(sep, '/');
  // A worktree inside another checkout borrows its packages, yet shares its hooks with it.
  const top = project.repository?.root ?? project.root;
  return projectPath(
    folder,
    installed.startsWith(top + sep) ? installed : join(top, INSTALLED_CLI),
  );
}

/** The project asks for Sentiness, but this checkout lacks it, as a new clone or worktree does. */
export function missingCli(project: Project): Required<HookProblem> | undefined {
  if (installedCli(project) !== undefined) return undefined;
  const stack = readStack(project);
  if (!stack.dependencies.has('sentiness')) return undefined;
  return { message: absenceOf(stack, 'sentiness'), fix: restoreCommand(stack) };
}

/** Hooks are shared with other checkouts, so they must not get a path that only this one needs. */
export function refuseMissingCli(project: Project): void {
  const missing = missingCli(project);
  if (missing === undefined) return;
  const message = `The hooks would have nothing to call: ${missing.message} Run \`${missing.fix}\` first.`;
  throw new SentinessError('CLI_NOT_INSTALLED', message);
}

export function notesOnCli(project: Project): readonly string[] {
  if (installedCli(project) !== undefined) return [];
  return [
    `The hooks call ${project.host.cliPath}, which other machines lack. ` +
      'Add sentiness to the devDependencies, then install the hooks again.',
  ];
}

/** The end of a hook's command line. It tells our hooks from others, and from another project's. */
export function hookArguments({ prefix }: Project, caller: string, event: string): string {
  const project = prefix === '' ? [] : [`--project=${prefix.slice(0, -1)}`];
  return shellCommand('hook', caller, event, ...project);
}

export function callsWith(command: string, hookArgs: string): boolean {
  return command.trimEnd().endsWith(` ${hookArgs}`);
}
