import type { Severity } from '@sentiness/check-sdk';
import { compare, gt, gte, rsort, valid } from 'semver';
import type { Advisory, AffectedRange, Release, ScannedPackage } from './report.js';

type Rating = { readonly severity: Severity; readonly label: string };

/** One flaw of one release, which several advisories may describe. */
export type AdvisoryGroup = Rating & {
  readonly release: Release;
  readonly id: string;
  readonly aliases: readonly string[];
  readonly summary: string | undefined;
  readonly fixedIn: string | undefined;
};

/** CVSS's bands, highest first. GitHub calls the medium one "moderate". */
const BANDS = [
  { minScore: 9, severity: 'error', label: 'critical', words: ['CRITICAL'] },
  { minScore: 7, severity: 'error', label: 'high', words: ['HIGH'] },
  { minScore: 4, severity: 'warning', label: 'medium', words: ['MEDIUM', 'MODERATE'] },
  { minScore: 0, severity: 'info', label: 'low', words: ['LOW'] },
] as const;

function rate(score: string | undefined, advisories: readonly Advisory[]): Rating {
  if (advisories.some(({ id }) => id.startsWith('MAL-'))) {
    return { severity: 'error', label: 'malicious package' };
  }
  const stated = advisories.map(({ database_specific }) => database_specific?.severity);
  const band = BANDS.find(({ minScore, words }) =>
    score ? Number(score) >= minScore : words.some((word) => stated.includes(word)),
  );
  if (band === undefined) return { severity: 'warning', label: 'unknown severity' };
  return { severity: band.severity, label: score ? `${band.label}, CVSS ${score}` : band.label };
}

/** The fix that ends the stretch holding `version`. A range's events come in any order. */
function fixWithin({ events }: AffectedRange, version: string): string | undefined {
  const [next] = events
    .flatMap(({ introduced, fixed, last_affected: lastAffected }) => {
      const at = valid(fixed ?? lastAffected ?? introduced);
      const isAhead = at !== null && (lastAffected ? gte(at, version) : gt(at, version));
      return isAhead ? [{ at, fixed }] : [];
    })
    .sort((a, b) => compare(a.at, b.at));
  return next?.fixed;
}

/** The highest fix that any of the advisories asks for. */
function fixedVersion(advisories: readonly Advisory[], release: Release): string | undefined {
  if (valid(release.version) === null) return undefined;
  const fixes = advisories
    .flatMap(({ affected }) => affected ?? [])
    .filter((each) => each.package?.ecosystem === 'npm' && each.package.name === release.name)
    .flatMap(({ ranges }) => ranges ?? [])
    .flatMap((range) => fixWithin(range, release.version) ?? []);
  return rsort(fixes)[0];
}

export function advisoryGroups(scanned: ScannedPackage): readonly AdvisoryGroup[] {
  const release = scanned.package;
  return (scanned.groups ?? []).map(({ ids, aliases, max_severity: score }) => {
    const advisories = (scanned.vulnerabilities ?? []).filter(({ id }) => ids.includes(id));
    // npm advisories start at GitHub, so its id stays the same as other databases join the group.
    const id = ids.find((each) => each.startsWith('GHSA-')) ?? ids[0];
    return {
      release,
      id,
      aliases: (aliases ?? []).filter((alias) => alias !== id),
      summary: advisories.find(({ summary }) => summary)?.summary,
      fixedIn: fixedVersion(advisories, release),
      ...rate(score, advisories),
    };
  });
}
