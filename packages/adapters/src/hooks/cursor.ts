import { parseJson } from '@sentiness/kit';
import * as z from 'zod/mini';
import { type HookProtocol, TIMEOUT_SECONDS } from './protocol.js';
import { matcherFor, optionalText, readToolCall, TOOL_CALL_KEYS, type Tools } from './tool-call.js';

const TOOLS: Tools = { edit: ['Write', 'Delete'], shell: ['Shell'] };

const PayloadSchema = z.object({
  conversation_id: optionalText,
  cwd: optionalText,
  workspace_roots: z.nullish(z.array(z.string())),
  status: optionalText,
  loop_count: z.nullish(z.number()),
  ...TOOL_CALL_KEYS,
});

export const cursor: HookProtocol = {
  settings: {
    file: '.cursor/hooks.json',
    requiredKeys: { version: 1 },
    eventNames: {
      start: 'sessionStart',
      'pre-tool': 'preToolUse',
      'post-edit': 'postToolUse',
      stop: 'stop',
    },
    entryFor: (event, command) => ({
      command,
      ...matcherFor(TOOLS, event),
      timeout: TIMEOUT_SECONDS[event],
    }),
    rootVariable: 'CURSOR_PROJECT_DIR',
    trustNote: 'Cursor runs these hooks once you trust the workspace.',
  },

  async read(text) {
    const payload = await parseJson(PayloadSchema, text, "The hook's input");
    return {
      sessionId: payload.conversation_id ?? '',
      cwd: payload.cwd || payload.workspace_roots?.[0],
      isCompaction: false,
      isRetry: (payload.loop_count ?? 0) > 0,
      isIgnored: payload.status === 'aborted' || payload.status === 'error',
      ...readToolCall(TOOLS, payload),
    };
  },

  answer(_event, answer) {
    switch (answer.kind) {
      // Cursor has no field for a message that is only for the person.
      case 'tell-person':
      case 'pass':
        return {};
      case 'inform':
        return { additional_context: answer.text };
      case 'deny-tool':
        return { permission: 'deny', agent_message: answer.text };
      case 'refuse-stop':
        return { followup_message: answer.text };
    }
  },
};
