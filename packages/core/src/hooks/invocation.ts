// How an installed hook calls Sentiness.
import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ancestors, projectPath, shellCommand } from '@sentiness/check-sdk';
import type { Workspace } from '../workspace.js';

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
