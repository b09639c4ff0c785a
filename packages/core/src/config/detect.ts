import { posix } from 'node:path';
import type { Check } from '@sentiness/check-sdk';
import { FIRST_PARTY_CHECKS } from '../registry/first-party.js';
import type { Project } from '../snapshot/project.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { type Config, withDefaults } from './config.js';

/** The names of the files at the project root, above it, and at the top of each package in it. */
function landmarksOf({ prefix }: Project, snapshot: Snapshot): ReadonlySet<string> {
  const isLandmark = (path: string): boolean => {
    const folder = posix.dirname(path);
    if (/^(\.\.\/)*[^/]+$/.test(path)) return true;
    const isSample = /(^|\/)(examples?|fixtures?|__fixtures__|templates?|tests?)\//.test(path);
    return !isSample && !path.startsWith('../') && snapshot.has(`${folder}/package.json`);
  };
  const isMonorepo = prefix === '' && snapshot.has('package.json');
  return new Set(
    [...snapshot.keys()]
      .filter((path) => (isMonorepo ? isLandmark(path) : /^(\.\.\/)*[^/]+$/.test(path)))
      .map((path) => posix.basename(path)),
  );
}

/** The first-party checks whose tools the project has set up. */
export async function checksInUse(project: Project, snapshot: Snapshot): Promise<readonly Check[]> {
  const landmarks = landmarksOf(project, snapshot);
  const modules = await Promise.all([...FIRST_PARTY_CHECKS.values()].map((load) => load()));
  return modules
    .map((module) => module.default)
    .filter((check) => check.guardPolicy || check.configFiles?.some((name) => landmarks.has(name)));
}

/** With no config, the gate runs the checks that can be compared with the base at once. */
export async function detectConfig(project: Project, snapshot: Snapshot): Promise<Config> {
  const checks = (await checksInUse(project, snapshot)).filter(
    ({ scope, defaultTier }) => scope !== 'runtime' && scope !== 'change' && defaultTier !== 'slow',
  );
  return withDefaults({ checks: Object.fromEntries(checks.map(({ id }) => [id, {}])) }, undefined);
}
