import { COMMON_EVENT_NAMES, commonProtocol, permissionDenial } from './common-protocol.js';
import type { HookProtocol } from './protocol.js';

export const codex: HookProtocol = commonProtocol({
  file: '.codex/hooks.json',
  eventNames: COMMON_EVENT_NAMES,
  tools: { edit: ['apply_patch'], shell: ['Bash'] },
  timeoutUnitsPerSecond: 1,
  trustNote: 'Codex skips each hook until you approve it under /hooks, and again after any change.',
  denial: permissionDenial,
});
