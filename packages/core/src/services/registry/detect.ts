import { posix } from 'node:path';
import type { Check } from '@sentiness/check-sdk';
import { firstPartyChecks } from '@sentiness/checks';
import { compareText, isSample } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { rulesOf } from '../../model/scopes.js';
import { dependenciesIn } from '../../project/dependencies.js';
import type { Project } from '../../project/project.js';
import { isInsideProject, rootAndAbove } from '../../project/snapshot/root.js';
import { manifestsOf, readFrom, type Snapshot } from '../../project/snapshot/snapshot.js';
import { type Config, withDefaults } from '../config/config.js';
import { readableScripts, requestedByScripts } from './requested.js';

/** What shows that a project uses a check's tool. */
export type Signs = {
  readonly isScripted: (check: Check) => boolean;
  readonly isConfigured: (check: Check) => boolean;
  /** True if the scripts leave its job to another tool, or to nobody. */
  readonly isPassedOver: (check: Check) => boolean;
};

/** A config may stand at the project root, in the folders above it, and in its packages. */
async function configDetector(
  project: Project,
  snapshot: Snapshot,
): Promise<Signs['isConfigured']> {
  const above = rootAndAbove(project).map((folder) => `${folder}package.json`);
  const packages = manifestsOf(snapshot).filter((path) =>
    isInsideProject(path) ? !isSample(path) : above.includes(path),
  );
  const texts: (string | undefined)[] = [];
  for (const path of packages) texts.push((await readFrom(project, snapshot, path))?.toString());
  const manifests = texts.map((text) => jsonObjectIn(text));
  const places = [...rootAndAbove(project), ...packages.map(posix.dirname)];
  const folders = new Set([...snapshot.keys()].map(posix.dirname));
  const exists = (path: string): boolean => snapshot.has(path) || folders.has(path);
  const isThere = (name: string): boolean => {
    const [, key] = name.split('package.json#');
    return key === undefined
      ? places.some((place) => exists(posix.join(place, name)))
      : manifests.some((manifest) => manifest?.[key] !== undefined);
  };
  const isDependency = (name = ''): boolean => texts.some((text) => dependenciesIn(text).has(name));
  return ({ configFiles = [], setup, tool }) =>
    configFiles.some(isThere) && (!setup?.needsScript || isDependency(tool?.npmPackage));
}

export async function signsOfUse(project: Project, snapshot: Snapshot): Promise<Signs> {
  const scripts = await readableScripts(project, snapshot);
  const hasScripts = scripts.scripts.some(({ purpose }) => purpose !== 'unknown');
  const scripted = (await firstPartyChecks()).filter(
    (check) => requestedByScripts(check, scripts).tasks,
  );
  const groups = new Set(scripted.flatMap(({ setup }) => setup?.group ?? []));
  return {
    isScripted: (check) => scripted.includes(check),
    isConfigured: await configDetector(project, snapshot),
    isPassedOver(check): boolean {
      const { group = '', needsScript = false } = check.setup ?? {};
      return !scripted.includes(check) && (groups.has(group) || (needsScript && hasScripts));
    },
  };
}

/** With no config, the gate runs the checks in use that can be compared with the base at once. */
export async function detectConfig(project: Project, snapshot: Snapshot): Promise<Config> {
  const { isScripted, isConfigured, isPassedOver } = await signsOfUse(project, snapshot);
  const dependencies = dependenciesIn(
    (await readFrom(project, snapshot, 'package.json'))?.toString(),
  );
  const runsOnDefaults = ({ tool, setup }: Check): boolean =>
    !setup?.needsConfig && dependencies.has(tool?.npmPackage ?? '');
  const isInUse = (check: Check): boolean =>
    [isScripted, isConfigured, runsOnDefaults].some((sign) => sign(check)) && !isPassedOver(check);
  const checks = (await firstPartyChecks())
    .filter((check) => check.guardPolicy || isInUse(check))
    .filter(({ scope, defaultTier }) => rulesOf(scope).runsOnBase && defaultTier !== 'slow')
    .sort((a, b) => compareText(a.id, b.id));
  return withDefaults({ checks: Object.fromEntries(checks.map(({ id }) => [id, {}])) }, undefined);
}
