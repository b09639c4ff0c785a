import type { CommandEntry } from '../command.js';

export const HOOK_COMMANDS: readonly CommandEntry[] = [
  {
    usage: 'install-hooks',
    description: "Make git's hooks, or an agent's, run the gate",
    load: async () => (await import('../commands/install-hooks.js')).installHooks,
  },
  {
    usage: 'hook <agent> <event>',
    description: "Answer an agent's hook; its settings call this",
    load: async () => (await import('../commands/hook.js')).hook,
  },
  {
    usage: 'hook git <hook>',
    description: "Judge a commit or a push; git's hooks call this",
    load: async () => (await import('../commands/hook-git.js')).gitHook,
  },
];
