import * as z from 'zod/mini';
import { type Backend, backendFailure, exitFailure, modelFlag, parseEnvelope } from './backend.js';

const MAX_TURNS = 40;

const tokens = z._default(z.number(), 0);

const ResultSchema = z.object({
  subtype: z.string(),
  is_error: z.optional(z.boolean()),
  result: z.nullish(z.string()),
  structured_output: z.optional(z.unknown()),
  errors: z._default(z.array(z.string()), []),
  api_error_status: z.nullish(z.number()),
  total_cost_usd: z.optional(z.number()),
  usage: z.optional(
    z.object({
      input_tokens: tokens,
      cache_creation_input_tokens: tokens,
      cache_read_input_tokens: tokens,
      output_tokens: tokens,
    }),
  ),
  modelUsage: z._default(z.record(z.string(), z.unknown()), {}),
});

export const claude: Backend = {
  async invoke({ prompt, schema, model, maxBudgetUsd }) {
    const args = [
      ...['-p', '--output-format', 'json', '--json-schema', schema],
      // `--allowedTools` would only approve these; `--tools` takes the others away.
      ...['--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk', '--strict-mcp-config'],
      ...['--settings', '{"disableAllHooks":true}', '--no-session-persistence'],
      ...['--max-turns', String(MAX_TURNS), '--max-budget-usd', String(maxBudgetUsd)],
      ...modelFlag(model),
    ];
    // Some versions refuse to start from inside another session.
    return { args, input: prompt, env: { CLAUDECODE: undefined } };
  },

  async read(result) {
    if (result.exitCode !== 0 && !result.stdout.startsWith('{'))
      return { failure: exitFailure(result) };
    const printed = await parseEnvelope(ResultSchema, result.stdout);
    const { subtype, usage, structured_output: structured } = printed;
    const spending = {
      models: Object.keys(printed.modelUsage),
      inputTokens:
        usage &&
        usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
      outputTokens: usage?.output_tokens,
      costUsd: printed.total_cost_usd,
    };
    // The model never met the schema, which is a malformed answer like any other.
    if (subtype === 'error_max_structured_output_retries') return { ...spending, answer: '' };
    // An API failure has the subtype "success".
    if (subtype === 'success' && !printed.is_error && result.exitCode === 0) {
      return {
        ...spending,
        answer: structured ? JSON.stringify(structured) : (printed.result ?? ''),
      };
    }
    const said = [printed.result ?? subtype, ...printed.errors, printed.api_error_status];
    return { ...spending, failure: backendFailure(said.filter(Boolean).join(' ')) };
  },
};
