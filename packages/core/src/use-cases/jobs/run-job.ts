import { COULD_NOT_JUDGE } from '../../model/verdict.js';
import { type Project, withProject } from '../../project/project.js';
import { fitReport } from '../../reporter/cut/fit-report.js';
import { describeFailure, SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { checkChange } from '../check/check.js';
import { endJob } from './end-job.js';
import { type Ending, endingWithError, endingWithReport, STOPPED } from './ending.js';
import { JobStore } from './job-store.js';
import { withToolsNoted } from './job-tools.js';
import type { Job } from './schema.js';
import { staleTest, treeHashFor, wasWrittenSinceOpened } from './staleness.js';
import { requestFor } from './work.js';

async function judge(project: Project, { work, pendingPath }: Job): Promise<Ending> {
  const treeHash = await treeHashFor(project, work, pendingPath);
  const { config, report } = await checkChange(project, requestFor(work));
  const changedDuringRun =
    (!work.isStaged && wasWrittenSinceOpened(project, pendingPath)) ||
    (await withProject(project.host, (afterwards) =>
      staleTest(afterwards, pendingPath)({ work, treeHash, changedDuringRun: false }),
    ));
  const isCompact = config.isCompact || work.how.isCompact;
  const fitted = fitReport(report, { ...config, isCompact });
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
    withProject(host, (project) => judge(project, job)),
  ).catch((error: unknown) =>
    host.signal.aborted ? STOPPED : endingWithError(describeFailure(error)),
  );
  // `cancel` records the ending. It may kill us at any moment, and a lock of ours would stall it.
  if (store.get(jobId).isCancelling) return COULD_NOT_JUDGE;
  return (await endJob(store, job, ending)).exitCode ?? COULD_NOT_JUDGE;
}
