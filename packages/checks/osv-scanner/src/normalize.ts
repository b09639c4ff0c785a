import type { Problem, Suggestion } from '@sentiness/check-sdk';
import type { AdvisoryGroup } from './advisory.js';

export function toProblem(lockfile: string, group: AdvisoryGroup, suggestion: Suggestion): Problem {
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
