import { defineCheck } from '@sentiness/check-sdk';
import { isLockfile, isManifest, mayHoldCatalogs } from '@sentiness/kit/lockfiles';

const NO_BASE =
  'There is no base to compare dependencies with. Run it in a git repository that has a commit, ' +
  'with --diff or --base.';

function isAboutDependencies(path: string): boolean {
  return isManifest(path) || isLockfile(path) || mayHoldCatalogs(path);
}

export default defineCheck({
  id: 'deps-diff',
  category: 'security',
  defaultTier: 'fast',
  setup: { summary: 'changes to dependencies', suits: () => true },
  ruleKinds: { 'new-dependency': 'added-dependency', 'removed-dependency': 'removed-dependency' },
  scope: 'change',
  accepts: isAboutDependencies,
  async inspect({ change, fs }) {
    if (change === null) return { skipReason: NO_BASE };
    const files = change.files.filter(({ path }) => isAboutDependencies(path));
    if (files.length === 0) return { problems: [] };
    const { compareDependencies } = await import('./compare.js');
    return compareDependencies(fs, change, files);
  },
});
