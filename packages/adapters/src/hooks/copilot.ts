import { parseJson, parseValue } from '@sentiness/kit';
import * as z from 'zod/mini';
import { type HookInput, type HookProtocol, TIMEOUT_SECONDS } from './protocol.js';
import {
  allOf,
  matcherFor,
  optionalText,
  readToolCall,
  TOOL_CALL_KEYS,
  type Tools,
} from './tool-call.js';

const TOOLS: Tools = { edit: ['create', 'edit', 'apply_patch'], shell: ['bash', 'powershell'] };
const INPUT = "The hook's input";

const PayloadSchema = z.object({
  sessionId: optionalText,
  cwd: optionalText,
  stop_hook_active: z.nullish(z.boolean()),
  toolName: optionalText,
  toolArgs: z.optional(z.unknown()),
});

/** The arguments come as an object, as JSON in a string, or as the text of a patch. */
async function toolCallOf(
  name: string,
  given: unknown,
): Promise<Pick<HookInput, 'editedPaths' | 'shellCommand'>> {
  const schema = TOOL_CALL_KEYS.tool_input;
  const tool_input =
    typeof given === 'string' && given.startsWith('{')
      ? await parseJson(schema, given, INPUT)
      : await parseValue(schema, typeof given === 'string' ? { command: given } : given, INPUT);
  return readToolCall(TOOLS, { tool_name: name, tool_input });
}

export const copilot: HookProtocol = {
  settings: {
    file: '.github/hooks/sentiness.json',
    requiredKeys: { version: 1 },
    eventNames: {
      start: 'sessionStart',
      'pre-tool': 'preToolUse',
      'post-edit': 'postToolUse',
      stop: 'agentStop',
    },
    commandKeys: ['bash', 'powershell'],
    entryFor: (event, command) => ({
      type: 'command',
      ...matcherFor(TOOLS, event),
      bash: command,
      powershell: command,
      timeoutSec: TIMEOUT_SECONDS[event],
    }),
    trustNote: 'Copilot CLI runs these hooks once you trust the folder.',
  },

  async read(text) {
    const { sessionId, cwd, stop_hook_active, toolName, toolArgs } = await parseJson(
      PayloadSchema,
      text,
      INPUT,
    );
    const name = toolName ?? '';
    const isKnown = allOf(TOOLS).includes(name);
    return {
      sessionId: sessionId ?? '',
      cwd: cwd ?? undefined,
      isCompaction: false,
      isRetry: stop_hook_active === true,
      isIgnored: name !== '' && !isKnown,
      ...(await toolCallOf(name, isKnown ? toolArgs : undefined)),
    };
  },

  answer(_event, answer) {
    switch (answer.kind) {
      // It has no field for a message that is only for the person.
      case 'tell-person':
      case 'pass':
        return {};
      case 'inform':
        return { additionalContext: answer.text };
      case 'deny-tool':
        return { permissionDecision: 'deny', permissionDecisionReason: answer.text };
      case 'refuse-stop':
        return { decision: 'block', reason: answer.text };
    }
  },
};
