import type { Logger } from '@sentiness/check-sdk';
import { once } from '@sentiness/kit';
import type { Host } from '../system/host.js';
import { createLogger } from '../system/host.js';
import { TemporaryFolders } from '../system/temporary.js';
import { Timing } from '../system/timing.js';
import { type ScriptReader, scriptReader } from './scripts/scripts.js';
import { USUAL_BRANCHES_QUERY } from './snapshot/base.js';
import { treeQuery } from './snapshot/committed.js';
import { IGNORED_QUERY } from './snapshot/ignored.js';
import { Layouts } from './snapshot/layouts.js';
import { findUnseenFiles, type UnseenFile, untrackedQuery } from './snapshot/out-of-sight.js';
import { findRoot } from './snapshot/root.js';
import type { Checkout } from './snapshot/snapshot.js';
import { readWorkingTree, type WorkingTree } from './snapshot/working-tree.js';
import { explainMissing } from './vanished.js';

/** The project as one command finds it, with the means to look at its other snapshots. */
export type Project = Checkout &
  Omit<WorkingTree, 'files'> & {
    readonly host: Host;
    readonly logger: Logger;
    readonly timing: Timing;
    readonly temporary: TemporaryFolders;
    readonly layouts: Layouts;
    readonly scriptsOf: ScriptReader;
    /** By content id, what the cache has made of each manifest. */
    readonly manifestKeys: Map<string, string>;
    readonly unseenFiles: () => Promise<readonly UnseenFile[]>;
    /** When the working tree was read, in epoch milliseconds. */
    readonly openedAt: number;
  };

/** Opens the project around `host.cwd`. Whatever was laid out is removed afterwards. */
export async function withProject<Result>(
  host: Host,
  use: (project: Project) => Promise<Result>,
): Promise<Result> {
  const timing = new Timing();
  const openedAt = Date.now();
  const project = await timing.measure('find the project', () => findRoot(host));
  const reading = timing.measure('read the working tree', () => readWorkingTree(project));
  if (project.repository?.head !== undefined) {
    project.repository.git.askEarly(USUAL_BRANCHES_QUERY);
    project.repository.git.askEarly(treeQuery(project.repository.head));
  }
  project.repository?.git.askEarly(IGNORED_QUERY);
  const untracked = untrackedQuery(project);
  if (untracked) project.repository?.git.askEarly(untracked);
  const { files, ...state } = await reading;
  const checkout: Checkout = { ...project, workingTree: files };
  const logger = createLogger(host);
  const temporary = new TemporaryFolders(logger);
  const layouts = new Layouts(checkout, temporary, timing);
  try {
    const unseenFiles = once(() => findUnseenFiles(checkout));
    const manifestKeys = new Map<string, string>();
    const parts = { manifestKeys, host, logger, timing, temporary, layouts, unseenFiles, openedAt };
    return await use({ ...checkout, ...state, ...parts, scriptsOf: scriptReader(checkout) });
  } catch (error) {
    throw explainMissing(checkout, error);
  } finally {
    temporary.removeAll();
  }
}
