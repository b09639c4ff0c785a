import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { asRuleId, type Check, type CheckContext, type CheckResult } from '@sentiness/check-sdk';
import { messageOf, parseValue, projectPath } from '@sentiness/kit';
import { resolve } from 'import-meta-resolve';
import * as z from 'zod/mini';
import { FindingSchema, MetricsSchema } from '../../model/report.js';
import { CATEGORIES, DIRECTIONS, SCOPES, TIERS } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import { normalizePath } from '../config/config.js';
import { importDefault } from '../config/import-default.js';
import { importFromSnapshot } from '../config/load.js';

const text = z.optional(z.string());

const DetectionSchema = z.object({
  available: z.boolean(),
  reason: text,
  version: text,
  errorCode: text,
});

const TasksSchema = z.array(
  z.object({
    folder: z.string(),
    args: z.optional(z.array(z.string())),
    targets: z.optional(z.array(z.string())),
  }),
);

const ResultSchema = z.object({
  status: z.enum(['ok', 'violations', 'error', 'skipped']),
  findings: z.array(
    z.extend(z.omit(FindingSchema, { id: true, checkId: true, frame: true }), {
      discriminator: text,
      isAlwaysNew: z.optional(z.boolean()),
      isAnnotation: z.optional(z.boolean()),
    }),
  ),
  metrics: z.optional(MetricsSchema),
  skipReason: text,
  errorMessage: text,
  errorCode: text,
  narrowedTo: z.optional(z.array(z.string())),
  incompleteReason: text,
  inputs: z.optional(z.array(z.string())),
  // Only an account, so one of another shape is left out and fails no run.
  details: z.catch(
    z.optional(z.looseObject({ notes: z.optional(z.array(z.string())) })),
    undefined,
  ),
});

async function validateResult(ctx: CheckContext, answer: unknown): Promise<CheckResult> {
  const result = await parseValue(ResultSchema, answer, 'What run() returned');
  const findings = result.findings.map((finding) => ({
    ...finding,
    id: `${ctx.checkId}:${finding.ruleId}`,
    checkId: ctx.checkId,
    ruleId: asRuleId(finding.ruleId),
    location: { ...finding.location, file: projectPath(ctx.cwd, finding.location.file) || '.' },
  }));
  return { ...result, findings, durationMs: 0 };
}

const method = z.custom((value) => typeof value === 'function', 'expected a function');
const names = z.array(z.string());

const CheckSchema = z.object({
  id: z.string(),
  category: z.enum(CATEGORIES),
  defaultTier: z.enum(TIERS),
  detect: method,
  run: method,
  dispose: z.optional(method),
  accepts: z.optional(method),
  tasks: z.optional(method),
  guardPolicy: z.optional(method),
  findRestated: z.optional(method),
  ruleKinds: z.optional(z.record(z.string(), z.string())),
  scope: z.optional(z.union([z.enum(SCOPES), method])),
  policy: z.optional(
    z.union([z.array(z.union([z.string(), z.object({ file: z.string(), keys: names })])), method]),
  ),
  options: z.optional(
    z.record(z.string(), z.object({ '~standard': z.object({ validate: method }) })),
  ),
  metricSpecs: z.optional(
    z.record(
      z.string(),
      z.object({ direction: z.enum(DIRECTIONS), tolerance: z.optional(z.number()) }),
    ),
  ),
});

function assertIsCheck(value: unknown): asserts value is Check {
  const { error } = CheckSchema.safeParse(value);
  if (error === undefined) return;
  const problems = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new Error(`its default export is not a check (${problems.join('; ')}).`);
}

/** The same check, with each answer validated before core trusts it. */
function distrusting(check: Check): Check {
  return {
    ...check,
    category: check.category,
    defaultTier: check.defaultTier,
    detect: async (ctx) =>
      parseValue(DetectionSchema, await check.detect(ctx), 'What detect() returned'),
    run: async (ctx) => validateResult(ctx, await check.run(ctx)),
    ...(check.tasks && {
      tasks: async (ctx) =>
        parseValue(TasksSchema, await check.tasks?.(ctx), 'What tasks() returned'),
    }),
    dispose: async () => check.dispose?.(),
  };
}

function importCheck(project: Project, snapshot: Snapshot, module: string): Promise<unknown> {
  if (module.startsWith('.')) return importFromSnapshot(project, snapshot, normalizePath(module));
  return importDefault(resolve(module, pathToFileURL(join(project.root, 'package.json')).href));
}

/** Loads a check from a path in the project or from one of its packages. */
export async function loadThirdParty(
  project: Project,
  snapshot: Snapshot,
  module: string,
): Promise<{ readonly check: Check; readonly module: string } | { readonly failure: string }> {
  try {
    const check = await importCheck(project, snapshot, module);
    assertIsCheck(check);
    return { check: distrusting(check), module };
  } catch (error) {
    return { failure: `${module} could not be loaded: ${messageOf(error)}` };
  }
}
