import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';
import type { HookAgent, HookProtocol } from './protocol.js';

export {
  HOOK_AGENTS,
  HOOK_EVENTS,
  type HookAgent,
  type HookAnswer,
  type HookEvent,
  type HookInput,
  type HookProtocol,
  type HookSettings,
} from './protocol.js';

export const HOOK_PROTOCOLS: Readonly<Record<HookAgent, HookProtocol>> = {
  'claude-code': claudeCode,
  codex,
  gemini,
  cursor,
};
