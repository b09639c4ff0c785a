import { COULD_NOT_JUDGE } from '../../jobs/ending.js';
import { VANISHED } from '../../jobs/schema.js';
import { cancelJob, type JobStatus, jobStatus } from '../../jobs/status.js';
import { render } from '../../reporter/formats/formats.js';
import { type Command, usageError } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';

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
