import { oneLine } from '@sentiness/kit';
import { COULD_NOT_JUDGE } from '../../../model/verdict.js';
import { withProject } from '../../../project/project.js';
import { render } from '../../../reporter/render.js';
import type { Host } from '../../../system/host.js';
import { acknowledge, type PendingItem, readPending } from '../../../use-cases/jobs/pending.js';
import { VANISHED } from '../../../use-cases/jobs/schema.js';
import { startJob } from '../../../use-cases/jobs/start-job.js';
import { cancelJob, type JobStatus, jobStatus } from '../../../use-cases/jobs/status.js';
import type { JobRequest } from '../../../use-cases/jobs/work.js';
import { type Command, type Input, usageError } from '../io/command.js';
import { ANSWER_FLAGS, printAnswer, projectCommand } from '../io/output.js';
import { requestFrom } from '../io/selection.js';

const FOREGROUND_FLAGS = ['events', 'output', 'timing'];

export async function checkInBackground(input: Input, host: Host): Promise<number> {
  const misplaced = FOREGROUND_FLAGS.find((flag) => input.has(flag));
  if (misplaced !== undefined) {
    const remedy = 'Leave it out: `sentiness status --wait` gives the report.';
    throw usageError(`--${misplaced} does not go with --background. ${remedy}`);
  }
  // A job's pass settles the feedback of earlier ones.
  if (input.has('shard'))
    throw usageError('--shard does not go with --background: a job is a whole run. Leave one out.');
  const request: JobRequest = {
    ...requestFrom(input),
    subject: input.has('staged') ? 'index' : undefined,
    isCompact: input.has('compact'),
  };
  return printAnswer(input, host, async () => {
    const jobId = await withProject(host, (project) => startJob(project, request));
    const line = `Job ${jobId} is running. \`sentiness status --wait\` waits for it.`;
    return { json: { jobId }, lines: [line] };
  });
}

const NEXT_STEPS =
  '`sentiness status <id>` shows the report, and `sentiness pending ack <id>` clears the item.';

function lineFor({ id, tier, stale, acked, supersededBy, summary }: PendingItem): string {
  const settled = supersededBy ? 'superseded' : 'acknowledged';
  const marks = [tier, stale && 'stale', acked && settled].filter(Boolean);
  return oneLine(`${id} (${marks.join(', ')}) ${summary}`);
}

export const pending: Command = projectCommand(
  { all: { description: 'Also list acknowledged and superseded items' } },
  async (project, input) => {
    const items = await readPending(project, { all: input.has('all') });
    const lines = [...items.map(lineFor), '', NEXT_STEPS];
    return { json: items, lines: items.length > 0 ? lines : ['Nothing is pending.'] };
  },
);

export const ack: Command = projectCommand({}, async (project, input) => {
  const [id] = input.arguments;
  if (id === undefined) {
    throw usageError('`pending ack` needs the id of an item. `sentiness pending` lists them.');
  }
  await acknowledge(project, id);
  return { json: { id, acked: true }, lines: [`Acknowledged ${id}.`] };
});

async function linesFor(job: JobStatus): Promise<readonly string[]> {
  const { jobId, tier, status, stale, error, report } = job;
  const lines = [`Job ${jobId} (${tier} tier): ${status.replace('_', ' ')}`];
  if (stale) lines.push('Stale: the code has changed since the job started.');
  if (status === 'running') lines.push(`\`sentiness status ${jobId} --wait\` waits for it.`);
  if (error) lines.push(error.message);
  if (!report) return lines;
  const text = await render('text', report, { isTerminal: false, hasColor: false });
  return [...lines, '', text.trimEnd()];
}

export const status: Command = {
  flags: {
    wait: { description: 'Wait until the job ends, and exit as its check did' },
    ...ANSWER_FLAGS,
  },
  run: (input, host) =>
    printAnswer(input, host, async () => {
      const shouldWait = input.has('wait');
      const job = await jobStatus(host, { jobId: input.arguments[0], shouldWait });
      const { exitCode = VANISHED } = job;
      const verdict = exitCode === VANISHED ? COULD_NOT_JUDGE : exitCode;
      return { json: job, lines: await linesFor(job), exitCode: shouldWait ? verdict : 0 };
    }),
};

export const cancel: Command = projectCommand({}, async ({ host }, input) => {
  const [jobId] = input.arguments;
  if (jobId === undefined) {
    throw usageError('`cancel` needs the id of a job. `sentiness status` shows the latest.');
  }
  const job = await cancelJob(host, jobId);
  return { json: job, lines: await linesFor(job) };
});
