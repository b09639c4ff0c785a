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

// No package manager that a script starts may install: a copy's packages may be links to the user's.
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
  // Turborepo would keep these variables from its tasks.
  TURBO_ENV_MODE: 'loose',
};

// Nothing that happens in a copy is to be replayed, shared, counted or left running.
const NO_TRACE: Environment = {
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
  NX_SKIP_NX_CACHE: 'true',
  TURBO_CACHE: 'local:,remote:',
  TURBO_DAEMON: 'false',
  TURBO_NO_UPDATE_NOTIFIER: '1',
};

/**
 * Runs a script, with its `pre` and `post` scripts, in the copy of the project at `root`. npm starts
 * it whatever the project's manager is: it comes with Node, and installs nothing before a script.
 */
export async function runScript(
  ctx: Starter,
  root: string,
  { folder, scripts }: Pick<ProjectPackage, 'folder' | 'scripts'>,
  name: string,
  env: Environment = {},
): Promise<ProcessResult> {
  const run = async (script: string, isAlone: boolean): Promise<ProcessResult> => {
    // Without `--force`, npm refuses a project whose `devEngines` names another manager.
    const args = ['run', '--force', `--ignore-scripts=${isAlone}`, '--', script];
    const options = { cwd: join(root, folder), env: { ...env, ...NO_INSTALL, ...NO_TRACE } };
    const result = await ctx.process.execFile('npm', args, options);
    return { ...result, stderr: result.stderr.replace(/^npm (warn|WARN) .*\r?\n/gm, '') };
  };
  // pnpm and Yarn leave out a `pre` or `post` script that the script runs itself. npm would repeat it.
  const all = [`pre${name}`, name, `post${name}`].filter((one) => one in scripts);
  const steps = all.filter((one) => one === name || !scripts[name]?.includes(one));
  if (steps.length === all.length) return run(name, false);
  let result: ProcessResult = { stdout: '', stderr: '', exitCode: 0 };
  for (const step of steps) if (result.exitCode === 0) result = await run(step, true);
  return result;
}
