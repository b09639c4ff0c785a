// Building these schemas takes milliseconds, so a run imports only their types.
import * as z from 'zod/mini';
import { MAX_SHARDS } from './shard.js';
import { CATEGORIES, DIRECTIONS, REPORT_VERSION, RUN_ID, SEVERITIES, TIERS } from './vocabulary.js';

const count = z.int().check(z.nonnegative());
const shardNumber = z.int().check(z.positive(), z.lte(MAX_SHARDS));
const text = z.optional(z.string());
const position = z.optional(count);
const texts = z.readonly(z.array(z.string()));
const listOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item));
const TotalsSchema = z.object({ error: count, warning: count, info: count });

export const MetricsSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

const LocationSchema = z.object({
  file: z.string(),
  startLine: position,
  startColumn: position,
  endLine: position,
  endColumn: position,
  packageName: text,
  packageVersion: text,
});

export const FindingSchema = z.object({
  id: z.string(),
  checkId: z.string(),
  ruleId: z.string(),
  severity: z.enum(SEVERITIES),
  message: z.string(),
  location: LocationSchema,
  snippet: text,
  suggestion: z.optional(
    z.object({
      kind: z.enum(['refactor', 'add-test', 'upgrade', 'remove', 'rename', 'other']),
      description: z.string(),
      command: text,
    }),
  ),
  references: z.optional(texts),
  triage: z.optional(
    z.object({
      class: z.enum(['real-bug', 'infra-flake', 'selector-drift', 'indeterminate']),
      evidence: texts,
    }),
  ),
  fingerprint: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  introducedInDiff: z.optional(z.boolean()),
  /** Set on a finding that the baseline cannot hold. */
  isAlwaysNew: z.optional(z.boolean()),
  /** Set on a test that passed only on a retry. */
  isFlaky: z.optional(z.boolean()),
  /** The code around the finding. Stored runs have it, and the JSON output leaves it out. */
  frame: z.optional(z.object({ startLine: count, lines: texts })),
});

const TaskSchema = z.object({
  folder: z.string(),
  program: z.optional(z.string()),
  args: z.optional(texts),
  targets: z.optional(texts),
  /** `cached` means that no tool had to run. */
  status: z.enum(['examined', 'cached', 'skipped', 'error']),
  durationMs: z.number(),
});

export const CheckReportSchema = z.object({
  id: z.string(),
  category: z.enum(CATEGORIES),
  status: z.enum(['ok', 'violations', 'error', 'skipped']),
  durationMs: z.number(),
  metrics: z.optional(MetricsSchema),
  /** The check's own account of its run. */
  details: z.optional(z.record(z.string(), z.unknown())),
  skipReason: text,
  errorMessage: text,
  errorCode: text,
  files: z.optional(z.object({ examined: count, cached: count })),
  tasks: z.optional(listOf(TaskSchema)),
  /** Of the new findings, however many are shown. */
  totals: TotalsSchema,
  byRule: z.record(z.string(), count),
  old: count,
  fixed: count,
  /** Its baseline entries whose finding is gone, if there are any. */
  prunable: z.optional(count),
  truncated: z.optional(z.object({ total: count, shown: count })),
  findings: listOf(FindingSchema),
});

const WaiverSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('finding'),
    checkId: z.string(),
    ruleId: z.string(),
    location: LocationSchema,
    fingerprint: z.string(),
    reason: z.string(),
  }),
  z.object({
    kind: z.literal('metric'),
    metric: z.string(),
    from: z.number(),
    to: z.number(),
    reason: z.string(),
  }),
]);

const UnexaminedSchema = z.object({
  path: z.string(),
  reason: z.enum(['sparse-checkout', 'nested-repository', 'link', 'name', 'private-ignore']),
});

