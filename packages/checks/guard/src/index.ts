import {
  type CheckContext,
  CheckFailure,
  defineCheck,
  readOptions,
  toFindings,
} from '@sentiness/check-sdk';
import { messageOf } from '@sentiness/kit';
import * as z from 'zod/mini';
import { describeEvidence } from './review/evidence.js';
import { findDeletedTests, reviewChange } from './review/review.js';
import type { ReasonPolicy } from './scan.js';
import { mayHoldSuppression, mayHoldTestMark } from './shared/cues.js';
import { languageOf } from './shared/file-kinds.js';
import { applyRules, type Observation, RULES } from './shared/rules.js';

const PARALLEL_READS = 32;

const RULE_NAMES = Object.keys(RULES);
const level = z.enum(['error', 'warning', 'info', 'off'], 'expected error, warning, info or off');

const OPTIONS = {
  rules: z._default(
    z.strictObject(Object.fromEntries(RULE_NAMES.map((name) => [name, z.optional(level)])), {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `no rule is called ${issue.keys.join(' or ')}; the rules are ${RULE_NAMES.join(', ')}`
          : undefined,
    }),
    {},
  ),
  allowWithReason: z._default(
    z.literal([true, false, 'people'], 'expected true, false or "people"'),
    false,
  ),
};

async function readSource(ctx: CheckContext, file: string): Promise<string> {
  try {
    return await ctx.fs.readFile(file);
  } catch (cause) {
    const remedy = 'Make it readable, or have git ignore it.';
    throw new CheckFailure(`${file} cannot be read (${messageOf(cause)}). ${remedy}`, { cause });
  }
}

async function inspectFile(
  ctx: CheckContext,
  file: string,
  allowWithReason: ReasonPolicy,
): Promise<readonly Observation[]> {
  const content = await readSource(ctx, file);
  if (!mayHoldSuppression(content) && !mayHoldTestMark(file, content)) return [];
  const { scanFile } = await import('./scan.js');
  return scanFile(file, content, allowWithReason);
}

export default defineCheck({
  id: 'guard',
  category: 'test-quality',
  defaultTier: 'fast',
  setup: {
    summary: 'suppressions, skipped tests, looser configs',
    suits: () => true,
    entry: { allowWithReason: 'people' },
  },
  scope: 'file',
  accepts: (path) => languageOf(path) !== undefined,
  options: OPTIONS,

  async inspect(ctx, { rules, allowWithReason }) {
    const byFile: (readonly Observation[])[] = [];
    for (let start = 0; start < ctx.files.length; start += PARALLEL_READS) {
      const files = ctx.files.slice(start, start + PARALLEL_READS);
      const inspections = files.map((file) => inspectFile(ctx, file, allowWithReason));
      byFile.push(...(await Promise.all(inspections)));
    }
    return { problems: applyRules(byFile.flat(), rules) };
  },

  async guardPolicy(ctx, evidence) {
    const { rules } = await readOptions(OPTIONS, ctx.checkConfig);
    const observations = [
      ...(await describeEvidence(ctx, evidence)),
      ...(await reviewChange(ctx, evidence.restoredFailures ?? [])),
    ];
    return toFindings(ctx, applyRules(observations, rules));
  },

  async findDeletedTests(ctx) {
    const { rules } = await readOptions(OPTIONS, ctx.checkConfig);
    return rules['deleted-failing-test'] === 'off' ? undefined : findDeletedTests(ctx);
  },

  async findRestated(ctx, findings) {
    if (findings.length === 0) return [];
    const { findRestated } = await import('./suppressions/restated.js');
    return findRestated(ctx, findings);
  },
});
