import type { Check, Tier } from '@sentiness/check-sdk';
import { FIRST_PARTY_CHECKS } from '@sentiness/checks';
import { rulesOf } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import type { Checkout, Snapshot } from '../../project/snapshot/snapshot.js';
import { suggest } from '../../system/errors.js';
import type { Config } from '../config/config.js';
import { readConfig } from '../config/load.js';
import type { CheckEntry } from '../config/schema.js';
import { invalidConfig, optionProblems } from '../config/validate.js';
import { type Policy, readPolicy } from '../policy/policy.js';

/** Why a check could not do what it was asked. */
export type Failure = { readonly failure: string; readonly errorCode?: string | undefined };

/** A check with its entry in one config. */
export type LoadedCheck = {
  readonly id: string;
  readonly check: Check;
  /** Where a third-party check's code is. */
  readonly module?: string;
  readonly entry: CheckEntry;
  readonly tier: Tier;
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
  return { ...source, id, entry, tier: entry.tier ?? source.check.defaultTier };
}

/** A snapshot's config. Without a file, it is made of the tools that the snapshot uses. */
export async function loadConfig(project: Project, snapshot: Snapshot): Promise<Config> {
  return (
    (await readConfig(project, snapshot)) ??
    (await import('./detect.js')).detectConfig(project, snapshot)
  );
}

export function policyOf(
  checkout: Checkout,
  snapshot: Snapshot,
  { check, entry, module }: LoadedCheck,
): Promise<Policy> {
  const declared = typeof check.policy === 'function' ? check.policy(entry) : (check.policy ?? []);
  // What git ignores decides which files there are to examine.
  const files = rulesOf(check.scope).runsOnBase ? [...declared, '.gitignore'] : declared;
  return readPolicy(checkout, snapshot, { files, module });
}
