import type { Change } from '@sentiness/check-sdk';
import { dependenciesIn } from '../text/manifest.js';
import type { Code } from '../tracking/pair.js';
import type { TrackedFinding } from './tracked-finding.js';

const MANIFEST = /(^|\/)package\.json$/;

/** The packages that a change removes from a manifest, or asks for in another version. */
export async function replacedPackages(change: Change, code: Code): Promise<readonly string[]> {
  const names = new Set<string>();
  for (const { path, status } of change.files) {
    if (status !== 'modified' || !MANIFEST.test(path)) continue;
    const today = dependenciesIn(code.read(path));
    for (const [name, range] of dependenciesIn(await change.readBase(path))) {
      if (today.get(name) !== range) names.add(name);
    }
  }
  return [...names];
}

/** Whether a finding in the code stands on an import of one of these packages, or names one. */
export function isAboutAnyOf(packages: readonly string[], finding: TrackedFinding): boolean {
  if (packages.length === 0 || MANIFEST.test(finding.location.file)) return false;
  const specifiers = `${finding.snippet}\n${finding.message}`.matchAll(
    /(?:from|import|require|[Mm]odule)[\s(]*['"]+((?:@[\w.-]+\/)?[\w.-]+)/g,
  );
  return [...specifiers].some(([, name = '']) => packages.includes(name));
}
