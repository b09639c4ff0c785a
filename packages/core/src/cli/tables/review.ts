import type { CommandEntry } from '../command.js';

export const REVIEW_COMMANDS: readonly CommandEntry[] = [
  {
    usage: 'review [...paths]',
    description: 'Have a model review the change',
    load: async () => (await import('../commands/review.js')).reviewCommand(),
  },
  {
    usage: 'review confirm <id>',
    description: "Agree with a model's finding, so that it blocks",
    load: async () => (await import('../commands/review-decisions.js')).confirm,
  },
  {
    usage: 'review dismiss <id>',
    description: "Reject a model's finding, with a reason",
    load: async () => (await import('../commands/review-decisions.js')).dismiss,
  },
  {
    usage: 'review triage',
    description: 'Decide the open findings by keyboard',
    load: async () => (await import('../commands/review-decisions.js')).triage,
  },
  {
    usage: 'review complete',
    description: 'Write the Markdown report, once every finding is decided',
    load: async () => (await import('../commands/review-decisions.js')).complete,
  },
];
