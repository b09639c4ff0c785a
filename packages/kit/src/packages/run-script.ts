import { join } from 'node:path';
import type { Environment } from '../installed.js';
import type { ProcessResult } from '../processes/run.js';
import type { ProjectPackage } from './read.js';

type Starter = {
  readonly process: {
    execFile(
      command: string,
      args: readonly string[],
      options: { readonly cwd: string; readonly env: Environment },
    ): Promise<ProcessResult>;
  };
};

// A copy's packages are links to the user's, so no package manager that a script starts may install.
const NO_INSTALL: Environment = {
  npm_config_dry_run: 'true',
  npm_config_offline: 'true',
  npm_config_yes: 'false',
  npm_config_update_notifier: 'false',
  npm_config_logs_max: '0',
  npm_config_manage_package_manager_versions: 'false',
  pnpm_config_verify_deps_before_run: 'false',
  COREPACK_ENABLE_NETWORK: '0',
  COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
  YARN_ENABLE_NETWORK: '0',
  YARN_ENABLE_TELEMETRY: '0',
};

/**
 * Runs a script, with its `pre` and `post` scripts, in the copy of the project at `root`. npm starts
 * it whatever the project's manager is: it comes with Node, and installs nothing before a script.
 */
export async function runScript(
  ctx: Starter,
  root: string,
  { folder }: Pick<ProjectPackage, 'folder'>,
  name: string,
): Promise<ProcessResult> {
  // Without `--force`, npm refuses a project whose `devEngines` names another manager.
  const args = ['run', '--force', '--ignore-scripts=false', '--', name];
  const result = await ctx.process.execFile('npm', args, {
    cwd: join(root, folder),
    env: NO_INSTALL,
  });
  return { ...result, stderr: result.stderr.replace(/^npm (warn|WARN) .*\r?\n/gm, '') };
}
