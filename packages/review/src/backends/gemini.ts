import * as z from 'zod/mini';
import type { FailureCode } from '../failure.js';
import { type Backend, backendFailure, exitFailure, modelFlag, parseEnvelope } from './backend.js';

// No approval mode is read-only by itself.
const READ_ONLY_POLICY = `[[rule]]
toolName = "*"
decision = "deny"
priority = 900

[[rule]]
toolName = ["read_file", "grep_search", "glob", "list_directory"]
decision = "allow"
priority = 950
`;

// `@path` in a prompt pulls that file in, unmasked, so a look-alike stands in for the sign.
const WIDE_AT_SIGN = '\uFF20';
const INSTRUCTION = `Do the review above, and answer with the JSON alone. ${WIDE_AT_SIGN} stands for the ordinary at sign.`;

const CODES_BY_EXIT: ReadonlyMap<number, FailureCode> = new Map([
  [41, 'BACKEND_AUTH_ERROR'],
  [53, 'BUDGET_EXCEEDED'],
  // An HTTP status, cut to the eight bits of an exit code.
  [401 % 256, 'BACKEND_AUTH_ERROR'],
  [429 % 256, 'RATE_LIMITED'],
]);

const ModelStatsSchema = z.object({
  tokens: z.object({ prompt: z.number(), candidates: z.number() }),
});

const OutputSchema = z.object({
  response: z.nullish(z.string()),
  stats: z.optional(z.object({ models: z.record(z.string(), ModelStatsSchema) })),
  error: z.optional(z.object({ message: z.string() })),
});

export const gemini: Backend = {
  async invoke({ prompt, model, writeFile }) {
    const args = [
      ...['-p', INSTRUCTION, '-o', 'json', '--approval-mode', 'default', '-e', 'none'],
      ...['--policy', await writeFile('read-only.toml', READ_ONLY_POLICY)],
      ...modelFlag(model),
    ];
    return { args, input: prompt.replaceAll('@', WIDE_AT_SIGN) };
  },

  async read(result) {
    const code = CODES_BY_EXIT.get(result.exitCode);
    if (code !== undefined) return { failure: backendFailure(result.stderr, code) };
    if (result.exitCode !== 0) return { failure: exitFailure(result) };
    const { response, stats, error } = await parseEnvelope(OutputSchema, result.stdout);
    const used = Object.values(stats?.models ?? {});
    const spending = {
      models: Object.keys(stats?.models ?? {}),
      inputTokens: stats && used.reduce((total, { tokens }) => total + tokens.prompt, 0),
      outputTokens: stats && used.reduce((total, { tokens }) => total + tokens.candidates, 0),
    };
    if (error !== undefined) return { ...spending, failure: backendFailure(error.message) };
    // An empty response is the only sign that it gives of a prompt too long.
    if (!response) return { ...spending, failure: backendFailure('', 'CONTEXT_OVERFLOW') };
    return { ...spending, answer: response.replace(/\uFF20|\\uff20/gi, '@') };
  },
};
