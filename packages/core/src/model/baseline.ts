import * as z from 'zod/mini';
import { ANCHOR_FORMAT } from './tracking/anchor.js';
import { DIRECTIONS } from './vocabulary.js';

export const BASELINE_VERSION = '1.0';

const EntrySchema = z.strictObject({
  location: z.strictObject({ file: z.string(), startLine: z.optional(z.number()) }),
  checkId: z.string(),
  ruleId: z.string(),
  fingerprint: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  anchor: z.optional(z.string().check(z.regex(ANCHOR_FORMAT))),
  addedAt: z.string(),
  reason: z.string(),
  accepted: z.optional(z.boolean()),
});

const MetricSchema = z.strictObject({
  value: z.number(),
  direction: z.enum(DIRECTIONS),
  /** Why a person let the value worsen. */
  reason: z.optional(z.string()),
});

export const BaselineSchema = z.strictObject({
  schemaVersion: z.literal(BASELINE_VERSION),
  createdAt: z.string(),
  createdAtCommit: z.string(),
  /** By `<check>.<metric>`. */
  metrics: z.record(z.string(), MetricSchema),
  suppressed: z.array(EntrySchema),
});

export type BaselineEntry = Readonly<z.infer<typeof EntrySchema>>;
export type BaselineMetric = Readonly<z.infer<typeof MetricSchema>>;
export type Baseline = Readonly<Omit<z.infer<typeof BaselineSchema>, 'suppressed'>> & {
  readonly suppressed: readonly BaselineEntry[];
};

/** Equal for two entries that stand for the same finding at the same place. */
export function entryKey({
  checkId,
  ruleId,
  location,
  fingerprint,
  anchor,
}: BaselineEntry): string {
  return [location.file, checkId, ruleId, fingerprint, anchor].join('\0');
}
