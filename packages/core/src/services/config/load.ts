import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@sentiness/kit';
import { parseJsonc } from '@sentiness/kit/jsonc';
import { CONFIG_FILES } from '../../model/own-paths.js';
import type { Project } from '../../project/project.js';
import { manifestsOf, readOwnFile, type Snapshot } from '../../project/snapshot/snapshot.js';
import { readPolicy } from '../policy/policy.js';
import { type Config, withDefaults } from './config.js';
import { invalidConfig, validateConfig } from './validate.js';

/** Brings back those of `paths` that a sparse checkout leaves out, if there are any. */
function withPresent(snapshot: Snapshot, paths: readonly string[]): Snapshot {
  const absent = paths.flatMap((path) => {
    const entry = snapshot.get(path);
    return entry?.isAbsent ? [[path, { ...entry, isAbsent: false }] as const] : [];
  });
  return absent.length > 0 ? new Map([...snapshot, ...absent]) : snapshot;
}

/**
 * The default export of one of the project's own modules, as a snapshot has it. Node never forgets a
 * module, so a process that outlives an edit must leave this to a new one.
 */
export async function importFromSnapshot(
  project: Project,
  snapshot: Snapshot,
  path: string,
): Promise<unknown> {
  const sources = [...(await readPolicy(project, snapshot, { module: `./${path}` })).files.keys()];
  const { layouts, root } = project;
  const present = withPresent(snapshot, sources);
  let folder = root;
  if (present !== snapshot)
    folder = await layouts.part(present, [...sources, ...manifestsOf(snapshot)]);
  else if (!layouts.standsInPlace(snapshot, sources)) folder = await layouts.whole(snapshot);

  // A chunk of its own, since one that calls `import()` gets no code cache.
  const { importDefault } = await import('./import-default.js');
  return importDefault(pathToFileURL(join(folder, path)).href);
}

const MAX_CONFIG_MB = 1;

/** The working tree's config counts even if git ignores it. */
function configFileIn(project: Project, snapshot: Snapshot): string | undefined {
  const isOnDisk = (file: string): boolean =>
    snapshot === project.workingTree && existsSync(join(project.root, file));
  return CONFIG_FILES.find((file) => snapshot.has(file) || isOnDisk(file));
}

/** What a config file holds, not yet validated. */
export async function readInput(
  project: Project,
  snapshot: Snapshot,
  file: string,
): Promise<unknown> {
  const limit = { code: 'CONFIG_INVALID', maxMb: MAX_CONFIG_MB };
  const text = await readOwnFile(project, snapshot, file, limit);
  if (file.endsWith('.js')) {
    try {
      return await importFromSnapshot(project, snapshot, file);
    } catch (error) {
      throw invalidConfig(file, [`It could not be loaded: ${messageOf(error)}`]);
    }
  }
  const parsed = parseJsonc(text ?? '');
  if ('value' in parsed) return parsed.value;
  throw invalidConfig(file, [`It is not valid JSON: ${parsed.syntaxError}.`]);
}

export async function readConfig(
  project: Project,
  snapshot: Snapshot,
): Promise<Config | undefined> {
  const file = configFileIn(project, snapshot);
  return file === undefined
    ? undefined
    : validateConfig(await readInput(project, snapshot, file), file);
}

/** The working tree's config. Without a file it has the defaults, and no check. */
export async function writtenConfig(project: Project): Promise<Config> {
  return (await readConfig(project, project.workingTree)) ?? withDefaults({}, undefined);
}
