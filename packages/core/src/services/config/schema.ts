import type { Check } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { AGENTS, TIERS, TRIGGERS } from '../../model/vocabulary.js';

export const CONFIG_VERSION = '1.0';
export const MAX_TIMEOUT_MS = 24 * 60 * 60 * 1000;

const text = z.string().check(z.minLength(1));
const count = z.int().check(z.positive());

const tierSettings = z.optional(
  z.strictObject({
    triggers: z.optional(z.array(z.enum(TRIGGERS))),
    timeoutMs: z.optional(count.check(z.lte(MAX_TIMEOUT_MS))),
  }),
);

/** The keys that every check's entry may have. The others are the check's own options. */
export const COMMON_CHECK_KEYS = {
  enabled: z.optional(z.boolean()),
  tier: z.optional(z.enum(TIERS)),
  required: z.optional(z.boolean()),
  use: z.optional(text),
  module: z.optional(text),
  thresholds: z.optional(z.record(z.string(), z.number())),
  tolerances: z.optional(z.record(z.string(), z.number().check(z.nonnegative()))),
};

const words = z.optional(z.array(text));

export const TasksOption = z.optional(
  z.array(
    z.strictObject({
      folder: z.optional(text),
      program: z.optional(text),
      args: words,
      targets: words,
      env: z.optional(z.record(z.string(), z.string())),
    }),
  ),
);

/** A check that follows scripts also takes `scripts`, to choose among them, and `tasks`, to replace them. */
export function optionsOf({ options, followScript }: Check): Check['options'] {
  return options && followScript ? { ...options, scripts: words, tasks: TasksOption } : options;
}

const CheckEntrySchema = z.looseObject(COMMON_CHECK_KEYS);

export const ConfigSchema = z.strictObject({
  $schema: z.optional(z.string()),
  schemaVersion: z.optional(z.literal(CONFIG_VERSION)),
  base: z.optional(text),
  concurrency: z.optional(count),
  workers: z.optional(z.boolean()),
  tiers: z.optional(
    z.strictObject({ fast: tierSettings, standard: tierSettings, slow: tierSettings }),
  ),
  checks: z.optional(z.record(z.string(), CheckEntrySchema)),
  baseline: z.optional(z.strictObject({ path: z.optional(text) })),
  pending: z.optional(z.strictObject({ path: z.optional(text) })),
  reporting: z.optional(
    z.strictObject({
      compact: z.optional(z.boolean()),
      omitOk: z.optional(z.boolean()),
      warningsAreErrors: z.optional(z.boolean()),
      maxFindingsPerCheck: z.optional(count),
    }),
  ),
  agents: z.optional(z.array(z.enum(AGENTS))),
});

export type ConfigInput = z.infer<typeof ConfigSchema>;
export type CheckEntry = z.infer<typeof CheckEntrySchema>;
