import { sum } from '@sentiness/kit';
import * as z from 'zod/mini';
import { linesOf } from '../text.js';
import { type Backend, backendFailure, exitFailure, modelFlag, parseEnvelope } from './backend.js';

const EndSchema = z.object({
  message: z.object({
    role: z.string(),
    content: z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))]),
    model: z.optional(z.string()),
    usage: z.optional(
      z.object({ input: z.number(), output: z.number(), cost: z.object({ total: z.number() }) }),
    ),
    stopReason: z.optional(z.string()),
    errorMessage: z.optional(z.string()),
  }),
});

export const pi: Backend = {
  async invoke({ prompt, model }) {
    const args = [
      ...['--print', '--mode', 'json', '--no-session', '--tools', 'read,grep,find,ls'],
      // An extension can do anything, and the change under review may have written these.
      ...['--no-extensions', '--no-skills', '--no-prompt-templates', '--no-context-files'],
      ...modelFlag(model),
    ];
    return { args, input: prompt };
  },

  async read(result) {
    const lines = linesOf(result.stdout).filter((line) => line.startsWith('{"type":"message_end"'));
    const ends = await Promise.all(lines.map((line) => parseEnvelope(EndSchema, line)));
    const replies = ends.map(({ message }) => message).filter(({ role }) => role === 'assistant');
    const last = replies.at(-1);
    if (last === undefined) return { failure: exitFailure(result) };
    const used = replies.flatMap(({ usage }) => usage ?? []);
    const spending = {
      models: [...new Set(replies.flatMap(({ model }) => model ?? []))],
      inputTokens: sum(used.map(({ input }) => input)),
      outputTokens: sum(used.map(({ output }) => output)),
      costUsd: sum(used.map(({ cost }) => cost.total)),
    };
    // In this mode it exits with 0 whatever the model said.
    if (last.stopReason === 'error' || last.stopReason === 'aborted')
      return { ...spending, failure: backendFailure(last.errorMessage ?? '') };
    if (result.exitCode !== 0) return { ...spending, failure: exitFailure(result) };
    const { content } = last;
    return {
      ...spending,
      answer:
        typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join(''),
    };
  },
};
