import { join } from 'node:path';
import { writeText } from '../editing/edited-file.js';
import { JsonDocument } from '../editing/json.js';
import type { Choices } from './choices.js';
import { ok, type Remark } from './remark.js';
import { type Situation, toolObstacle } from './situation.js';

/** Whether a check that runs from now on would report a dependency that no script calls. */
async function wouldReportUnused(situation: Situation, { checks }: Choices): Promise<boolean> {
  for (const offer of situation.offers.filter(({ findsUnusedPackages }) => findsUnusedPackages)) {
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
  const { workspace, stack, config } = situation;
  const added = choices.checks.filter(({ id }) => !config.checks.has(id));
  if (added.length === 0 || !(await wouldReportUnused(situation, choices))) return [];

  const manifest = new JsonDocument(join(workspace.root, 'package.json'));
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
