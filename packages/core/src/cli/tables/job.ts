import type { CommandEntry } from '../command.js';

export const JOB_COMMANDS: readonly CommandEntry[] = [];
