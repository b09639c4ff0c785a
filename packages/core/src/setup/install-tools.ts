import { excerpt, shellCommand } from '@sentiness/check-sdk';
import { throwIfCancelled } from '../errors.js';
import type { Progress } from '../runner/execute.js';
import { runProcess } from '../system/run-process.js';
import { ok, type Remark, warning } from './remark.js';
import type { Situation } from './situation.js';
import { addToolsCommand } from './tools.js';

const MAX_QUOTED_LENGTH = 600;

/** A failure is only a warning: the checks that lack their tool are then left out. */
export async function installTools(
  { workspace, stack }: Situation,
  packages: readonly string[],
  progress: Progress,
): Promise<Remark> {
  const [command, ...args] = addToolsCommand(stack, packages);
  const shown = shellCommand(command, ...args);
  if (stack.packageManager === undefined) {
    return warning(
      'tool',
      'Nothing was installed, as no lockfile says which package manager this project uses.',
      `With npm, run \`${shown}\`.`,
    );
  }
  const { env, signal } = workspace.host;
  progress.onCheckStart?.(shown);
  const { exitCode, stdout, stderr } = await runProcess({
    command,
    args,
    cwd: workspace.root,
    env,
    signal,
  }).finally(() => throwIfCancelled(signal));
  if (exitCode === 0) return ok('tool', `Ran \`${shown}\`.`);
  const output = excerpt(`${stderr}\n${stdout}`, MAX_QUOTED_LENGTH);
  return warning('tool', `\`${shown}\` failed:\n${output}`, 'Mend that, and run it by hand.');
}
