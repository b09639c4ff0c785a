import type { Check, Tier } from '@sentiness/check-sdk';
import type { Config } from '../config/config.js';
import type { CheckEntry } from '../config/schema.js';
import { invalidConfig, optionProblems } from '../config/validate.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { suggest } from '../text/nearest.js';
import type { Workspace } from '../workspace.js';
import { FIRST_PARTY_CHECKS } from './first-party.js';

export type CheckSource =
  | {
      readonly check: Check;
      /** Where a third-party check's code is. */
      readonly module?: string;
    }
  | { readonly failure: string };

/** A check with its entry in one config. */
export type LoadedCheck = Exclude<CheckSource, { failure: string }> & {
  readonly id: string;
  readonly entry: CheckEntry;
  readonly tier: Tier;
};

async function sourceOf(
  workspace: Workspace,
  snapshot: Snapshot,
  name: string,
  module: string | undefined,
): Promise<CheckSource> {
  const firstParty = module === undefined ? FIRST_PARTY_CHECKS.get(name) : undefined;
  if (firstParty !== undefined) return { check: (await firstParty()).default };
  const { loadThirdParty } = await import('./third-party.js');
  const source = await loadThirdParty(workspace, snapshot, module ?? `@sentiness/check-${name}`);
  if (!('failure' in source) || module !== undefined) return source;
  const hint = suggest(name, [...FIRST_PARTY_CHECKS.keys()]);
  return { failure: `No check is named "${name}". ${hint} ${source.failure}` };
}

/**
 * Resolves an id: to the entry's `module`, else the first-party check that `use` or the id names,
 * else `@sentiness/check-<id>` in the project. Wrong options are an error of the config.
 */
export async function loadCheck(
  workspace: Workspace,
  snapshot: Snapshot,
  config: Config,
  id: string,
): Promise<LoadedCheck | { readonly failure: string }> {
  const entry = config.checks.get(id) ?? {};
  const source = await sourceOf(workspace, snapshot, entry.use ?? id, entry.module);
  if ('failure' in source) return source;
  const problems = await optionProblems(id, entry, source.check);
  if (problems.length > 0) throw invalidConfig(config.file ?? 'the config', problems);
  return { ...source, id, entry, tier: entry.tier ?? source.check.defaultTier };
}
