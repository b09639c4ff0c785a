import type { CommandEntry } from '../command.js';

export const REPORT_COMMANDS: readonly CommandEntry[] = [
  {
    usage: 'baseline show',
    description: 'Say where the debt is, and what was accepted',
    load: async () => (await import('../commands/baseline-show.js')).show,
  },
  {
    usage: 'plan',
    description: 'Say what `check` would do, and run nothing',
    load: async () => (await import('../commands/plan.js')).plan,
  },
  {
    usage: 'report [run-id|file…]',
    description: 'Show a stored run, or merge the parts of one',
    load: async () => (await import('../commands/report.js')).report,
  },
];
