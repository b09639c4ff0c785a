import { resolve } from 'node:path';
import { projectPath } from '@sentiness/kit';
import { RUNS_FOLDER } from '../../model/own-paths.js';
import type { Report } from '../../model/report.js';
import { RUN_ID } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import { SentinessError } from '../../system/errors.js';
import { mergeReports } from './merge-reports.js';
import { missingChecks, type Part, refuseIncompleteShards } from './parts.js';
import { readReport } from './read-report.js';
import { finishedRunsIn, reportPath, saveRun } from './run-store.js';
import { withoutStaleness } from './staleness.js';

export function storedRun(root: string, wanted: string | undefined): Report {
  const ids = finishedRunsIn(root);
  const latest = ids.at(-1);
  if (latest === undefined) {
    const message = `No run is stored in ${RUNS_FOLDER}. Run \`sentiness check\` first.`;
    throw new SentinessError('REPORT_NOT_FOUND', message);
  }
  const id = wanted ?? latest;
  if (!ids.includes(id)) {
    const message = `The run ${id} is not stored here. Leave out the id to get the latest, ${latest}.`;
    throw new SentinessError('REPORT_NOT_FOUND', message);
  }
  const file = reportPath(root, id);
  return readReport(file, projectPath(root, file));
}

function readPart({ root, host }: Project, name: string): Part {
  if (RUN_ID.test(name)) return { name, report: storedRun(root, name) };
  const { view: _, ...report } = readReport(resolve(host.cwd, name), name);
  return { name, report: withoutStaleness(report) };
}

function refuseMissingChecks(parts: readonly Part[]): void {
  const missing = missingChecks(parts);
  if (missing.length === 0) return;
  const remedy = 'Add the part that ran it, or read what is there with --partial.';
  throw new SentinessError('CHECK_MISSING', `No report holds ${missing.join(', ')}. ${remedy}`);
}

/**
 * The latest run, a stored one, or the merge of the named parts, which is then stored. Even one
 * file counts as a part: it may be all that arrived of a matrix.
 */
export function findReport(
  project: Project,
  names: readonly string[],
  { isPartial }: { readonly isPartial: boolean },
): Report {
  const [name, ...otherNames] = names;
  if (name === undefined || (RUN_ID.test(name) && otherNames.length === 0)) {
    const report = storedRun(project.root, name);
    if (!isPartial) refuseIncompleteShards([{ name: report.runId, report }]);
    return report;
  }
  const first = readPart(project, name);
  if (isPartial && otherNames.length === 0) return first.report;
  const others = otherNames.map((other) => readPart(project, other));
  const merged = mergeReports(first, others);
  if (!isPartial) refuseMissingChecks([first, ...others]);
  if (merged !== first.report) saveRun(project, merged);
  return merged;
}
