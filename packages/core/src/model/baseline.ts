import * as z from 'zod/mini';
import { ANCHOR_FORMAT } from './tracking/anchor.js';
import { OUTLINE_FORMAT } from './tracking/outline.js';
import { DIRECTIONS } from './vocabulary.js';

/** 1.1 added an entry's `measure`, and reads 1.0 as it is. */
export const BASELINE_VERSION = '1.1';
const FIRST_VERSION = '1.0';

const EntrySchema = z.strictObject({
  location: z.strictObject({ file: z.string(), startLine: z.optional(z.number()) }),
  checkId: z.string(),
  ruleId: z.string(),
  fingerprint: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  anchor: z.optional(z.string().check(z.regex(ANCHOR_FORMAT))),
  measure: z.optional(
    z.strictObject({
      value: z.number(),
      outline: z.optional(z.string().check(z.regex(OUTLINE_FORMAT))),
    }),
  ),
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
  schemaVersion: z.enum([FIRST_VERSION, BASELINE_VERSION]),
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

/** The oldest version that holds this baseline, so that older releases read it for as long as they can. */
export function versionFor({ suppressed }: Baseline): Baseline['schemaVersion'] {
  return suppressed.some(({ measure }) => measure) ? BASELINE_VERSION : FIRST_VERSION;
}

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
