import { type Check, CheckFailure, type Tier } from '@sentiness/check-sdk';
import { FIRST_PARTY_CHECKS } from '@sentiness/checks';
import type { Project } from '../../project/project.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import { suggest } from '../../system/errors.js';
import type { Config } from '../config/config.js';
import { readConfig } from '../config/load.js';
import type { CheckEntry } from '../config/schema.js';
import { invalidConfig, optionProblems } from '../config/validate.js';
import {
  NOTHING_REQUESTED,
  type Requested,
  requestedByEntry,
  requestedByScripts,
} from './requested.js';

/** Why a check could not do what it was asked. */
export type Failure = { readonly failure: string; readonly errorCode?: string | undefined };

/** A check with its entry in one config, and what one snapshot's scripts ask of it. */
export type LoadedCheck = {
  readonly id: string;
  readonly check: Check;
  /** Where a third-party check's code is. */
  readonly module?: string;
  readonly entry: CheckEntry;
  readonly tier: Tier;
  readonly requested: Requested;
};

export type LoadedChecks = ReadonlyMap<string, LoadedCheck | Failure>;

async function sourceOf(
  project: Project,
  snapshot: Snapshot,
  name: string,
  module: string | undefined,
): Promise<Pick<LoadedCheck, 'check' | 'module'> | Failure> {
  const firstParty = module === undefined ? FIRST_PARTY_CHECKS.get(name) : undefined;
  if (firstParty !== undefined) return { check: (await firstParty()).default };
  const { loadThirdParty } = await import('./third-party.js');
  const source = await loadThirdParty(project, snapshot, module ?? `@sentiness/check-${name}`);
  if (!('failure' in source) || module !== undefined) return source;
  const hint = suggest(name, [...FIRST_PARTY_CHECKS.keys()].sort());
  return { failure: `No check is named "${name}". ${hint} ${source.failure}` };
}

export async function requestedOf(
  project: Project,
  snapshot: Snapshot,
  { check, entry }: Pick<LoadedCheck, 'check' | 'entry'>,
): Promise<Requested | Failure> {
  if (check.followScript === undefined) return NOTHING_REQUESTED;
  try {
    const byEntry = await requestedByEntry(check, entry);
    return byEntry ?? requestedByScripts(check, await project.scriptsOf(snapshot), entry);
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    return { failure: error.message };
  }
}

/**
 * Resolves an id: to the entry's `module`, else the first-party check that `use` or the id names,
 * else `@sentiness/check-<id>` in the project. Wrong options are an error of the config.
 */
export async function loadCheck(
  project: Project,
  snapshot: Snapshot,
  config: Config,
  id: string,
): Promise<LoadedCheck | Failure> {
  const entry = config.checks.get(id) ?? {};
  const source = await sourceOf(project, snapshot, entry.use ?? id, entry.module);
  if ('failure' in source) return source;
  const problems = await optionProblems(id, entry, source.check);
  if (problems.length > 0) throw invalidConfig(config.file ?? 'the config', problems);
  const requested = await requestedOf(project, snapshot, { ...source, entry });
  if ('failure' in requested) return requested;
  return { ...source, id, entry, tier: entry.tier ?? source.check.defaultTier, requested };
}

/** A snapshot's config. Without a file, it is made of the tools that the snapshot uses. */
export async function loadConfig(project: Project, snapshot: Snapshot): Promise<Config> {
  return (
    (await readConfig(project, snapshot)) ??
    (await import('./detect.js')).detectConfig(project, snapshot)
  );
}
