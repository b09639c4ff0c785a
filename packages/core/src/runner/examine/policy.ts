// A check's policy in one snapshot, with what its configs were seen to load.
import { posix } from 'node:path';
import { isSample, remember } from '@sentiness/kit';
import picomatch from 'picomatch';
import { rulesOf } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import { sidesOf } from '../../project/sides.js';
import { manifestsOf, type Snapshot } from '../../project/snapshot/snapshot.js';
import type { Cache } from '../../services/cache/cache.js';
import type { Stamps } from '../../services/cache/disk.js';
import { keyOf, policyKey } from '../../services/cache/keys.js';
import { holdsFor, isStill, observationOf } from '../../services/cache/observations.js';
import { type Observation, type Policy, readPolicy } from '../../services/policy/policy.js';
import type { LoadedCheck } from '../../services/registry/load-check.js';
import type { RunSettings } from '../../services/registry/supervise.js';

export type PolicySource = {
  readonly project: Project;
  readonly cache: Cache;
  readonly settings: RunSettings;
  readonly installation: () => string;
  readonly manifestsKeyOf: (snapshot: Snapshot) => string;
  readonly stamps: Stamps;
  /** Those read so far. The guard asks for the same ones as the checks. */
  readonly policies: Map<Snapshot, Map<string, Promise<Policy>>>;
};

// Today's, the base's, and one under the other's policy.
const OBSERVATIONS_KEPT = 3;

/** Other policy may be any program, which must not be started. */
function scriptConfigs({ check, requested }: LoadedCheck, policy: Policy): readonly string[] {
  const { runsOnBase, runsCode } = rulesOf(check.scope);
  if (!runsOnBase || runsCode || check.configFiles === undefined) return [];
  const named = requested.policy.filter((rule) => typeof rule === 'string');
  const isConfig = (path: string): boolean =>
    policy.extended.includes(path) ||
    (check.configFiles?.includes(posix.basename(path)) === true && !isSample(path)) ||
    picomatch.isMatch(path, named, { dot: true });
  return [...policy.files.keys(), ...policy.ignored].filter(
    (path) => /\.[cm]?[jt]s$/.test(path) && isConfig(path),
  );
}

function placesOf({ requested }: LoadedCheck): unknown {
  return requested.tasks?.map(({ folder, env }) => [folder, env]);
}

async function observed(
  { project, cache, settings, installation, manifestsKeyOf, stamps }: PolicySource,
  snapshot: Snapshot,
  loaded: LoadedCheck,
  policy: Policy,
): Promise<Observation | undefined> {
  const configs = scriptConfigs(loaded, policy);
  if (configs.length === 0) return undefined;
  const { layouts, workingTree, timing } = project;
  const manifests = manifestsOf(snapshot);
  const setting = [
    configs,
    placesOf(loaded),
    manifestsKeyOf(snapshot),
    installation(),
    process.version,
  ];
  const slot = `${keyOf(loaded.id, 'observed')}/${policyKey(project, snapshot, policy, setting)}`;
  const kept = cache.memo(slot).observations ?? [];
  const known = kept.find((one) => holdsFor(project, stamps, snapshot, one));
  if (known !== undefined) return known;

  const { observe } = await import('./observe.js');
  const observeIn = async (source: Snapshot): Promise<Observation> => {
    const call = { loaded, settings, sides: sidesOf(project, source) };
    const cwd = await layouts.whole(source);
    const consulted = await timing.measure(`${loaded.id}: load its config`, () =>
      observe(project, { ...call, cwd }, configs),
    );
    return observationOf(project, source, consulted);
  };
  // The working tree needs no copy, and mostly gives the same answer.
  const isAlike =
    snapshot !== workingTree &&
    layouts.standsInPlace(snapshot, [...policy.files.keys(), ...policy.ignored, ...manifests]);
  const inPlace = isAlike ? await observeIn(workingTree) : undefined;
  const made =
    inPlace && holdsFor(project, stamps, snapshot, inPlace) ? inPlace : await observeIn(snapshot);
  if (isStill(project, made))
    cache.keepMemo(slot, { observations: [made, ...kept].slice(0, OBSERVATIONS_KEPT) });
  return made;
}

export function policyOf(
  source: PolicySource,
  snapshot: Snapshot,
  loaded: LoadedCheck,
): Promise<Policy> {
  const { check, entry, module, requested } = loaded;
  const own = typeof check.policy === 'function' ? check.policy(entry) : (check.policy ?? []);
  const declared = [...own, ...requested.policy];
  // What git ignores decides which files there are to examine.
  const { runsOnBase, runsCode } = rulesOf(check.scope);
  const files = runsOnBase && !runsCode ? [...declared, '.gitignore'] : declared;
  const known = remember(source.policies, snapshot, () => new Map<string, Promise<Policy>>());
  return remember(known, keyOf(loaded.id, check.configFiles, files, module, placesOf(loaded)), () =>
    readPolicy(source.project, snapshot, {
      files,
      module,
      observe: (policy) => observed(source, snapshot, loaded, policy),
    }),
  );
}

/** For the guard, which compares policies but may not itself have a config loaded. */
export type Policies = {
  readonly project: Project;
  of(snapshot: Snapshot, loaded: LoadedCheck): Promise<Policy>;
};

export function policiesFrom(source: PolicySource): Policies {
  return { project: source.project, of: (snapshot, loaded) => policyOf(source, snapshot, loaded) };
}
