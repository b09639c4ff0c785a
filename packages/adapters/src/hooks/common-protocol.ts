// Claude Code, Codex and Gemini CLI speak dialects of one protocol.

import { parseJson } from '@sentiness/kit';
import * as z from 'zod/mini';
import {
  type HookAnswer,
  type HookEvent,
  type HookInput,
  type HookProtocol,
  type HookSettings,
  TIMEOUT_SECONDS,
} from './protocol.js';
import { matcherFor, optionalText, readToolCall, TOOL_CALL_KEYS, type Tools } from './tool-call.js';

type Dialect = Omit<HookSettings, 'entryFor' | 'requiredKeys'> & {
  readonly tools: Tools;
  readonly timeoutUnitsPerSecond: number;
  readonly denial: (reason: string) => object;
};

export const COMMON_EVENT_NAMES: HookSettings['eventNames'] = {
  start: 'SessionStart',
  'pre-tool': 'PreToolUse',
  'post-edit': 'PostToolUse',
  stop: 'Stop',
};

const PayloadSchema = z.object({
  session_id: optionalText,
  cwd: optionalText,
  source: optionalText,
  stop_hook_active: z.nullish(z.boolean()),
  cursor_version: optionalText,
  ...TOOL_CALL_KEYS,
});

export function permissionDenial(reason: string): object {
  return {
    hookSpecificOutput: {
      hookEventName: COMMON_EVENT_NAMES['pre-tool'],
      permissionDecision: 'deny',
      permissionDecisionReason: reason,
    },
  };
}

async function read({ tools }: Dialect, text: string): Promise<HookInput> {
  const payload = await parseJson(PayloadSchema, text, "The hook's input");
  return {
    sessionId: payload.session_id ?? '',
    cwd: payload.cwd ?? undefined,
    isCompaction: payload.source === 'compact',
    isRetry: payload.stop_hook_active === true,
    // Cursor runs Claude Code's hooks besides its own.
    isIgnored: Boolean(payload.cursor_version),
    ...readToolCall(tools, payload),
  };
}

function replyTo({ eventNames, denial }: Dialect, event: HookEvent, answer: HookAnswer): object {
  switch (answer.kind) {
    case 'pass':
      return {};
    case 'inform':
      return {
        hookSpecificOutput: { hookEventName: eventNames[event], additionalContext: answer.text },
      };
    case 'deny-tool':
      return denial(answer.text);
    case 'refuse-stop':
      return { decision: 'block', reason: answer.text };
    case 'tell-person':
      return { systemMessage: answer.text };
  }
}

export function commonProtocol(dialect: Dialect): HookProtocol {
  const entryFor: HookSettings['entryFor'] = (event, command) => {
    const timeout = TIMEOUT_SECONDS[event] * dialect.timeoutUnitsPerSecond;
    return { ...matcherFor(dialect.tools, event), hooks: [{ type: 'command', command, timeout }] };
  };
  return {
    settings: { ...dialect, requiredKeys: {}, entryFor },
    read: (text) => read(dialect, text),
    answer: (event, answer) => replyTo(dialect, event, answer),
  };
}
