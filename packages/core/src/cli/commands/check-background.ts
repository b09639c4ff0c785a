import { startJob } from '../../jobs/start-job.js';
import type { JobRequest } from '../../jobs/work.js';
import type { Host } from '../../system/host.js';
import { withWorkspace } from '../../workspace.js';
import { type Input, usageError } from '../command.js';
import { answerPrinter } from '../output.js';
import { requestFrom } from '../selection.js';

const FOREGROUND_FLAGS = ['events', 'output', 'timing'];

export async function checkInBackground(input: Input, host: Host): Promise<number> {
  const misplaced = FOREGROUND_FLAGS.find((flag) => input.has(flag));
  if (misplaced !== undefined) {
    const remedy = 'Leave it out: `sentiness status --wait` gives the report.';
    throw usageError(`--${misplaced} does not go with --background. ${remedy}`);
  }
  const print = answerPrinter(input, host);
  const request: JobRequest = {
    ...requestFrom(input),
    subject: input.has('staged') ? 'index' : undefined,
    isCompact: input.has('compact'),
  };
  const jobId = await withWorkspace(host, (workspace) => startJob(workspace, request));
  await print({ jobId }, [`Job ${jobId} is running. \`sentiness status --wait\` waits for it.`]);
  return 0;
}
