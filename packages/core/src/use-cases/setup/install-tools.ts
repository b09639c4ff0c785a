import { join } from 'node:path';
import { excerpt, shellCommand } from '@sentiness/kit';
import { JsonDocument, writeText } from '@sentiness/kit/editing';
import { runProcess } from '@sentiness/kit/processes';
import type { Progress } from '../../runner/run.js';
import { throwIfCancelled } from '../../system/errors.js';
import type { Choices } from './choices.js';
import { ok, type Remark, warning } from './remark.js';
import { type Offer, type Situation, toolObstacle } from './situation.js';
import { addToolsCommand } from './tools.js';

const MAX_QUOTED_LENGTH = 600;

/** A failure is only a warning: the checks that lack their tool are then left out. */
export async function installTools(
  { project, stack }: Situation,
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
  const { env, signal } = project.host;
  progress.onCheckStart?.(shown);
  const { exitCode, stdout, stderr } = await runProcess({
    command,
    args,
    cwd: project.root,
    env,
    signal,
  }).finally(() => throwIfCancelled(signal));
  if (exitCode === 0) return ok('tool', `Ran \`${shown}\`.`);
  const output = excerpt(`${stderr}\n${stdout}`, MAX_QUOTED_LENGTH);
  return warning('tool', `\`${shown}\` failed:\n${output}`, 'Fix that, and run it by hand.');
}

/** Whether a check that runs from now on would report a dependency that no script calls. */
async function wouldReportUnused(situation: Situation, { checks }: Choices): Promise<boolean> {
  const findsUnused = ({ check }: Offer): boolean =>
    Object.values(check.ruleKinds ?? {}).includes('unused-dependency');
  for (const offer of situation.offers.filter(findsUnused)) {
    const isWanted = checks.includes(offer) || situation.config.checks.has(offer.id);
    if (isWanted && (await toolObstacle(situation, offer)) === undefined) return true;
  }
  return false;
}

/**
 * Gives the tools just installed a script each. Without one they look unused, and
 * the very change that adopts the gate would be blocked by it.
 */
export async function addToolScripts(
  situation: Situation,
  choices: Choices,
): Promise<readonly Remark[]> {
  const { project, stack, config } = situation;
  const added = choices.checks.filter(({ id }) => !config.checks.has(id));
  if (added.length === 0 || !(await wouldReportUnused(situation, choices))) return [];

  const manifest = new JsonDocument(join(project.root, 'package.json'));
  const newTools = added
    .flatMap(({ check }) => check.tool ?? [])
    .filter(({ npmPackage = '' }) => !stack.dependencies.has(npmPackage));
  const scripts = manifest.nodeAt(['scripts'])?.children?.flatMap(({ children = [] }) => children);
  const mentioned = (scripts ?? []).flatMap(({ value }) => String(value).split(/\s+/));
  const names = newTools
    .filter(({ npmPackage = '' }) => manifest.nodeAt(['devDependencies', npmPackage]))
    .map(({ name }) => name)
    .filter((name) => !mentioned.includes(name));
  if (names.length === 0) return [];

  for (const name of names) manifest.set(['scripts', name], name);
  writeText(manifest.file, manifest.text);
  return [ok('tool', `Added scripts for ${names.join(', ')}, which would look unused without.`)];
}
