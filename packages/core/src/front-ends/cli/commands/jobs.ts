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
import { ANSWER_FLAGS, answerPrinter } from '../io/output.js';
import { requestFrom } from '../io/selection.js';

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
  const jobId = await withProject(host, (project) => startJob(project, request));
  await print({ jobId }, [`Job ${jobId} is running. \`sentiness status --wait\` waits for it.`]);
  return 0;
}

const NEXT_STEPS =
  '`sentiness status <id>` shows the report, and `sentiness pending ack <id>` clears the item.';

function lineFor({ id, tier, stale, acked, supersededBy, summary }: PendingItem): string {
  const settled = supersededBy ? 'superseded' : 'acknowledged';
  const marks = [tier, stale && 'stale', acked && settled].filter(Boolean);
  return oneLine(`${id} (${marks.join(', ')}) ${summary}`);
}

export const pending: Command = {
  flags: { all: { description: 'Also list acknowledged and superseded items' }, ...ANSWER_FLAGS },
  async run(input, host) {
    const print = answerPrinter(input, host);
    const all = input.has('all');
    const items = await withProject(host, (project) => readPending(project, { all }));
    const lines = [...items.map(lineFor), '', NEXT_STEPS];
    await print(items, items.length > 0 ? lines : ['Nothing is pending.']);
    return 0;
  },
};

export const ack: Command = {
  flags: ANSWER_FLAGS,
  maxArguments: 1,
  async run(input, host) {
    const print = answerPrinter(input, host);
    const [id] = input.arguments;
    if (id === undefined) {
      throw usageError('`pending ack` needs the id of an item. `sentiness pending` lists them.');
    }
    await withProject(host, (project) => acknowledge(project, id));
    await print({ id, acked: true }, [`Acknowledged ${id}.`]);
    return 0;
  },
};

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
  maxArguments: 1,
  async run(input, host) {
    const print = answerPrinter(input, host);
    const shouldWait = input.has('wait');
    const job = await jobStatus(host, { jobId: input.arguments[0], shouldWait });
    await print(job, await linesFor(job));
    if (!shouldWait) return 0;
    return job.exitCode === undefined || job.exitCode === VANISHED ? COULD_NOT_JUDGE : job.exitCode;
  },
};

export const cancel: Command = {
  flags: ANSWER_FLAGS,
  maxArguments: 1,
  async run(input, host) {
    const print = answerPrinter(input, host);
    const [jobId] = input.arguments;
    if (jobId === undefined) {
      throw usageError('`cancel` needs the id of a job. `sentiness status` shows the latest.');
    }
    const job = await cancelJob(host, jobId);
    await print(job, await linesFor(job));
    return 0;
  },
};
