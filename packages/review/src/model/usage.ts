import { plural } from '@sentiness/kit';
import * as z from 'zod/mini';
import { estimateTokens } from '../text.js';

const amount = z.number().check(z.nonnegative());

/** Tokens, cost and models are there only if the backend tells them. */
export const UsageSchema = z.object({
  calls: amount,
  promptChars: amount,
  models: z.readonly(z.array(z.string())),
  inputTokens: z.optional(amount),
  outputTokens: z.optional(amount),
  costUsd: z.optional(amount),
});

export type Usage = z.infer<typeof UsageSchema>;

export const NO_USAGE: Usage = { calls: 0, promptChars: 0, models: [] };

export function addUsage(a: Usage, b: Usage): Usage {
  const total = (key: 'inputTokens' | 'outputTokens' | 'costUsd'): number | undefined =>
    b[key] === undefined ? a[key] : (a[key] ?? 0) + b[key];
  return {
    calls: a.calls + b.calls,
    promptChars: a.promptChars + b.promptChars,
    models: [...new Set([...a.models, ...b.models])],
    inputTokens: total('inputTokens'),
    outputTokens: total('outputTokens'),
    costUsd: total('costUsd'),
  };
}

export function describeUsage({
  calls,
  promptChars,
  inputTokens,
  outputTokens,
  costUsd,
}: Usage): string {
  const parts = [
    plural(calls, 'call'),
    inputTokens === undefined
      ? `about ${estimateTokens(promptChars)} tokens in`
      : `${inputTokens} tokens in, ${outputTokens ?? 0} out`,
    ...(costUsd === undefined ? [] : [`$${costUsd.toFixed(2)}`]),
  ];
  return parts.join(', ');
}
