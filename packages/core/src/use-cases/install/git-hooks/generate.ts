// Running a hook manager, so that git's hooks follow its config.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  diskAt,
  excerpt,
  findPackage,
  findProgram,
  isRecord,
  projectPath,
  shellCommand,
} from '@sentiness/kit';
import { runProcess } from '@sentiness/kit/processes';
import { withoutHookVariables } from '../../../project/snapshot/git.js';
import type { Generator, HookSite } from './manager.js';
import { scriptAt } from './scripts.js';

/** The command for a person to run at the project root. */
export function generateCommand({ project }: HookSite, generator: Generator): string {
  const command = shellCommand('npx', generator.packageName, ...generator.args);
  const folder = projectPath(project.root, generator.cwd);
  return folder === '' ? command : `(${shellCommand('cd', folder)} && ${command})`;
}

/** Every manager deletes, renames or bypasses the hooks that it did not write. */
function foreignHooks({ hooksFolder }: HookSite, generator: Generator): readonly string[] {
  const names = existsSync(hooksFolder) ? readdirSync(hooksFolder) : [];
  return names.filter(
    (name) => !name.includes('.') && !generator.wrote(scriptAt(join(hooksFolder, name))),
  );
}

async function launcherOf(
  { project: { root, host } }: HookSite,
  name: string,
): Promise<readonly string[]> {
  const fs = diskAt(root);
  const installed = await findPackage(fs, root, name);
  const { bin } = installed?.manifest ?? {};
  const script = isRecord(bin) ? bin[name] : bin;
  if (installed && typeof script === 'string') {
    return [process.execPath, join(installed.folder, script)];
  }
  const program = await findProgram({ cwd: root, env: host.env, fs }, name);
  return program === undefined ? [] : [program];
}

/** Runs the manager if that loses nothing. Returns notes on why it did not run, or failed. */
export async function generateHooks(
  site: HookSite,
  generator: Generator,
): Promise<readonly string[]> {
  const { packageName, cwd } = generator;
  const byHand = `run \`${generateCommand(site, generator)}\``;
  const foreign = foreignHooks(site, generator).join(', ');
  if (foreign !== '') {
    const cause = `${packageName} was not run, because it may drop hooks that it does not manage`;
    return [`${cause} (${foreign}). Move them into its config, then ${byHand}.`];
  }
  const [command, ...script] = await launcherOf(site, packageName);
  if (command === undefined)
    return [`${packageName} is not installed. Install it, then ${byHand}.`];
  const { env, signal } = site.project.host;
  const args = [...script, ...generator.args];
  const result = await runProcess({ command, args, cwd, env: withoutHookVariables(env), signal });
  if (result.exitCode === 0) return [];
  return [`${packageName} failed: ${excerpt(result.stderr + result.stdout, 400)}`];
}
