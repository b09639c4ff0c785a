import * as z from 'zod/mini';
import { RUN_ID, TIERS, TRIGGERS } from '../../model/vocabulary.js';

export const SCHEMA_VERSION = '1.0';
/** The exit code of a job whose process ended without recording one. */
export const VANISHED = -1;

const jobId = z.string().check(z.regex(RUN_ID));
const status = z.enum(['running', 'completed', 'failed', 'timed_out', 'cancelled']);

/** What a job was asked to judge. Two jobs that differ only in `how` ask the same question. */
const WorkSchema = z.object({
  tier: z.enum(TIERS),
  isDiff: z.boolean(),
  isStaged: z.boolean(),
  base: z.optional(z.string()),
  checks: z.optional(z.array(z.string())),
  how: z.object({
    trigger: z.optional(z.enum(TRIGGERS)),
    timeoutMs: z.optional(z.number()),
    bypassesCache: z.boolean(),
    isCompact: z.boolean(),
  }),
});

/** Enough to tell whether a result still speaks for the code. */
const JUDGED_TREE = { work: WorkSchema, treeHash: z.string(), changedDuringRun: z.boolean() };

export const JobErrorSchema = z.object({ code: z.string(), message: z.string() });

/** `meta.json`. */
export const JobSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  jobId,
  status,
  tier: z.enum(TIERS),
  startedAt: z.string(),
  completedAt: z.optional(z.string()),
  exitCode: z.optional(z.int()),
  summary: z.optional(z.string()),
  jobDir: z.string(),
  resultPath: z.string(),
  command: z.string(),
  args: z.array(z.string()),
  pid: z.int().check(z.gt(1)),
  /** When its process started, as `startOf` gives it. The stored format fixes the name. */
  birthmark: z.optional(z.string()),
  ...JUDGED_TREE,
  baseCommit: z.optional(z.string()),
  pendingPath: z.string().check(z.refine((path) => !path.split(/[\\/]/).includes('..'))),
  isCancelling: z.boolean(),
  /** Whether the queue has heard how it ended. */
  isDelivered: z.boolean(),
});

const ItemSchema = z.object({
  id: z.string(),
  jobId,
  createdAt: z.string(),
  tier: z.enum(TIERS),
  status,
  summary: z.string(),
  reportPath: z.string(),
  acked: z.boolean(),
  supersededBy: z.optional(jobId),
  ...JUDGED_TREE,
});

/** The pending file. */
export const QueueSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  items: z.readonly(z.array(ItemSchema)),
});

export type Work = z.infer<typeof WorkSchema>;
export type JobError = z.infer<typeof JobErrorSchema>;
export type Job = z.infer<typeof JobSchema>;
export type Item = z.infer<typeof ItemSchema>;
