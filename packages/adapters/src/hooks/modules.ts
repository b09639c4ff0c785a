// pi and opencode have no hook commands. A module of ours runs inside them, and speaks plainly.
import { parseJson } from '@sentiness/kit';
import * as z from 'zod/mini';
import type { HookProtocol, ModuleSettings } from './protocol.js';
import { readToolCall, TOOL_CALL_KEYS, type Tools } from './tool-call.js';

export const MODULE_TOOLS: Tools = {
  edit: ['edit', 'write', 'multiedit', 'patch', 'apply_patch'],
  shell: ['bash', 'powershell'],
};

const PayloadSchema = z.object({
  sessionId: z.string(),
  cwd: z.string(),
  isRetry: z._default(z.boolean(), false),
  pushGuard: z.optional(z.object({ isReviewing: z.boolean() })),
  ...TOOL_CALL_KEYS,
});

export type ModulePayload = Omit<z.input<typeof PayloadSchema>, 'tool_input'> & {
  readonly tool_input?: unknown;
};

function moduleProtocol(settings: ModuleSettings): HookProtocol {
  return {
    settings,
    async read(text) {
      const payload = await parseJson(PayloadSchema, text, "The hook's input");
      return {
        ...payload,
        isCompaction: false,
        isIgnored: false,
        ...readToolCall(MODULE_TOOLS, payload),
      };
    },
    answer: (_event, answer) => answer,
  };
}

export const opencode: HookProtocol = moduleProtocol({
  file: '.opencode/plugins/sentiness.js',
  module: 'opencode.mjs',
  trustNote:
    'opencode cannot refuse a stop, so the agent is sent a new prompt. `opencode run` only prints it.',
});

export const pi: HookProtocol = moduleProtocol({
  file: '.pi/extensions/sentiness.js',
  module: 'pi.mjs',
  trustNote: 'pi loads this extension once you trust the folder.',
});
