import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@sentiness/check-sdk';
import { importFromSnapshot } from '../registry/project-module.js';
import { readOwnFile } from '../snapshot/own-file.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { parseJsonc } from '../text/jsonc.js';
import type { Workspace } from '../workspace.js';
import type { Config } from './config.js';
import { CONFIG_FILES } from './config-files.js';
import { invalidConfig, validateConfig } from './validate.js';

const MAX_CONFIG_MB = 1;

/** The working tree's config counts even if git ignores it. */
export function configFileIn(workspace: Workspace, snapshot: Snapshot): string | undefined {
  const isOnDisk = (file: string): boolean =>
    snapshot === workspace.workingTree && existsSync(join(workspace.root, file));
  return CONFIG_FILES.find((file) => snapshot.has(file) || isOnDisk(file));
}

/** What a config file holds, not yet validated. */
export async function readInput(
  workspace: Workspace,
  snapshot: Snapshot,
  file: string,
): Promise<unknown> {
  const limit = { code: 'CONFIG_INVALID', maxMb: MAX_CONFIG_MB };
  const text = await readOwnFile(workspace, snapshot, file, limit);
  if (file.endsWith('.js')) {
    try {
      return await importFromSnapshot(workspace, snapshot, file);
    } catch (error) {
      throw invalidConfig(file, [`It could not be loaded: ${messageOf(error)}`]);
    }
  }
  const parsed = parseJsonc(text ?? '');
  if ('value' in parsed) return parsed.value;
  throw invalidConfig(file, [`It is not valid JSON: ${parsed.syntaxError}.`]);
}

/** A snapshot's config. Without a file, it is made of the tools that the snapshot uses. */
export async function loadConfig(workspace: Workspace, snapshot: Snapshot): Promise<Config> {
  const file = configFileIn(workspace, snapshot);
  if (file !== undefined) return validateConfig(await readInput(workspace, snapshot, file), file);
  const { detectConfig } = await import('./detect.js');
  return detectConfig(workspace, snapshot);
}
