import type { CommandEntry } from '../command.js';

export const HOOK_COMMANDS: readonly CommandEntry[] = [];
