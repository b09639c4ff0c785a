// The SDK describes a tool's input through Zod's full build, which it loads anyway.

import * as z from 'zod';
import { COULD_NOT_JUDGE } from '../../model/verdict.js';
import { TIERS, TRIGGERS } from '../../model/vocabulary.js';
import { MAX_TIMEOUT_MS } from '../../services/config/schema.js';
import { SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { flagsFrom, type OwnFlags, runOwnCommand } from '../../system/own-command.js';
import { jobStatus } from '../../use-cases/jobs/status.js';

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
const id = z.string().regex(/^[^-]/);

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
      .describe("Each task's time limit, in seconds"),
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
    ack: id.describe('First mark the item with this id as dealt with'),
  })
  .partial();

const AnswerSchema = z.union([z.record(z.string(), z.unknown()), z.array(z.unknown())]);

async function ask(host: Host, words: readonly string[], flags: OwnFlags): Promise<Answer> {
  const result = await runOwnCommand(host, [...words, ...flagsFrom({ ...flags, format: 'json' })]);
  await host.stderr.write(result.stderr);
  const answer = AnswerSchema.parse(JSON.parse(result.stdout));
  return {
    content: Array.isArray(answer) ? { items: answer } : answer,
    isError: result.exitCode === COULD_NOT_JUDGE,
  };
}

export const CHECK: Tool<z.infer<typeof CheckInput>> = {
  name: 'check',
  description:
    "Runs the project's own tools, and says whether the change made the code worse. Use the trigger post-edit after an edit, and pre-done before calling work done. While summary.blocking is true, fix what agentInstructions.mustFix lists.",
  inputSchema: CheckInput,
  answer({ checks, timeout, ...flags }, host) {
    if (flags.staged && flags.base !== undefined) {
      throw new SentinessError('USAGE', '"staged" always compares with HEAD. Leave out "base".');
    }
    const seconds = timeout && Math.ceil(timeout * 1000) / 1000;
    return ask(host, ['check'], { ...flags, checks: checks?.join(), timeout: seconds });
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
  async answer({ all, ack }, host) {
    const acked = ack === undefined ? undefined : await ask(host, ['pending', 'ack', ack], {});
    return acked?.isError ? acked : ask(host, ['pending'], { all });
  },
};