const EvidenceSchema = z.object({
  commit: z.nullable(z.string()),
  baseCommit: z.nullable(z.string()),
  subject: z.enum(['working-tree', 'index', 'commit']),
  /** Whether the code judged differs from the commit. */
  dirty: z.boolean(),
  treeHash: z.string(),
  tools: listOf(z.object({ checkId: z.string(), version: text, exitCodes: listOf(z.number()) })),
  artifacts: texts,
  /** The checks that this run took on, whether or not `--compact` lists them. */
  selected: texts,
  /** Enabled checks of a later tier. */
  deferred: listOf(z.object({ id: z.string(), tier: z.enum(TIERS) })),
  /** Checks of this tier that `--checks` or `--shard` left to another run. */
  omitted: texts,
  /** Set on a report that is only one part of a run. */
  shard: z.optional(
    z.object({
      index: shardNumber,
      count: shardNumber,
      /** The same in all the parts of one run. */
      splitHash: z.string(),
      /** The checks of which it judged only some tasks. */
      shared: texts,
    }),
  ),
});

export const ReportSchema = z.object({
  schemaVersion: z.literal(REPORT_VERSION),
  sentinessVersion: z.string(),
  runId: z.string().check(z.regex(RUN_ID)),
  startedAt: z.iso.datetime(),
  completedAt: z.iso.datetime(),
  durationMs: z.number(),
  summary: z.object({
    verdict: z.enum(['passed', 'blocked', 'error', 'skipped']),
    status: z.enum(['ok', 'violations', 'error']),
    blocking: z.boolean(),
    warningsAreErrors: z.boolean(),
    totals: TotalsSchema,
    newInDiff: TotalsSchema,
    fixed: count,
    topIssues: texts,
    checksRun: count,
    checksSkipped: count,
    checksErrored: count,
    checksDeferred: count,
  }),
  agentInstructions: z.object({
    blocking: z.boolean(),
    mustFix: texts,
    shouldFix: texts,
    informational: texts,
  }),
  notes: texts,
  /** The changed files that no check could be given, if there are any. */
  unexamined: z.optional(listOf(UnexaminedSchema)),
  waivers: listOf(WaiverSchema),
  context: z.object({
    cwd: z.string(),
    /** From the top of the repository to the project root: `.`, or a path like `apps/shop`. */
    projectFolder: z.string(),
    configFile: z.nullable(z.string()),
    tier: z.enum(TIERS),
    trigger: z.nullable(z.string()),
    mode: z.enum(['diff', 'trend', 'full']),
    baseRef: z.nullable(z.string()),
    headRef: z.nullable(z.string()),
    changedFiles: texts,
    addedDependencies: texts,
    removedDependencies: texts,
  }),
  checks: listOf(CheckReportSchema),
  trend: z.object({
    available: z.boolean(),
    regressions: z.optional(
      listOf(
        z.object({
          metric: z.string(),
          baselineValue: z.number(),
          currentValue: z.number(),
          direction: z.enum(DIRECTIONS),
        }),
      ),
    ),
    reason: text,
  }),
  baseline: z.object({
    applied: z.boolean(),
    path: z.string(),
    suppressedFindings: count,
    /** Entries whose finding is gone. */
    prunable: count,
  }),
  evidence: EvidenceSchema,
  /** For each list outside `checks` that was cut short, its path and its true length. */
  truncated: z.optional(z.record(z.string(), z.object({ total: count, shown: count }))),
  /** From `sentiness report`: whether the code differs from what the run judged. */
  stale: z.optional(z.boolean()),
  /** From `sentiness report`: how many findings pass its filters, and which page this is. */
  view: z.optional(z.object({ matching: count, page: count, pages: count })),
});

export type Report = z.infer<typeof ReportSchema>;
export type CheckReport = z.infer<typeof CheckReportSchema>;
export type TaskReport = z.infer<typeof TaskSchema>;
export type ReportFinding = z.infer<typeof FindingSchema>;
export type Totals = z.infer<typeof TotalsSchema>;
export type Unexamined = z.infer<typeof UnexaminedSchema>;
export type Waiver = z.infer<typeof WaiverSchema>;
