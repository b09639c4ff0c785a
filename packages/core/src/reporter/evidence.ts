import { includesTier } from '../config/vocabulary.js';
import { RUNS_FOLDER } from '../own-paths.js';
import type { Judgement } from '../runner/judgement.js';
import type { Plan } from '../runner/plan.js';
import { headOf } from '../runner/sides.js';
import { commitSnapshot } from '../snapshot/committed.js';
import { changesBetween } from '../snapshot/snapshot.js';
import type { Report } from './schema.js';

async function isDirty({ workspace, request, subject, base, differences }: Plan): Promise<boolean> {
  const head = headOf(workspace, request);
  if (head === undefined || workspace.repository === undefined) return true;
  if (head === base?.commit) return differences.length > 0;
  return (
    changesBetween(await commitSnapshot(workspace, workspace.repository, head), subject).length > 0
  );
}

/** What was judged, and with what. It holds no value from the environment. */
export async function evidenceFor(
  plan: Plan,
  judgements: readonly Judgement[],
): Promise<Report['evidence']> {
  const { subject = 'working-tree' } = plan.request;
  const isDue = ({ tier }: Plan['checks'][number]): boolean => includesTier(plan.tier, tier);
  const references = judgements.flatMap(({ fresh }) =>
    fresh.flatMap((finding) => finding.references ?? []),
  );
  return {
    commit: headOf(plan.workspace, plan.request) ?? null,
    baseCommit: plan.base?.commit ?? null,
    subject: typeof subject === 'object' ? 'commit' : subject,
    dirty: await isDirty(plan),
    treeHash: plan.treeHash(),
    tools: judgements
      .filter(({ toolVersion, exitCodes }) => toolVersion !== undefined || exitCodes.length > 0)
      .map(({ id, toolVersion, exitCodes }) => ({
        checkId: id,
        version: toolVersion,
        exitCodes: [...new Set(exitCodes)],
      })),
    artifacts: [...new Set(references.filter((path) => path.startsWith(`${RUNS_FOLDER}/`)))],
    selected: judgements.map(({ id }) => id),
    deferred: plan.checks
      .filter(
        (planned) => planned.action === 'defer' || (planned.action === 'omit' && !isDue(planned)),
      )
      .map(({ id, tier }) => ({ id, tier })),
    omitted: plan.checks
      .filter((planned) => planned.action === 'omit' && isDue(planned))
      .map(({ id }) => id),
  };
}
