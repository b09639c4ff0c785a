import {
  asRuleId,
  type CheckContext,
  type CheckResult,
  type DetectResult,
  parseValue,
  projectPath,
} from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { FindingSchema, MetricsSchema } from '../reporter/schema.js';

const text = z.optional(z.string());

const DetectionSchema = z.object({ available: z.boolean(), reason: text, version: text });

const ResultSchema = z.object({
  status: z.enum(['ok', 'violations', 'error', 'skipped']),
  findings: z.array(
    z.extend(z.omit(FindingSchema, { id: true, checkId: true, frame: true }), {
      discriminator: text,
      isAlwaysNew: z.optional(z.boolean()),
    }),
  ),
  metrics: z.optional(MetricsSchema),
  skipReason: text,
  errorMessage: text,
  errorCode: text,
  narrowedTo: z.optional(z.array(z.string())),
  incompleteReason: text,
});

export function validateDetection(answer: unknown): Promise<DetectResult> {
  return parseValue(DetectionSchema, answer, 'What detect() returned');
}

export async function validateResult(ctx: CheckContext, answer: unknown): Promise<CheckResult> {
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
