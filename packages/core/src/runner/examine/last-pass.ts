import type { DebtCounts } from '../../model/finding.js';
import type { Project } from '../../project/project.js';
import { isScriptSource } from '../../project/scripts/packages.js';
import type { CachedBaseline } from '../../services/baseline/cached.js';
import { keyOf } from '../../services/cache/keys.js';
import { type Examination, joinTasks } from './examination.js';
import type { Prepared } from './examine.js';
import { isPolicyTouched } from './examiner.js';

type LastPass = {
  /** All that is left to say of the check, if nothing has changed since it found nothing new. */
  readonly known: { readonly examination: Examination; readonly counts: DebtCounts } | undefined;
  keep(counts: DebtCounts): void;
};

/**
 * A `file` check's last clean outcome. It spares reading and pairing all the old findings, and so
 * is not for a run that needs them.
 */
export function lastPassOf(
  project: Project,
  { checkRun, rules, selection }: Prepared,
  baseline: CachedBaseline | undefined,
): LastPass | undefined {
  const { settings, sides, cache } = checkRun;
  const baselineId = baseline ? baseline.id : 'none';
  const isMerging = sides.parents.length > 1;
  const mayHideAny =
    isPolicyTouched(checkRun) || sides.differences.some(({ path }) => isScriptSource(path));
  if (!rules.isByFile || mayHideAny || isMerging || baselineId === undefined) return undefined;
  const slot = keyOf(checkRun.key, settings.tier, settings.isDiff, 'last pass');
  const inputs = keyOf(
    sides.treeHash(),
    project.formsKey,
    checkRun.planned.tasks,
    sides.base?.commit,
    settings.config.baselinePath,
    baselineId,
  );
  const last = cache.memo(slot).lastPass;
  const finished = selection.work.map((work) => ({
    ...work,
    result: { findings: [], exitCodes: [] },
    durationMs: 0,
  }));
  return {
    known:
      last?.inputs === inputs
        ? { examination: joinTasks(rules, selection.narrowedTo, finished), counts: last.counts }
        : undefined,
    keep: (counts) => cache.keepMemo(slot, { lastPass: { inputs, counts } }),
  };
}
