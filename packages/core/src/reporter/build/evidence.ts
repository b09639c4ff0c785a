import { RUNS_FOLDER } from '../../model/own-paths.js';
import type { Report } from '../../model/report.js';
import { includesTier } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import { headOf, type Sides } from '../../project/sides.js';
import { commitSnapshot } from '../../project/snapshot/committed.js';
import { changesBetween } from '../../project/snapshot/snapshot.js';
import { isDue, type PlannedCheck } from '../../runner/plan/checks.js';
import type { FinishedRun } from '../../runner/run.js';

async function isDirty(
  project: Project,
  { subject, base, differences }: Sides,
  head: string | undefined,
): Promise<boolean> {
  if (head === undefined || project.repository === undefined) return true;
  if (head === base?.commit) return differences.length > 0;
  return (
    changesBetween(await commitSnapshot(project, project.repository, head), subject).length > 0
  );
}

/** What was judged, and with what. It holds no value from the environment. */
export async function evidenceFor(
  project: Project,
  { plan, outcomes }: FinishedRun,
): Promise<Report['evidence']> {
  const { request, settings, sides, checks, shard } = plan;
  const { subject = 'working-tree' } = request;
  const head = headOf(project, request);
  const references = outcomes.flatMap(({ comparison }) =>
    comparison.fresh.flatMap((finding) => finding.references ?? []),
  );
  const notRun = checks.filter((planned) => !isDue(planned));
  const isLater = ({ tier }: PlannedCheck): boolean => !includesTier(settings.tier, tier);
  const shares = outcomes.filter(({ examination }) => examination?.share);
  return {
    commit: head ?? null,
    baseCommit: sides.base?.commit ?? null,
    subject: typeof subject === 'object' ? 'commit' : subject,
    dirty: await isDirty(project, sides, head),
    treeHash: sides.treeHash(),
    tools: outcomes
      .map(({ planned, examination }) => ({
        checkId: planned.id,
        version: planned.toolVersion,
        exitCodes: [...new Set(examination?.account.exitCodes)],
      }))
      .filter(({ version, exitCodes }) => version !== undefined || exitCodes.length > 0),
    artifacts: [...new Set(references.filter((path) => path.startsWith(`${RUNS_FOLDER}/`)))],
    selected: outcomes.map(({ planned }) => planned.id),
    deferred: notRun.filter(isLater).map(({ id, tier }) => ({ id, tier })),
    omitted: notRun.filter((planned) => !isLater(planned)).map(({ id }) => id),
    shard: shard && {
      index: shard.index,
      count: shard.count,
      splitHash: shard.splitHash,
      shared: shares.map(({ planned }) => planned.id),
    },
  };
}
