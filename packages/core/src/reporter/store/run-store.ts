import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@sentiness/kit';
import { damagedFile, parseStored } from '@sentiness/kit/stored';
import * as z from 'zod/mini';
import { RUNS_FOLDER } from '../../model/own-paths.js';
import { REPORT_VERSION, type Report, ReportSchema, RUN_ID } from '../../model/report.js';
import type { Project } from '../../project/project.js';
import { SentinessError } from '../../system/errors.js';
import { decode, makeIgnoredFolder } from '../../system/files.js';

const MAX_REPORT_MB = 256;

const FORMAT = {
  version: REPORT_VERSION,
  code: 'REPORT_INVALID',
  newerCode: 'REPORT_TOO_NEW',
  remedy: 'Write a report with `sentiness check --uncut --output=<file>`.',
};

const FailureSchema = z.object({ error: z.object({ message: z.string() }) });

const KEPT_RUNS = 50;

export function reportPath(root: string, runId: string): string {
  return join(root, RUNS_FOLDER, runId, 'report.json');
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

/** Reads as much of a report file as `schema` describes. `name` is what errors call the file. */
export function readReportAs<Shape>(
  schema: z.ZodMiniType<Shape>,
  path: string,
  name: string,
): Shape {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) {
    const message = `There is no ${name}. Name a report file or the id of a stored run.`;
    throw new SentinessError('REPORT_NOT_FOUND', message);
  }
  if (!stats.isFile()) throw damagedFile(FORMAT, name, 'it is not a file');
  if (stats.size > MAX_REPORT_MB * 2 ** 20) {
    throw damagedFile(FORMAT, name, `it is larger than the limit of ${MAX_REPORT_MB} MB`);
  }
  // A run that reached no verdict leaves its error in place of a report.
  const ofAFinishedRun = z.unknown().check((payload) => {
    const message = FailureSchema.safeParse(payload.value).data?.error.message;
    if (message)
      payload.issues.push({
        code: 'custom',
        input: payload.value,
        message: `its run ended with: ${message}`,
      });
  });
  return parseStored(
    { ...FORMAT, schema: z.pipe(ofAFinishedRun, schema) },
    decode(readFileSync(path)),
    name,
  );
}

export function readReport(path: string, name: string): Report {
  return readReportAs(ReportSchema, path, name);
}
