import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Check, messageOf } from '@sentiness/check-sdk';
import { resolve } from 'import-meta-resolve';
import * as z from 'zod/mini';
import { normalizePath } from '../config/config.js';
import { CATEGORIES, DIRECTIONS, TIERS } from '../config/vocabulary.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Workspace } from '../workspace.js';
import { importDefault } from './import-default.js';
import type { CheckSource } from './load-check.js';
import { importFromSnapshot } from './project-module.js';
import { validateDetection, validateResult } from './third-party-results.js';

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
  scope: z.optional(
    z.union([z.enum(['file', 'cross-file', 'project', 'runtime', 'change']), method]),
  ),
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
    detect: async (ctx) => validateDetection(await check.detect(ctx)),
    run: async (ctx) => validateResult(ctx, await check.run(ctx)),
    dispose: async () => check.dispose?.(),
  };
}

function importCheck(workspace: Workspace, snapshot: Snapshot, module: string): Promise<unknown> {
  if (module.startsWith('.')) return importFromSnapshot(workspace, snapshot, normalizePath(module));
  return importDefault(resolve(module, pathToFileURL(join(workspace.root, 'package.json')).href));
}

/** Loads a check from a path in the project or from one of its packages. */
export async function loadThirdParty(
  workspace: Workspace,
  snapshot: Snapshot,
  module: string,
): Promise<CheckSource> {
  try {
    const check = await importCheck(workspace, snapshot, module);
    assertIsCheck(check);
    return { check: distrusting(check), module };
  } catch (error) {
    return { failure: `${module} could not be loaded: ${messageOf(error)}` };
  }
}
