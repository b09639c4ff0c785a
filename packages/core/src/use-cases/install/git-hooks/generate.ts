// Running a hook manager, so that git's hooks follow its config.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { excerpt, findCommand, findPackage, projectPath, shellCommand } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { runProcess } from '@sentiness/kit/processes';
import { withoutHookVariables } from '../../../project/snapshot/git.js';
import type { Generator, HookSite } from './manager.js';
import { scriptAt } from './scripts.js';

/** The command for a person to run at the project root. */
export function generateCommand({ project }: HookSite, generator: Generator): string {
  const { isGlobal, packageName, args } = generator;
  const command = shellCommand(...(isGlobal ? [] : ['npx']), packageName, ...args);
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
  const { root, host } = site.project;
  const place = { cwd: root, env: withoutHookVariables(host.env), fs: diskAt(root) };
  const found = await findCommand(
    place,
    packageName,
    generator.isGlobal ? undefined : await findPackage(place.fs, root, packageName),
  );
  if (found === undefined) return [`${packageName} is not installed. Install it, then ${byHand}.`];
  const args = [...found.args, ...generator.args];
  const result = await runProcess({ ...found, args, cwd, env: place.env, signal: host.signal });
  if (result.exitCode === 0) return [];
  return [`${packageName} failed: ${excerpt(result.stderr + result.stdout, 400)}`];
}
