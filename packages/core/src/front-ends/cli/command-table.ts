import type { CommandEntry, Flags } from './io/command.js';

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
    load: async () => (await import('./commands/baseline.js')).acceptCommand,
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
  {
    usage: 'baseline show',
    description: 'Say where the debt is, and what was accepted',
    load: async () => (await import('./commands/baseline.js')).show,
  },
  {
    usage: 'plan',
    description: 'Say what `check` would do, and run nothing',
    load: async () => (await import('./commands/report.js')).plan,
  },
  {
    usage: 'report [run-id|file…]',
    description: 'Show a stored run, or merge the parts of one',
    load: async () => (await import('./commands/report.js')).report,
  },
  {
    usage: 'analyze <file|folder…>',
    description: 'Say why browser tests failed, from their telemetry',
    load: async () => (await import('./commands/analyze.js')).analyzeCommand,
  },
  {
    usage: 'init',
    description: 'Set up the gate in this project',
    load: async () => (await import('./commands/setup.js')).init,
  },
  {
    usage: 'doctor',
    description: 'Find what would keep the gate from working',
    load: async () => (await import('./commands/setup.js')).doctor,
  },
  {
    usage: 'install-skill',
    description: "Write the gate's instructions for a coding agent",
    load: async () => (await import('./commands/install.js')).installSkillCommand,
  },
  {
    usage: 'install-hooks',
    description: "Make git's hooks, or an agent's, run the gate",
    load: async () => (await import('./commands/install.js')).installHooksCommand,
  },
  {
    usage: 'hook <agent> <event>',
    description: "Answer an agent's hook; its settings call this",
    load: async () => (await import('./commands/hook.js')).hook,
  },
  {
    usage: 'hook git <hook>',
    description: "Judge a commit or a push; git's hooks call this",
    load: async () => (await import('./commands/hook-git.js')).gitHook,
  },
  {
    usage: 'status [jobId]',
    description: 'Show a background job and its report, by default the latest',
    load: async () => (await import('./commands/jobs.js')).status,
  },
  {
    usage: 'cancel <jobId>',
    description: 'Stop a background job and its tools',
    load: async () => (await import('./commands/jobs.js')).cancel,
  },
  {
    usage: 'pending',
    description: 'List the background jobs that did not pass',
    load: async () => (await import('./commands/jobs.js')).pending,
  },
  {
    usage: 'pending ack <id>',
    description: 'Mark a pending item as dealt with',
    load: async () => (await import('./commands/jobs.js')).ack,
  },
  {
    usage: 'workers',
    description: 'List the tools that are kept loaded, with their memory',
    load: async () => (await import('./commands/workers.js')).list,
  },
  {
    usage: 'workers start',
    description: "Load this project's tools ahead of the first check",
    load: async () => (await import('./commands/workers.js')).start,
  },
  {
    usage: 'workers stop',
    description: 'End all workers',
    load: async () => (await import('./commands/workers.js')).stop,
  },
  {
    usage: 'mcp',
    description: 'Serve check, status and pending to an agent, over stdio',
    load: async () => ({
      flags: {},
      run: async (_, host) => (await import('../mcp/serve.js')).serve(host),
    }),
  },
  {
    usage: 'review [path…]',
    description: 'Have a model review the change',
    load: async () => (await import('./commands/review.js')).review,
  },
  {
    usage: 'review confirm <id>',
    description: "Agree with a model's finding, so that it blocks",
    load: async () => (await import('./commands/review-decisions.js')).confirm,
  },
  {
    usage: 'review dismiss <id>',
    description: "Reject a model's finding, with a reason",
    load: async () => (await import('./commands/review-decisions.js')).dismiss,
  },
  {
    usage: 'review triage',
    description: 'Decide the open findings by keyboard',
    load: async () => (await import('./commands/review-decisions.js')).triage,
  },
  {
    usage: 'review complete',
    description: 'Write the Markdown report, once every finding is decided',
    load: async () => (await import('./commands/review-decisions.js')).complete,
  },
  {
    usage: 'review delete',
    description: "Forget the working tree's review, or a branch's",
    load: async () => (await import('./commands/review-decisions.js')).remove,
  },
  {
    usage: 'ui',
    description: 'Open a local page, on which a person reads runs and decides findings',
    load: async () => (await import('./commands/ui.js')).ui,
  },
];

export function nameOf({ usage }: CommandEntry): readonly string[] {
  return usage.split(' ').filter((word) => /^[a-z]/.test(word));
}

export function maxArguments({ usage }: CommandEntry): number {
  return usage.includes('…') ? Infinity : (usage.match(/[<[]/g)?.length ?? 0);
}
