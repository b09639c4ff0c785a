// lockfile-lint passes whatever a lockfile leaves out. These functions say what that was.
import type { Problem } from '@sentiness/check-sdk';
import type { LockedPackage, Lockfile } from '@sentiness/kit/lockfiles';

export type Gap = {
  readonly path: string;
  readonly reason: string;
  /** True when the source of no package at all could be checked. */
  readonly isTotal: boolean;
};

export function gapIn(path: string, { packages }: Lockfile): Gap | undefined {
  if (packages.length === 0) {
    const reason = `${path} locks no packages, so there is nothing to check.`;
    return { path, reason, isTotal: true };
  }
  const downloads = packages.flatMap(({ download }) => download ?? []);
  const withoutUrl = downloads.filter(({ url }) => url === undefined).length;
  if (withoutUrl === 0) return undefined;
  const reason =
    `${path} has no download URL for ${withoutUrl} of its ${downloads.length} packages, so there ` +
    'is nothing to check about their source. ' +
    "npm's omit-lockfile-registry-resolved setting leaves the URLs out.";
  return { path, reason, isTotal: withoutUrl === downloads.length };
}

export function gapProblem({ path, reason }: Gap): Problem {
  return {
    ruleId: 'nothing-to-check',
    severity: 'info',
    message: reason,
    location: { file: path },
  };
}

function lacksIntegrity({ download }: LockedPackage): boolean {
  if (download === undefined || download.hasIntegrity) return false;
  const isPinnedByCommit = /[#/][0-9a-f]{40}$/.test(download.url ?? '');
  const isRegistryTarball = download.url?.includes('/-/') ?? true;
  return isRegistryTarball || !isPinnedByCommit;
}

export function missingIntegrityProblems(path: string, { packages }: Lockfile): readonly Problem[] {
  const distinct = new Map(
    packages.filter(lacksIntegrity).map((each) => [`${each.name}@${each.version}`, each]),
  );
  return [...distinct.values()].map(({ name, version }) => ({
    ruleId: 'missing-integrity',
    severity: 'warning',
    message: `${name} has no integrity hash, so a tampered download would go unnoticed.`,
    location: { file: path, packageName: name, packageVersion: version },
    discriminator: name,
    isNamed: true,
    suggestion: { kind: 'other', description: 'Delete its entry, then install again.' },
  }));
}
