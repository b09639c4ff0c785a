import type { Pass } from '../cache/cache.js';
import { keyOf } from '../cache/keys.js';
import type { Debt } from './old-or-new.js';
import type { Run } from './run-state.js';
import type { Setup } from './setup.js';

export type LastPass = {
  readonly pass: Pass | undefined;
  keep(judgement: Pass): void;
};

/**
 * A `file` check's last clean judgement, if nothing has changed since. It spares reading and pairing
 * all the old findings, and so is not for a run that needs them: a survey, or a second judgement.
 */
export function lastPassOf(run: Run, setup: Setup, debt: Debt): LastPass | undefined {
  const isPolicyTouched = run.differences.some(({ path }) => setup.policy.isTouchedBy(path));
  const isMerging = Boolean(run.base?.mergedIn.length);
  if (run.needsOldFindings || isPolicyTouched || isMerging || debt.id === undefined)
    return undefined;
  const slot = keyOf(setup.key, 'last pass', run.isDiff);
  const { base, config } = run;
  const inputs = keyOf(run.treeHash(), base?.commit, config.baselinePath, debt.id);
  const last = run.cache.memo(slot).lastPass;
  return {
    pass: last?.inputs === inputs ? last.pass : undefined,
    keep({ isAgainstBase, oldCount, fixedCount, prunableCount }) {
      const pass = { isAgainstBase, oldCount, fixedCount, prunableCount };
      run.cache.keepMemo(slot, { lastPass: { inputs, pass } });
    },
  };
}
