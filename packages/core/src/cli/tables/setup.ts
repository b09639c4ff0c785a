import type { CommandEntry } from '../command.js';

export const SETUP_COMMANDS: readonly CommandEntry[] = [];
