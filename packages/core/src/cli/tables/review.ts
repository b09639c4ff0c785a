import type { CommandEntry } from '../command.js';

export const REVIEW_COMMANDS: readonly CommandEntry[] = [];
