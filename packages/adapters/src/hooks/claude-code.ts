import { COMMON_EVENT_NAMES, commonProtocol, permissionDenial } from './common-protocol.js';
import type { HookProtocol } from './protocol.js';

export const claudeCode: HookProtocol = commonProtocol({
  file: '.claude/settings.json',
  eventNames: COMMON_EVENT_NAMES,
  tools: { edit: ['Edit', 'Write', 'NotebookEdit'], shell: ['Bash', 'PowerShell'] },
  timeoutUnitsPerSecond: 1,
  root: { variable: 'CLAUDE_PROJECT_DIR', word: '"$CLAUDE_PROJECT_DIR"' },
  offSwitch: {
    files: ['.claude/settings.local.json', '.claude/settings.json'],
    path: ['disableAllHooks'],
    value: true,
  },
  trustNote: 'Claude Code runs these hooks once you trust the folder.',
  denial: permissionDenial,
});
