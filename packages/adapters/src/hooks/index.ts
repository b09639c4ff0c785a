import { COMMON_EVENT_NAMES, commonProtocol, permissionDenial } from './common-protocol.js';
import { copilot } from './copilot.js';
import { cursor } from './cursor.js';
import { opencode, pi } from './modules.js';
import type { HookAgent, HookProtocol } from './protocol.js';

const claudeCode: HookProtocol = commonProtocol({
  file: '.claude/settings.json',
  eventNames: COMMON_EVENT_NAMES,
  tools: { edit: ['Edit', 'Write', 'NotebookEdit'], shell: ['Bash', 'PowerShell'] },
  timeoutUnitsPerSecond: 1,
  rootVariable: 'CLAUDE_PROJECT_DIR',
  offSwitch: {
    files: ['.claude/settings.local.json', '.claude/settings.json'],
    path: ['disableAllHooks'],
    value: true,
  },
  trustNote: 'Claude Code runs these hooks once you trust the folder.',
  denial: permissionDenial,
});

const codex: HookProtocol = commonProtocol({
  file: '.codex/hooks.json',
  eventNames: COMMON_EVENT_NAMES,
  tools: { edit: ['apply_patch'], shell: ['Bash'] },
  timeoutUnitsPerSecond: 1,
  trustNote: 'Codex skips each hook until you approve it under /hooks, and again after any change.',
  denial: permissionDenial,
});

const gemini: HookProtocol = commonProtocol({
  file: '.gemini/settings.json',
  eventNames: {
    start: 'SessionStart',
    'pre-tool': 'BeforeTool',
    'post-edit': 'AfterTool',
    stop: 'AfterAgent',
  },
  tools: { edit: ['write_file', 'replace'], shell: ['run_shell_command'] },
  timeoutUnitsPerSecond: 1000,
  rootVariable: 'GEMINI_PROJECT_DIR',
  offSwitch: { files: ['.gemini/settings.json'], path: ['hooksConfig', 'enabled'], value: false },
  trustNote: 'Gemini CLI runs these hooks once you trust the folder.',
  denial: (reason) => ({ decision: 'deny', reason }),
});

export {
  HOOK_AGENTS,
  HOOK_EVENTS,
  type HookAgent,
  type HookAnswer,
  type HookEvent,
  type HookInput,
  type HookProtocol,
  type HookSettings,
  type ModuleSettings,
} from './protocol.js';

export const HOOK_PROTOCOLS: Readonly<Record<HookAgent, HookProtocol>> = {
  'claude-code': claudeCode,
  codex,
  gemini,
  cursor,
  copilot,
  opencode,
  pi,
};
