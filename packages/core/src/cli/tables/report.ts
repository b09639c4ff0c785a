import type { CommandEntry } from '../command.js';

export const REPORT_COMMANDS: readonly CommandEntry[] = [];
