import type { CommandEntry } from '../command.js';

export const JOB_COMMANDS: readonly CommandEntry[] = [
  {
    usage: 'status [jobId]',
    description: 'Show a background job and its report, by default the latest',
    load: async () => (await import('../commands/status.js')).status,
  },
  {
    usage: 'cancel <jobId>',
    description: 'Stop a background job and its tools',
    load: async () => (await import('../commands/status.js')).cancel,
  },
  {
    usage: 'pending',
    description: 'List the background jobs that did not pass',
    load: async () => (await import('../commands/pending.js')).pending,
  },
  {
    usage: 'pending ack <id>',
    description: 'Mark a pending item as dealt with',
    load: async () => (await import('../commands/pending.js')).ack,
  },
  {
    usage: 'mcp',
    description: 'Serve check, status and pending to an agent, over stdio',
    load: async () => (await import('../commands/mcp.js')).mcp,
  },
];
