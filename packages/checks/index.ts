import type { Check } from '@sentiness/check-sdk';

type Loader = () => Promise<{ readonly default: Check }>;

/** The checks that ship inside, in the order in which `init` lists them. Each loads on demand. */
export const FIRST_PARTY_CHECKS: ReadonlyMap<string, Loader> = new Map<string, Loader>([
  ['guard', () => import('./guard/src/index.js')],
  ['biome', () => import('./biome/src/index.js')],
  ['eslint', () => import('./eslint/src/index.js')],
  ['oxlint', () => import('./oxlint/src/index.js')],
  ['prettier', () => import('./prettier/src/index.js')],
  ['oxfmt', () => import('./oxfmt/src/index.js')],
  ['tsc', () => import('./tsc/src/index.js')],
  ['svelte-check', () => import('./svelte-check/src/index.js')],
  ['tests', () => import('./tests/src/index.js')],
  ['knip', () => import('./knip/src/index.js')],
  ['jscpd', () => import('./jscpd/src/index.js')],
  ['dependency-cruiser', () => import('./dependency-cruiser/src/index.js')],
  ['deps-diff', () => import('./deps-diff/src/index.js')],
  ['lockfile-lint', () => import('./lockfile-lint/src/index.js')],
  ['osv-scanner', () => import('./osv-scanner/src/index.js')],
  ['semgrep', () => import('./semgrep/src/index.js')],
  ['coverage', () => import('./coverage/src/index.js')],
  ['build', () => import('./build/src/index.js')],
  ['stryker', () => import('./stryker/src/index.js')],
  ['playwright', () => import('./playwright/src/index.js')],
  ['review', () => import('./review/src/index.js')],
  ['command', () => import('./command/src/index.js')],
]);

/** Loads every one. */
export async function firstPartyChecks(): Promise<readonly Check[]> {
  const modules = await Promise.all([...FIRST_PARTY_CHECKS.values()].map((load) => load()));
  return modules.map((module) => module.default);
}
