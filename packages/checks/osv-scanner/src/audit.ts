import type { CheckContext, Inspection, Problem, Suggestion } from '@sentiness/check-sdk';
import type { AdvisoryGroup } from './advisory.js';
import { advisoryGroups } from './advisory.js';
import { type LockfileInventory, readInventory } from './inventory.js';
import { releaseId, type ScannedPackage } from './report.js';
import { scan } from './scan.js';
import { readInstallation, upgradeSuggestion } from './upgrade.js';

function toProblem(lockfile: string, group: AdvisoryGroup, suggestion: Suggestion): Problem {
  const { release, id, aliases, summary, severity, label } = group;
  const facts = [label, ...aliases].join('; ');
  return {
    ruleId: id,
    severity,
    message: `${release.name} ${release.version}: ${summary ?? 'Known vulnerability'} (${facts})`,
    location: { file: lockfile, packageName: release.name, packageVersion: release.version },
    // Without the version: moving to another affected release leaves the same debt.
    discriminator: release.name,
    suggestion,
    references: [`https://osv.dev/vulnerability/${encodeURIComponent(id)}`],
  };
}

async function problemsIn(
  ctx: CheckContext,
  lockfile: LockfileInventory,
  scanned: readonly ScannedPackage[],
): Promise<readonly Problem[]> {
  const groups = scanned
    .filter((each) => lockfile.releases.has(releaseId(each.package)))
    .flatMap(advisoryGroups);
  if (groups.length === 0) return [];
  const installation = await readInstallation(ctx, lockfile);
  return groups.map((group) =>
    toProblem(lockfile.path, group, upgradeSuggestion(installation, group)),
  );
}

/** Looks up every locked release in one run of the scanner. */
export async function auditLockfiles(ctx: CheckContext, isOffline: boolean): Promise<Inspection> {
  const { lockfiles, releases, unversioned } = await readInventory(ctx);
  if (releases.length === 0) {
    return { skipReason: `No package with a version to look up is in ${ctx.files.join(' or ')}.` };
  }
  const { packages, incompleteReason } = await scan(ctx, releases, isOffline);
  const problems: Problem[] = [];
  for (const lockfile of lockfiles) problems.push(...(await problemsIn(ctx, lockfile, packages)));
  const metrics = { scannedPackages: packages.length, unversionedPackages: unversioned };
  return { problems, metrics, incompleteReason };
}
