import type { Check } from '@sentiness/check-sdk';
import { configDetector, firstPartyChecks } from '../config/detect.js';
import { optionProblems } from '../config/validate.js';
import type { Checkout } from '../snapshot/snapshot.js';
import type { Stack } from './stack.js';

type Signs = Stack & { readonly hasLinter: boolean };

type Listing = {
  readonly summary: string;
  readonly isLinter?: boolean;
  readonly findsUnusedPackages?: boolean;
  /** Whether to recommend it to a project that does not use its tool yet. */
  readonly suits?: (signs: Signs) => boolean;
};

const isPackage = ({ hasManifest }: Signs): boolean => hasManifest;
const lacksLinter = (signs: Signs): boolean => isPackage(signs) && !signs.hasLinter;
const hasUnitTests = ({ dependencies }: Signs): boolean =>
  dependencies.has('vitest') || dependencies.has('jest');

/** What `init` says and assumes about each first-party check, in the order in which it lists them. */
const LISTINGS: ReadonlyMap<string, Listing> = new Map<string, Listing>([
  ['guard', { summary: 'suppressions, skipped tests, looser configs', suits: () => true }],
  ['biome', { summary: 'lint', isLinter: true, suits: lacksLinter }],
  ['eslint', { summary: 'lint', isLinter: true }],
  ['oxlint', { summary: 'lint', isLinter: true }],
  ['tsc', { summary: 'type errors' }],
  [
    'knip',
    {
      summary: 'unused files, exports and dependencies',
      findsUnusedPackages: true,
      suits: isPackage,
    },
  ],
  ['jscpd', { summary: 'copied code' }],
  ['dependency-cruiser', { summary: 'import rules and cycles' }],
  ['deps-diff', { summary: 'changes to dependencies', suits: () => true }],
  ['lockfile-lint', { summary: 'unsafe sources in the lockfile' }],
  ['osv-scanner', { summary: 'known vulnerabilities' }],
  ['semgrep', { summary: 'insecure code' }],
  ['coverage', { summary: 'changed lines that no test runs', suits: hasUnitTests }],
  ['stryker', { summary: 'tests that miss bugs', suits: hasUnitTests }],
  ['playwright', { summary: 'failing browser tests' }],
]);

/** A first-party check, as it fits one project. */
export type Offer = {
  readonly id: string;
  readonly check: Check;
  readonly summary: string;
  readonly isRecommended: boolean;
  readonly findsUnusedPackages: boolean;
  /** The name of the config file that it needs and the project lacks. */
  readonly missingConfig: string | undefined;
};

function rankOf({ id }: Check): number {
  const rank = [...LISTINGS.keys()].indexOf(id);
  return rank === -1 ? LISTINGS.size : rank;
}

/** The checks that work with no options, and so can be enabled by name alone. */
async function selfSufficientChecks(): Promise<readonly Check[]> {
  const checks: Check[] = [];
  for (const check of await firstPartyChecks()) {
    if ((await optionProblems(check.id, {}, check)).length === 0) checks.push(check);
  }
  return checks.sort((a, b) => rankOf(a) - rankOf(b));
}

export async function offersFor(checkout: Checkout, stack: Stack): Promise<readonly Offer[]> {
  const checks = await selfSufficientChecks();
  const isConfigured = configDetector(checkout, checkout.workingTree);
  const isInUse = (check: Check): boolean =>
    isConfigured(check) || stack.dependencies.has(check.tool?.npmPackage ?? '');
  const hasLinter = checks.some((check) => LISTINGS.get(check.id)?.isLinter && isInUse(check));
  return checks.map((check) => {
    const listing = LISTINGS.get(check.id);
    const fits = isInUse(check) || listing?.suits?.({ ...stack, hasLinter }) === true;
    const lacksConfig = check.needsConfig && !isConfigured(check);
    return {
      id: check.id,
      check,
      summary: check.isPaid ? 'calls a paid service' : (listing?.summary ?? check.category),
      isRecommended: fits && !check.isPaid,
      findsUnusedPackages: listing?.findsUnusedPackages ?? false,
      missingConfig: lacksConfig ? check.configFiles?.[0] : undefined,
    };
  });
}
