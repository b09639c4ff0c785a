// How an installed hook calls Sentiness.
import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ancestors, projectPath, shellCommand } from '@sentiness/check-sdk';
import { SentinessError } from '../errors.js';
import { absenceOf, readStack, restoreCommand } from '../setup/stack.js';
import type { Workspace } from '../workspace.js';
import type { HookProblem } from './outcome.js';

const INSTALLED_CLI = 'node_modules/sentiness/dist/cli.js';

/** The project's own copy of the CLI, if it has one. */
function installedCli({ root }: Workspace): string | undefined {
  return ancestors(root)
    .map((folder) => join(folder, INSTALLED_CLI))
    .find((file) => existsSync(file));
}

/**
 * The script that hooks run: the project's own copy, relative to `folder` so that it works in
 * every clone, or else the absolute path of the copy that is running.
 */
export function cliScript(workspace: Workspace, folder: string): string {
  const installed = installedCli(workspace);
  if (installed === undefined) return workspace.host.cliPath.replaceAll(sep, '/');
  // A worktree inside another checkout borrows its packages, yet shares its hooks with it.
  const top = workspace.repository?.root ?? workspace.root;
  return projectPath(
    folder,
    installed.startsWith(top + sep) ? installed : join(top, INSTALLED_CLI),
  );
}

/** The project asks for Sentiness, but this checkout lacks it, as a new clone or worktree does. */
export function missingCli(workspace: Workspace): Required<HookProblem> | undefined {
  if (installedCli(workspace) !== undefined) return undefined;
  const stack = readStack(workspace);
  if (!stack.dependencies.has('sentiness')) return undefined;
  return { message: absenceOf(stack, 'sentiness'), fix: restoreCommand(stack) };
}

/** Hooks are shared with other checkouts, so they must not get a path that only this one needs. */
export function refuseMissingCli(workspace: Workspace): void {
  const missing = missingCli(workspace);
  if (missing === undefined) return;
  const message = `The hooks would have nothing to call: ${missing.message} Run \`${missing.fix}\` first.`;
  throw new SentinessError('CLI_NOT_INSTALLED', message);
}

export function notesOnCli(workspace: Workspace): readonly string[] {
  if (installedCli(workspace) !== undefined) return [];
  return [
    `The hooks call ${workspace.host.cliPath}, which other machines lack. ` +
      'Add sentiness to the devDependencies, then install the hooks again.',
  ];
}

/** The end of a hook's command line. It tells our hooks from others, and from another project's. */
export function hookArguments({ prefix }: Workspace, caller: string, event: string): string {
  const project = prefix === '' ? [] : [`--project=${prefix.slice(0, -1)}`];
  return shellCommand('hook', caller, event, ...project);
}

export function callsWith(command: string, hookArgs: string): boolean {
  return command.trimEnd().endsWith(` ${hookArgs}`);
}
