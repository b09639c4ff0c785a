import type { CommandEntry } from '../command.js';

export const SETUP_COMMANDS: readonly CommandEntry[] = [
  {
    usage: 'init',
    description: 'Set up the gate in this project',
    load: async () => (await import('../commands/init.js')).init,
  },
  {
    usage: 'doctor',
    description: 'Find what would keep the gate from working',
    load: async () => (await import('../commands/doctor.js')).doctor,
  },
  {
    usage: 'install-skill',
    description: "Write the gate's instructions for a coding agent",
    load: async () => (await import('../commands/install-skill.js')).installSkillCommand,
  },
];
