// What the cache must know of the disk, beyond what snapshots say.
import { type Dirent, existsSync, readdirSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { hasErrorCode, projectPath, remember } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { OWN_FOLDER } from '../../model/own-paths.js';
import type { Project } from '../../project/project.js';
import { NEVER_BORROWED } from '../../project/snapshot/ignored.js';
import { topAround } from '../../project/snapshot/root.js';
import { entryOnDisk } from '../../project/snapshot/snapshot.js';
import { keyOf } from './keys.js';

export const INSTALLED = /(^|\/)node_modules(\/|$)/;

// Some file systems keep times in steps of two seconds.
const CLOCK_SLACK_MS = 2000;

/** A file edited while its tool ran may have been read in either state, so its result is not kept. */
function isUntouched(project: Project, path: string): boolean {
  const changedAt = lstatIfPresent(join(project.root, path))?.ctimeMs ?? Number.POSITIVE_INFINITY;
  if (changedAt < project.openedAt - CLOCK_SLACK_MS) return true;
  if (changedAt > project.openedAt + 1) return false;
  return entryOnDisk(project, path)?.id === project.workingTree.get(path)?.id;
}

const NEVER_INPUTS = new Set(['.git', '.turbo', OWN_FOLDER]);
const MAX_LISTED = 200_000;

export function entriesIn(folder: string): readonly Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    // What we may not read, or what just vanished, the tools cannot read either.
    if (hasErrorCode(error, 'EACCES', 'EPERM', 'ENOENT', 'ENOTDIR')) return [];
    throw error;
  }
}

const stampFrom = (stats: Stats | undefined): string =>
  `${stats?.ctimeMs ?? 0},${stats?.size ?? 0}`;

/** Stands for the content of a file or a folder that no snapshot holds. */
export function stampOf({ root }: Project, path: string): string {
  return stampFrom(lstatIfPresent(resolve(root, path)));
}

/** Whether such a file was as it is now before any tool could read it. */
function isSettled(stats: Stats | undefined, since: number): boolean {
  const changedAt = stats?.ctimeMs ?? 0;
  return changedAt + (changedAt % 1000 === 0 ? CLOCK_SLACK_MS : 0) < since;
}

/** Whether a file of any kind has stayed as it was when the run began. */
export function isStable(project: Project, path: string): boolean {
  if (project.workingTree.has(path)) return isUntouched(project, path);
  return isSettled(lstatIfPresent(resolve(project.root, path)), project.openedAt);
}

/** Whether a tool that ran in `cwd` is sure to have read a file as its snapshot has it. A copy cannot change. */
export function wasReadAsItIs(project: Project, cwd: string): (path: string) => boolean {
  return (path) => cwd !== project.root || isStable(project, path);
}

/** The project's path for one that a tool used in `cwd`, which may be a copy. */
export function pathFrom(project: Project, cwd: string, path: string): string {
  const { root } = project;
  const named = resolve(cwd, path);
  if (cwd === root) return projectPath(root, named);
  const top = topAround(project, cwd);
  return projectPath(projectPath(top, named).startsWith('../') ? root : cwd, named);
}

/** The disk as a run first saw it. Its tasks and configs read many of the same files. */
export class Stamps {
  readonly #project: Project;
  readonly #seen = new Map<string, Stats | undefined>();
  readonly #realPaths = new Map<string, string>();

  constructor(project: Project) {
    this.#project = project;
  }

  of(path: string): string {
    return stampFrom(this.#look(path));
  }

  /** As `isStable`, with no second look at an installed file: once it changes, its stamp never recurs. */
  isStable(path: string): boolean {
    const project = this.#project;
    if (project.workingTree.has(path) || !INSTALLED.test(path)) return isStable(project, path);
    return isSettled(this.#look(path), project.openedAt);
  }

  #look(path: string): Stats | undefined {
    const { root } = this.#project;
    // `resolve` would take as long as the look.
    if (!this.#seen.has(path))
      this.#seen.set(path, lstatIfPresent(isAbsolute(path) ? path : root + sep + path));
    return this.#seen.get(path);
  }

  /** As `pathFrom`, with links followed: those of a copy lead to the real files. */
  realPathOf(cwd: string, path: string): string {
    return this.#follow(cwd, resolve(cwd, path));
  }

  #follow(cwd: string, named: string): string {
    return remember(this.#realPaths, named, () => {
      // Installed files are many, so their folders are followed once. Others need their true spelling.
      const home = INSTALLED.test(dirname(named)) ? this.#follow(cwd, dirname(named)) : '';
      const file = `${home}/${basename(named)}`;
      if (INSTALLED.test(home) && !this.#look(file)?.isSymbolicLink()) return file;
      return pathFrom(this.#project, cwd, existsSync(named) ? realpathSync.native(named) : named);
    });
  }
}

/** The files on the disk that no snapshot holds: ignored, in a submodule, or installed. */
export type Listing = {
  /** Names those that bear on any import: packages, manifests and links. */
  readonly key: string;
  readonly others: readonly string[];
  readonly links: readonly string[];
  /** Those that a copy of any snapshot gets too. */
  readonly borrowed: readonly string[];
  /** False once any file has come or gone since, even if that was undone. */
  isStill(): boolean;
};

/** `undefined` if they are too many to list on every run. */
export function listDisk(project: Project, isOwn: (path: string) => boolean): Listing | undefined {
  const listedAt = Date.now() + 1;
  const { root, workingTree } = project;
  const [others, links, steering]: [string[], string[], [string, unknown][]] = [[], [], []];
  const folders = [project.repository?.root ?? root];
  let missing = [...workingTree.keys()].filter((path) => !isOwn(path)).length;
  for (const folder of folders) {
    const prefix = projectPath(root, folder).replace(/.$/, '$&/');
    const isOfPackages = /(^|\/)node_modules\/(@[^/]+\/)?$/.test(prefix);
    for (const entry of entriesIn(folder)) {
      const path = prefix + entry.name;
      if (NEVER_INPUTS.has(entry.name) || isOwn(path)) continue;
      // A manifest or a link steers imports without being read as an input.
      const steers = entry.isSymbolicLink() || entry.name === 'package.json';
      if (entry.isDirectory() && (!isOfPackages || entry.name.startsWith('@')))
        folders.push(join(folder, entry.name));
      else if (workingTree.has(path)) missing -= 1;
      else if (steers || INSTALLED.test(path))
        steering.push([path, steers && stampOf(project, path)]);
      else others.push(path);
      if (entry.isSymbolicLink()) links.push(path);
    }
    if (others.length + steering.length + folders.length > MAX_LISTED) return undefined;
  }
  return {
    // The count gives away a file that has gone since the working tree was read.
    key: keyOf(steering, missing),
    others,
    links,
    borrowed: [...others, ...steering.map(([path]) => path)].filter(
      (path) => !NEVER_BORROWED.test(path),
    ),
    isStill: () => folders.every((folder) => isSettled(lstatIfPresent(folder), listedAt)),
  };
}
