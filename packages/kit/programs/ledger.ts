// What a tool has consulted, and whether all of it is still as it was. Nothing is watched.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { remember } from '../src/collections.js';
import { sha256 } from '../src/digest.js';
import { hasErrorCode } from '../src/errors.js';
import { isInstalled } from '../src/paths.js';
import type { Consulted } from '../src/processes/programs.js';
import type { Listener, Use } from './disk.js';

// Two writes within one step of the clock leave the same time. Some file systems take two seconds.
const CLOCK_STEP_MS = 20;
const COARSE_STEP_MS = 2000;
const UNKNOWN = '?';

function unlessAbsent(ask: () => string): string {
  try {
    return ask();
  } catch (error) {
    if (
      hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG')
    )
      return '';
    throw error;
  }
}

/** Differs after any write to the file. `undefined` while the last one is too recent to tell. */
export function stampOf(path: string): string | undefined {
  const stamp = unlessAbsent(() => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return '';
    const { ino, size, ctimeMs, mtimeMs } = stats;
    const step = ctimeMs % 1000 === 0 ? COARSE_STEP_MS : CLOCK_STEP_MS;
    return ctimeMs + step < Date.now() ? `${ino} ${size} ${ctimeMs} ${mtimeMs}` : UNKNOWN;
  });
  return stamp === UNKNOWN ? undefined : stamp;
}

const STATES: Readonly<Record<Use, (path: string) => string>> = {
  read: (path) => sha256(fs.readFileSync(path)),
  probed: (path) => String(fs.statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? ''),
  resolved: (path) => fs.realpathSync.native(path),
  listed: (path) => `/${fs.readdirSync(path).sort().join('/')}`,
};

const isLink = (path: string): boolean =>
  unlessAbsent(() =>
    fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? path : '',
  ) !== '';

/** Paths with their links followed, as far as they exist. Each folder is looked at once. */
class RealPaths {
  readonly #known = new Map<string, string>();

  of(path: string): string {
    return remember(this.#known, path, () => {
      if (dirname(path) === path) return path;
      const named = join(this.of(dirname(path)), basename(path));
      return (isLink(named) && unlessAbsent(() => STATES.resolved(named))) || named;
    });
  }
}

type Entry = {
  readonly use: Use;
  readonly path: string;
  state: string;
  /** While this is the same, so is `state`. */
  stamp?: string | undefined;
};

export class Ledger {
  readonly #entries = new Map<string, Entry>();
  readonly #realPaths = new RealPaths();
  #unsettled: Entry[] = [];

  /** To be called before the tool gets its answer. */
  readonly note: Listener = (use, path) => {
    remember(this.#entries, use + path, () => {
      const stamp = use === 'read' ? stampOf(path) : undefined;
      const state = unlessAbsent(() => STATES[use](path));
      const entry = { use, path, state, stamp };
      if (stamp !== undefined) this.#unsettled.push(entry);
      return entry;
    });
  };

  /** Ends a piece of work. A file that was written meanwhile may have been read in any state. */
  settle(): void {
    for (const entry of this.#unsettled)
      if (stampOf(entry.path) !== entry.stamp) entry.state = UNKNOWN;
    this.#unsettled = [];
  }

  isCurrent(): boolean {
    const [realPaths, folders] = [new RealPaths(), new Map<string, string | undefined>()];
    // What a name stands for changes only with its folder, unless it is a link.
    const stampOfFolder = (folder: string): string | undefined =>
      remember(folders, folder, () => stampOf(folder)?.concat(realPaths.of(folder)));
    for (const entry of this.#entries.values()) {
      const { use, path } = entry;
      const isOfName = use === 'probed' || use === 'resolved';
      const stamp = isOfName ? stampOfFolder(dirname(path)) : stampOf(path);
      if (stamp !== undefined && stamp === entry.stamp) continue;
      if (unlessAbsent(() => STATES[use](path)) !== entry.state) return false;
      if (stamp !== undefined && !(isOfName && isLink(path))) entry.stamp = stamp;
    }
    return true;
  }

  consulted(): Consulted {
    const found: Record<keyof Consulted, string[]> = {
      read: [],
      probed: [],
      listed: [],
      missed: [],
    };
    for (const { use, path, state } of this.#entries.values()) {
      // Links are watched in any case, and a folder matters only by the files in it.
      if (use === 'resolved' || (use === 'probed' && state === 'true')) continue;
      const isRead = use === 'read' && state !== '';
      const real = this.#realPaths.of(path);
      if (isRead) found.read.push(real);
      else if (!isInstalled(real)) found[use === 'listed' ? 'listed' : 'probed'].push(real);
      else if (state === '' && isInstalled(dirname(real))) found.missed.push(dirname(real));
    }
    return { ...found, missed: [...new Set(found.missed)] };
  }
}
