import type { CommandEntry, Flags } from './command.js';
import { HOOK_COMMANDS } from './tables/hook.js';
import { JOB_COMMANDS } from './tables/job.js';
import { REPORT_COMMANDS } from './tables/report.js';
import { REVIEW_COMMANDS } from './tables/review.js';
import { SETUP_COMMANDS } from './tables/setup.js';

export const COMMON_FLAGS: Flags = {
  cwd: { value: 'folder', description: 'Start in this folder' },
};

/** A command's code loads only when it runs. */
export const COMMANDS: readonly CommandEntry[] = [
  {
    usage: 'check',
    description: 'Judge whether the change made the code worse',
    load: async () => (await import('./commands/check.js')).check,
  },
  {
    usage: 'baseline init',
    description: "Record today's findings as old debt",
    load: async () => (await import('./commands/baseline.js')).init,
  },
  {
    usage: 'baseline update',
    description: 'Move the metrics to their better values',
    load: async () => (await import('./commands/baseline.js')).update,
  },
  {
    usage: 'baseline accept',
    description: 'Let a new finding stay, with a reason',
    load: async () => (await import('./commands/baseline-accept.js')).acceptCommand,
  },
  {
    usage: 'baseline prune',
    description: 'Remove fixed entries, and follow moved ones',
    load: async () => (await import('./commands/baseline.js')).pruneCommand,
  },
  {
    usage: 'baseline merge',
    description: 'Settle a merge conflict in the baseline',
    load: async () => (await import('./commands/baseline.js')).merge,
  },
  ...REPORT_COMMANDS,
  ...SETUP_COMMANDS,
  ...HOOK_COMMANDS,
  ...JOB_COMMANDS,
  ...REVIEW_COMMANDS,
];

export function nameOf({ usage }: CommandEntry): readonly string[] {
  return usage.split(' ').filter((word) => /^[a-z]/.test(word));
}
