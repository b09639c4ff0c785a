import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@sentiness/kit';
import { makeIgnoredFolder } from '@sentiness/kit/disk';
import { RUNS_FOLDER } from '../../model/own-paths.js';
import type { Report } from '../../model/report.js';
import { RUN_ID } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';

const KEPT_RUNS = 50;

/** A formatter that does not obey git's ignore files would reject a `.json`, as earlier runs have. */
export function reportPath(root: string, runId: string): string {
  const file = join(root, RUNS_FOLDER, runId, 'report');
  return existsSync(`${file}.json`) ? `${file}.json` : file;
}

/** The ids of the run folders, oldest first. One that is still running has no report yet. */
function runIdsIn(root: string): readonly string[] {
  return readdirSync(join(root, RUNS_FOLDER))
    .filter((name) => RUN_ID.test(name))
    .sort();
}

/** The ids of the runs that have a report, oldest first. */
export function finishedRunsIn(root: string): readonly string[] {
  if (!existsSync(join(root, RUNS_FOLDER))) return [];
  return runIdsIn(root).filter((id) => existsSync(reportPath(root, id)));
}

/** Keeps the uncut report, and forgets the oldest runs. A failure here never costs the verdict. */
export function saveRun({ root, logger }: Project, report: Report): void {
  const runs = join(root, RUNS_FOLDER);
  const file = reportPath(root, report.runId);
  try {
    makeIgnoredFolder(runs);
    mkdirSync(join(runs, report.runId), { recursive: true });
    writeFileSync(`${file}.draft`, JSON.stringify(report));
    renameSync(`${file}.draft`, file);
    for (const id of runIdsIn(root).slice(0, -KEPT_RUNS)) {
      if (id !== report.runId) rmSync(join(runs, id), { recursive: true, force: true });
    }
  } catch (error) {
    logger.warn(`This run could not be stored in ${RUNS_FOLDER}: ${messageOf(error)}`);
  }
}
