import type { Check } from '@sentiness/check-sdk';

type Loader = () => Promise<{ readonly default: Check }>;

/** The checks that ship inside. Literal imports make each one a chunk that loads on demand. */
export const FIRST_PARTY_CHECKS: ReadonlyMap<string, Loader> = new Map<string, Loader>([
  ['biome', () => import('@sentiness/check-biome')],
  ['command', () => import('@sentiness/check-command')],
  ['coverage', () => import('@sentiness/check-coverage')],
  ['dependency-cruiser', () => import('@sentiness/check-dependency-cruiser')],
  ['deps-diff', () => import('@sentiness/check-deps-diff')],
  ['eslint', () => import('@sentiness/check-eslint')],
  ['guard', () => import('@sentiness/check-guard')],
  ['jscpd', () => import('@sentiness/check-jscpd')],
  ['knip', () => import('@sentiness/check-knip')],
  ['lockfile-lint', () => import('@sentiness/check-lockfile-lint')],
  ['osv-scanner', () => import('@sentiness/check-osv-scanner')],
  ['oxlint', () => import('@sentiness/check-oxlint')],
  ['playwright', () => import('@sentiness/check-playwright')],
  ['review', () => import('@sentiness/check-review')],
  ['semgrep', () => import('@sentiness/check-semgrep')],
  ['stryker', () => import('@sentiness/check-stryker')],
  ['tsc', () => import('@sentiness/check-tsc')],
]);
