import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { asCheckId, type CheckContext, diskAt, type Folders } from '@sentiness/check-sdk';
import { RUNS_FOLDER } from '../own-paths.js';
import type { LoadedCheck } from '../registry/load-check.js';
import { projectFilesOf, type Snapshot } from '../snapshot/snapshot.js';
import { once } from '../system/collections.js';
import { makeIgnoredFolder } from '../system/files.js';
import type { Trial } from './plan.js';

/** Where a check is called, and on what. */
export type Place = {
  readonly cwd: string;
  readonly snapshot: Snapshot;
  readonly files: readonly string[];
  /** Gives the folder for the tool's incremental state, where one may be kept. */
  readonly stateFolder?: (() => string | undefined) | undefined;
};

function foldersFor({ workspace, runId }: Trial, checkId: string, place: Place): Folders {
  const runs = join(workspace.root, RUNS_FOLDER);
  return {
    scratch: once(async () => workspace.temporary.make()),
    state: once(async () => place.stateFolder?.() ?? workspace.temporary.make()),
    artifacts: once(async () => {
      const folder = join(runs, runId, checkId);
      makeIgnoredFolder(runs);
      mkdirSync(folder, { recursive: true });
      return folder;
    }),
  };
}

export function createContext(
  trial: Trial,
  { id, entry }: LoadedCheck,
  place: Place,
  supervision: Pick<CheckContext, 'signal' | 'process'>,
): CheckContext {
  const { workspace } = trial;
  const isSubject = place.snapshot === trial.subject;
  const change = isSubject ? trial.change : null;
  const present = change?.files.filter(({ status }) => status !== 'deleted') ?? [];
  return {
    checkId: asCheckId(id),
    cwd: place.cwd,
    projectRoot: workspace.root,
    tier: trial.tier,
    trigger: trial.trigger,
    baseRef: change && (trial.base?.ref ?? null),
    changedFiles: present.map(({ path }) => path),
    diffOnly: isSubject && trial.isDiff,
    change,
    files: place.files,
    projectFiles: isSubject ? trial.projectFiles : projectFilesOf(place.snapshot),
    logger: workspace.logger,
    fs: diskAt(place.cwd),
    folders: foldersFor(trial, id, place),
    env: workspace.host.env,
    checkConfig: entry,
    otherFindings: trial.otherFindings,
    ...supervision,
  };
}
