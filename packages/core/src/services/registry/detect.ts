import { posix } from 'node:path';
import type { Check } from '@sentiness/check-sdk';
import { firstPartyChecks } from '@sentiness/checks';
import { compareText } from '@sentiness/kit';
import { rulesOf } from '../../model/scopes.js';
import { dependenciesIn } from '../../project/dependencies.js';
import { isInsideProject, type ProjectRoot, rootAndAbove } from '../../project/snapshot/root.js';
import { type Checkout, readFrom, type Snapshot } from '../../project/snapshot/snapshot.js';
import { type Config, withDefaults } from '../config/config.js';

const SAMPLE_FOLDER = /(^|\/)(examples?|fixtures?|__fixtures__|templates?|tests?)\//;

/** Where a tool's config may stand: the project root, the folders above it, and its packages. */
function configFoldersOf(project: ProjectRoot, snapshot: Snapshot): readonly string[] {
  if (!snapshot.has('package.json')) return rootAndAbove(project);
  const packages = [...snapshot.keys()]
    .filter((path) => path.endsWith('/package.json'))
    .filter((path) => isInsideProject(path) && !SAMPLE_FOLDER.test(path))
    .map((path) => `${posix.dirname(path)}/`);
  return [...rootAndAbove(project), ...packages];
}

/** Gives a test for whether the project has one of a check's config files, or folders of them. */
export function configDetector(
  project: ProjectRoot,
  snapshot: Snapshot,
): (check: Check) => boolean {
  const places = configFoldersOf(project, snapshot);
  const folders = new Set([...snapshot.keys()].map((path) => posix.dirname(path)));
  const exists = (path: string): boolean => snapshot.has(path) || folders.has(path);
  return ({ configFiles = [] }) =>
    configFiles.some((name) => places.some((place) => exists(place + name)));
}

/** With no config, the gate runs the checks in use that can be compared with the base at once. */
export async function detectConfig(checkout: Checkout, snapshot: Snapshot): Promise<Config> {
  const isConfigured = configDetector(checkout, snapshot);
  const dependencies = dependenciesIn(
    (await readFrom(checkout, snapshot, 'package.json'))?.toString(),
  );
  const runsOnDefaults = ({ tool, setup }: Check): boolean =>
    !setup?.needsConfig && dependencies.has(tool?.npmPackage ?? '');
  const checks = (await firstPartyChecks())
    .filter((check) => check.guardPolicy || isConfigured(check) || runsOnDefaults(check))
    .filter(({ scope, defaultTier }) => rulesOf(scope).runsOnBase && defaultTier !== 'slow')
    .sort((a, b) => compareText(a.id, b.id));
  return withDefaults({ checks: Object.fromEntries(checks.map(({ id }) => [id, {}])) }, undefined);
}
