import type { CheckContext, Inspection, Problem } from '@sentiness/check-sdk';
import { advisoryGroups } from './advisory.js';
import { type LockfileInventory, readInventory } from './inventory.js';
import { toProblem } from './normalize.js';
import { releaseId, type ScannedPackage } from './report.js';
import { scan } from './scan.js';
import { readInstallation, upgradeSuggestion } from './upgrade.js';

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
