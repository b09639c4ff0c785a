// The SDK describes a tool's input through Zod's full build, which it loads anyway.
import * as z from 'zod';
import { MAX_TIMEOUT_MS } from '../config/schema.js';
import { TIERS, TRIGGERS } from '../config/vocabulary.js';
import { SentinessError } from '../errors.js';
import { acknowledge, readPending } from '../jobs/pending.js';
import { startJob } from '../jobs/start-job.js';
import { jobStatus } from '../jobs/status.js';
import type { JobRequest } from '../jobs/work.js';
import { fitReport } from '../reporter/fit-report.js';
import { runGate } from '../runner/run-gate.js';
import type { Host } from '../system/host.js';
import { withWorkspace } from '../workspace.js';

export type Answer = {
  readonly content: Readonly<Record<string, unknown>>;
  /** True when no verdict was reached. A blocked change is an answer, not an error. */
  readonly isError?: boolean;
};

export type Tool<Input> = {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: z.ZodType<Input>;
  answer(input: Input, host: Host): Promise<Answer>;
};

const name = z.string().min(1);

const CheckInput = z
  .strictObject({
    tier: z.enum(TIERS).describe('Each tier includes the faster ones. By default standard'),
    trigger: z.enum(TRIGGERS).describe('Run the tier of this moment'),
    diff: z.boolean().describe('Old means "the base has it", so no baseline is needed'),
    base: name.describe('Compare with the merge base of this ref'),
    staged: z.boolean().describe('Judge the index against HEAD'),
    checks: z.array(name).min(1).describe('Only these checks'),
    timeout: z
      .number()
      .positive()
      .max(MAX_TIMEOUT_MS / 1000)
      .describe("Each check's time limit, in seconds"),
    background: z.boolean().describe('Answer with a jobId at once. Use it for the slow tier'),
  })
  .partial();

const StatusInput = z
  .strictObject({
    jobId: name.describe('By default the latest job'),
    wait: z.boolean().describe('Answer only when the job has ended'),
  })
  .partial();

const PendingInput = z
  .strictObject({
    all: z.boolean().describe('Also list acknowledged and superseded items'),
    ack: name.describe('First mark the item with this id as dealt with'),
  })
  .partial();

function requestFrom(input: z.infer<typeof CheckInput>): JobRequest {
  const { tier, trigger, diff, base, staged, checks, timeout } = input;
  if (staged && base !== undefined) {
    throw new SentinessError('USAGE', '"staged" always compares with HEAD. Leave out "base".');
  }
  const subject = staged ? 'index' : undefined;
  const timeoutMs = timeout && Math.ceil(timeout * 1000);
  return { tier, trigger, isDiff: diff, base, subject, checks, timeoutMs };
}

export const CHECK: Tool<z.infer<typeof CheckInput>> = {
  name: 'check',
  description:
    "Runs the project's own tools, and says whether the change made the code worse. Use the fast tier after an edit, and the standard tier before calling work done. While summary.blocking is true, fix what agentInstructions.mustFix lists.",
  inputSchema: CheckInput,
  answer(input, host) {
    const request = requestFrom(input);
    return withWorkspace(host, async (workspace) => {
      if (input.background) return { content: { jobId: await startJob(workspace, request) } };
      const { plan, report } = await runGate(workspace, request);
      const isError = report.summary.verdict === 'error';
      return { content: fitReport(report, plan.config), isError };
    });
  },
};

export const STATUS: Tool<z.infer<typeof StatusInput>> = {
  name: 'status',
  description:
    'Gives the state of a background job and, once it has ended, its report. A stale result is about older code.',
  inputSchema: StatusInput,
  async answer({ jobId, wait }, host) {
    const job = await jobStatus(host, { jobId, shouldWait: wait });
    return { content: job, isError: job.status !== 'running' && job.status !== 'completed' };
  },
};

export const PENDING: Tool<z.infer<typeof PendingInput>> = {
  name: 'pending',
  description:
    'Lists the background jobs that did not pass and that nobody has dealt with. Call it at the start of a session. Acknowledging an item excuses no finding.',
  inputSchema: PendingInput,
  answer: ({ all, ack }, host) =>
    withWorkspace(host, async (workspace) => {
      if (ack !== undefined) await acknowledge(workspace, ack);
      return { content: { items: await readPending(workspace, { all }) } };
    }),
};
