import * as z from 'zod/mini';
import { linesOf } from '../text.js';
import { type Backend, backendFailure, exitFailure, modelFlag, parseEnvelope } from './backend.js';

const EventSchema = z.object({
  type: z.string(),
  item: z.optional(z.object({ type: z.string(), text: z.optional(z.string()) })),
  usage: z.optional(z.object({ input_tokens: z.number(), output_tokens: z.number() })),
  error: z.optional(z.object({ message: z.string() })),
});

export const codex: Backend = {
  async invoke({ prompt, schema, model, writeFile, env }) {
    const provider = (await import('./codex-provider.js')).providerOf(env);
    const args = [
      ...['exec', '--json', '--sandbox', 'read-only', '--ephemeral', '--disable', 'hooks'],
      // The user's MCP servers run outside the sandbox, and a copy of the index has no `.git`.
      ...['--ignore-user-config', '--skip-git-repo-check', ...provider.args],
      ...['--output-schema', await writeFile('answer.schema.json', schema)],
      ...modelFlag(model),
      '-',
    ];
    return { ...provider, args, input: prompt };
  },

  async read(result) {
    const lines = linesOf(result.stdout).filter((line) => line.startsWith('{'));
    const events = await Promise.all(lines.map((line) => parseEnvelope(EventSchema, line)));
    // An `error` event may be a mere retry, so only the turn's end counts.
    const end = events.findLast(({ type }) => type === 'turn.completed' || type === 'turn.failed');
    const spending = {
      inputTokens: end?.usage?.input_tokens,
      outputTokens: end?.usage?.output_tokens,
    };
    if (end?.type === 'turn.failed')
      return { ...spending, failure: backendFailure(end.error?.message ?? '') };
    if (end === undefined || result.exitCode !== 0)
      return { ...spending, failure: exitFailure(result) };
    const message = events.findLast(
      ({ type, item }) => type === 'item.completed' && item?.type === 'agent_message',
    );
    return { ...spending, answer: message?.item?.text ?? '' };
  },
};
