import { describeFailure, SentinessError } from '../errors.js';
import { fitReport } from '../reporter/fit-report.js';
import { runGate } from '../runner/run-gate.js';
import type { Host } from '../system/host.js';
import { type Workspace, withWorkspace } from '../workspace.js';
import { endJob } from './end-job.js';
import {
  COULD_NOT_JUDGE,
  type Ending,
  endingWithError,
  endingWithReport,
  STOPPED,
} from './ending.js';
import { JobStore } from './job-store.js';
import { withToolsNoted } from './job-tools.js';
import type { Job } from './schema.js';
import { staleTest, treeHashFor, wasWrittenSinceOpened } from './staleness.js';
import { requestFor } from './work.js';

async function judge(workspace: Workspace, { work, pendingPath }: Job): Promise<Ending> {
  const treeHash = await treeHashFor(workspace, work, pendingPath);
  const { plan, report } = await runGate(workspace, requestFor(work));
  const changedDuringRun =
    (!work.isStaged && wasWrittenSinceOpened(workspace, pendingPath)) ||
    (await withWorkspace(workspace.host, (afterwards) =>
      staleTest(afterwards, pendingPath)({ work, treeHash, changedDuringRun: false }),
    ));
  const isCompact = plan.config.isCompact || work.how.isCompact;
  const fitted = fitReport(report, { ...plan.config, isCompact });
  return { ...endingWithReport(fitted), treeHash, changedDuringRun };
}

/** What a job's own process does. Returns its exit code. */
export async function runJob(host: Host, jobId: string): Promise<number> {
  const store = await JobStore.open(host);
  // The command that started this process holds the lock until it has stored the job.
  const job = await store.locked(async () => store.get(jobId));
  if (job.pid !== process.pid) {
    const message = '--job-id is for the process of a job. Start one with --background.';
    throw new SentinessError('USAGE', message);
  }
  const ending = await withToolsNoted(store, jobId, () =>
    withWorkspace(host, (workspace) => judge(workspace, job)),
  ).catch((error: unknown) =>
    host.signal.aborted ? STOPPED : endingWithError(describeFailure(error)),
  );
  // `cancel` records the ending. It may kill us at any moment, and a lock of ours would stall it.
  if (store.get(jobId).isCancelling) return COULD_NOT_JUDGE;
  return (await endJob(store, job, ending)).exitCode ?? COULD_NOT_JUDGE;
}
