import { join } from 'node:path';
import { sha256 } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { CACHE_FOLDER, isLocalState } from '../../model/own-paths.js';
import { addForms, conversionRules } from './conversions.js';
import { decodeNames, isMisnamed } from './names.js';
import { nestedEntries } from './nested-state.js';
import type { Repository } from './repository.js';
import { fromGitPath, type ProjectRoot } from './root.js';
import { entryOnDisk, type FileEntry, MODES, type Snapshot } from './snapshot.js';

export type WorkingTree = {
  readonly files: Snapshot;
  /** A cache that arrives with a change could claim anything about it. */
  readonly isCacheCommitted: boolean;
  /** Names what git does to every snapshot here: what it leaves out, ignores in private and converts. */
  readonly checkoutKey: string;
  /** Names the forms of all the files. */
  readonly formsKey: string;
};

// `? <path>` is untracked. The rest is `<tag> <mode> <id> <stage>\t<path>`, and then the lines in
// which `--debug` prints the times that the index holds.
const RECORD =
  /(?:\? |(\S) (\d{6}) (\w+) \d\t)([^\0]*)\0(?: +ctime: (\d+):(\d+)\n +mtime: (?!\5:))?/g;

/**
 * Git compares times in whole seconds. So it misses an edit that keeps a file's size and old mtime,
 * and comes in the second in which the file was added. The exact change time gives it away.
 */
function hasChangedSince(file: string, seconds: string, nanoseconds = '0'): boolean {
  const recorded = Number(seconds) * 1e3 + Number(nanoseconds) / 1e6;
  return Math.abs((lstatIfPresent(file)?.ctimeMs ?? 0) - recorded) > 0.01;
}

/** Git still vouches for the files of a folder that has become a link. */
function forgetFolder(files: Map<string, FileEntry>, folder: string): void {
  for (const path of files.keys()) {
    if (path.startsWith(`${folder}/`)) files.delete(path);
  }
}

/** Corrects the index's entries by what is on the disk. `unvouched` holds git's tag for each path. */
function readUnvouched(
  project: ProjectRoot,
  files: Map<string, FileEntry>,
  unvouched: ReadonlyMap<string, string | undefined>,
): void {
  const isEmptySubmodule = (path: string, { mode }: FileEntry): boolean =>
    mode === MODES.submodule && lstatIfPresent(join(project.root, path)) !== undefined;
  for (const [path, tag] of unvouched) {
    const indexed = files.get(path);
    if (tag !== undefined && indexed === undefined) continue;
    const entry = entryOnDisk(project, path);
    if (entry?.mode === MODES.link) forgetFolder(files, path);
    if (entry !== undefined) {
      if (entry.id !== indexed?.id) files.set(path, entry);
    } else if (indexed && (tag?.toUpperCase() === 'S' || isEmptySubmodule(path, indexed))) {
      files.set(path, { ...indexed, isAbsent: true });
    } else {
      files.delete(path);
    }
  }
}

async function listWithGit(project: ProjectRoot, repository: Repository): Promise<WorkingTree> {
  const listing = decodeNames(
    await repository.git.bytes([
      ...['-c', 'core.trustctime=true', '-c', 'core.checkStat=default'],
      ...['ls-files', '-z', '-v', '--stage', '--debug', '--modified', '--others'],
      ...['--exclude-standard', '--exclude=node_modules'],
    ]),
  );
  const files = new Map<string, FileEntry>();
  const unvouched = new Map<string, string | undefined>();
  const nested = new Set<string>();
  let isCacheCommitted = false;
  for (const record of listing.matchAll(RECORD)) {
    // Times are captured only where the mtime is of another second than the change time.
    const { 1: tag, 2: mode, 3: id, 4: gitPath = '', 5: seconds, 6: nanoseconds } = record;
    const isUntrackedRepository = gitPath.endsWith('/');
    const path = fromGitPath(project, isUntrackedRepository ? gitPath.slice(0, -1) : gitPath);
    if (isLocalState(path)) {
      isCacheCommitted ||= id !== undefined && path.startsWith(`${CACHE_FOLDER}/`);
      continue;
    }
    if (id !== undefined && mode !== undefined)
      files.set(path, { id, mode, source: 'git', ...(isMisnamed(path) && { isAbsent: true }) });
    if (mode === MODES.submodule || isUntrackedRepository) nested.add(path);
    // H is git's word that the file is as the index has it.
    const isVouchedFor =
      tag === 'H' &&
      mode !== MODES.submodule &&
      !(seconds && hasChangedSince(join(project.root, path), seconds, nanoseconds));
    if (!isVouchedFor) unvouched.set(path, tag);
  }
  for (const [path, entry] of await nestedEntries(project, repository, nested, files)) {
    files.set(path, entry);
    unvouched.delete(path);
  }
  readUnvouched(project, files, unvouched);

  const rules = conversionRules(project, repository, files);
  if (rules !== undefined)
    await addForms(project, repository, files, { rules, listing, unvouched });
  const absent = [...unvouched.keys()].filter(
    (path) => files.get(path)?.isAbsent && !isMisnamed(path),
  );
  return {
    files,
    isCacheCommitted,
    checkoutKey: sha256(JSON.stringify([absent, repository.settings.privateIgnores, rules])),
    formsKey:
      rules === undefined ? '' : sha256(Array.from(files.values(), ({ form }) => form).join()),
  };
}

async function listWithoutGit(project: ProjectRoot): Promise<WorkingTree> {
  const { walk } = await import('./walk.js');
  const files = new Map<string, FileEntry>();
  for (const path of await walk(project.root)) {
    const entry = entryOnDisk(project, path);
    if (entry !== undefined) files.set(path, entry);
  }
  return { files, isCacheCommitted: false, checkoutKey: '', formsKey: '' };
}

/** Tracked and untracked files. Only those that git cannot vouch for are read. */
export function readWorkingTree(project: ProjectRoot): Promise<WorkingTree> {
  return project.repository ? listWithGit(project, project.repository) : listWithoutGit(project);
}
