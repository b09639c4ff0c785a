import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  asRuleId,
  type Check,
  type CheckContext,
  CheckFailure,
  type CheckResult,
  type Finding,
  type Schema,
  type ScriptTask,
} from '@sentiness/check-sdk';
import { messageOf, parseValue, projectPath } from '@sentiness/kit';
import { resolve } from 'import-meta-resolve';
import * as z from 'zod/mini';
import { safeText } from '../../model/finding.js';
import { FindingSchema, MetricsSchema } from '../../model/report.js';
import { rulesOf } from '../../model/scopes.js';
import { CATEGORIES, DIRECTIONS, SCOPES, TIERS } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import { normalizePath } from '../config/config.js';
import { importDefault } from '../config/import-default.js';
import { importFromSnapshot } from '../config/load.js';

const text = z.optional(z.string());

const names = z.array(z.string());

/** For a field that came later: an older check may use its name for something else. */
function ifItFits<Shape extends z.ZodMiniType>(
  schema: Shape,
): z.ZodMiniCatch<z.ZodMiniOptional<Shape>> {
  return z.catch(z.optional(schema), undefined);
}

const maskedText = z.pipe(z.string(), z.transform(safeText));
const safeJson: z.ZodMiniType = z.lazy(() =>
  z.nullish(
    z.union([
      maskedText,
      z.number(),
      z.boolean(),
      z.array(safeJson),
      z.record(z.string(), safeJson),
    ]),
  ),
);

const DetectionSchema = z.object({
  available: z.boolean(),
  reason: text,
  version: text,
  errorCode: ifItFits(z.string()),
});

const env = z.optional(z.record(z.string(), z.string()));

const TaskSchema = z.object({
  folder: z.string(),
  program: text,
  args: z.optional(names),
  targets: z.optional(names),
  env,
  before: ifItFits(
    z.array(z.object({ folder: z.string(), program: z.string(), args: names, env })),
  ),
});

const PolicySchema = z.array(
  z.union([z.string(), z.looseObject({ file: z.string(), keys: names })]),
);

const ScriptTaskSchema = z.optional(
  z.extend(TaskSchema, { policy: z.optional(PolicySchema), writes: z.optional(z.boolean()) }),
);

// An opinion is planned apart, before any function could be asked.
const AskedScopeSchema = z.enum(SCOPES.filter((scope) => rulesOf(scope).isRepeatable));

const FindingsSchema = z.array(
  z.extend(z.omit(FindingSchema, { id: true, checkId: true, frame: true }), {
    discriminator: text,
    isNamed: z.optional(z.boolean()),
    isAnnotation: z.optional(z.boolean()),
    measure: ifItFits(
      z.object({ value: z.number(), of: z.enum(['file', 'function', 'nesting', 'line']) }),
    ),
  }),
);

const ResultSchema = z.object({
  status: z.enum(['ok', 'violations', 'error', 'skipped']),
  findings: FindingsSchema,
  metrics: z.optional(MetricsSchema),
  skipReason: text,
  errorMessage: text,
  errorCode: ifItFits(z.string()),
  narrowedTo: z.optional(names),
  incompleteReason: text,
  inputs: ifItFits(names),
  ran: ifItFits(z.array(z.object({ file: z.string(), skipped: names }))),
  coverage: ifItFits(
    z.object({
      folder: z.string(),
      report: z.optional(z.object({ path: z.string(), root: z.string() })),
      reason: text,
      isPartial: z.boolean(),
    }),
  ),
  details: ifItFits(z.catchall(z.object({ notes: z.optional(z.array(maskedText)) }), safeJson)),
});

function findingsOf(
  { checkId, cwd }: CheckContext,
  findings: z.infer<typeof FindingsSchema>,
): readonly Finding[] {
  return findings.map((finding) => ({
    ...finding,
    id: `${checkId}:${finding.ruleId}`,
    checkId,
    ruleId: asRuleId(finding.ruleId),
    location: { ...finding.location, file: projectPath(cwd, finding.location.file) || '.' },
  }));
}

const method = z.custom((value) => typeof value === 'function', 'expected a function');

const CheckSchema = z.object({
  id: z.string(),
  category: z.enum(CATEGORIES),
  defaultTier: z.enum(TIERS),
  detect: method,
  run: method,
  dispose: z.optional(method),
  accepts: z.optional(method),
  followScript: z.optional(method),
  readsCoverage: z.optional(method),
  guardPolicy: z.optional(method),
  findDeletedTests: z.optional(method),
  findRestated: z.optional(method),
  policyHeader: z.optional(
    z.object({ text: z.string(), files: z.instanceof(RegExp), isIn: method }),
  ),
  newPackages: z.optional(z.object({ exceptRules: names })),
  suppressedBy: z.optional(names),
  withheldFiles: z.optional(names),
  scope: z.optional(z.union([z.enum(SCOPES), method])),
  policy: z.optional(z.union([PolicySchema, method])),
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
  const { tasks, ...declared } = check;
  const { scope, guardPolicy } = check;
  const answerOf = async <Output>(
    name: string,
    schema: Schema<Output>,
    answer: unknown,
  ): Promise<Output> => parseValue(schema, await answer, `What ${name}() returned`);
  return {
    ...declared,
    category: check.category,
    defaultTier: check.defaultTier,
    detect: (ctx) => answerOf('detect', DetectionSchema, check.detect(ctx)),
    async run(ctx): Promise<CheckResult> {
      const result = await answerOf('run', ResultSchema, check.run(ctx));
      return { ...result, findings: findingsOf(ctx, result.findings), durationMs: 0 };
    },
    dispose: async () => check.dispose?.(),
    ...(typeof scope === 'function' && {
      scope: (ctx) => answerOf('scope', AskedScopeSchema, scope.call(check, ctx)),
    }),
    ...(typeof tasks === 'function' && {
      tasks: (ctx) => answerOf('tasks', z.array(TaskSchema), tasks.call(check, ctx)),
    }),
    ...(check.followScript && {
      followScript(call, origin): ScriptTask | undefined {
        try {
          return ScriptTaskSchema.parse(check.followScript?.(call, origin));
        } catch (cause) {
          throw new CheckFailure(`${check.id}'s followScript() failed: ${messageOf(cause)}`, {
            cause,
          });
        }
      },
    }),
    ...(guardPolicy && {
      guardPolicy: async (...args) =>
        findingsOf(
          args[0],
          await answerOf('guardPolicy', FindingsSchema, guardPolicy.apply(check, args)),
        ),
    }),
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
