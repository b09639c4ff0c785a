import { commonProtocol } from './common-protocol.js';
import type { HookProtocol } from './protocol.js';

export const gemini: HookProtocol = commonProtocol({
  file: '.gemini/settings.json',
  eventNames: {
    start: 'SessionStart',
    'pre-tool': 'BeforeTool',
    'post-edit': 'AfterTool',
    stop: 'AfterAgent',
  },
  tools: { edit: ['write_file', 'replace'], shell: ['run_shell_command'] },
  timeoutUnitsPerSecond: 1000,
  // Gemini CLI puts the path in already quoted.
  root: { variable: 'GEMINI_PROJECT_DIR', word: '$GEMINI_PROJECT_DIR' },
  offSwitch: { files: ['.gemini/settings.json'], path: ['hooksConfig', 'enabled'], value: false },
  trustNote: 'Gemini CLI runs these hooks once you trust the folder.',
  denial: (reason) => ({ decision: 'deny', reason }),
});
