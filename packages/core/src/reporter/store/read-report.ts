import { readFileSync, statSync } from 'node:fs';
import { decode } from '@sentiness/kit/disk';
import { damagedFile, parseStored } from '@sentiness/kit/stored';
import * as z from 'zod/mini';
import { type Report, ReportSchema } from '../../model/report.js';
import { REPORT_VERSION } from '../../model/vocabulary.js';
import { SentinessError } from '../../system/errors.js';

const MAX_REPORT_MB = 256;

const FORMAT = {
  version: REPORT_VERSION,
  code: 'REPORT_INVALID',
  newerCode: 'REPORT_TOO_NEW',
  remedy: 'Write a report with `sentiness check --uncut --output=<file>`.',
};

const FailureSchema = z.object({ error: z.object({ message: z.string() }) });

// A run that reached no verdict leaves its error in place of a report.
const FinishedRunSchema = z.unknown().check(({ value, issues }) => {
  const why = FailureSchema.safeParse(value).data?.error.message;
  if (why) issues.push({ code: 'custom', input: value, message: `its run ended with: ${why}` });
});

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
  const text = decode(readFileSync(path));
  return parseStored({ ...FORMAT, schema: z.pipe(FinishedRunSchema, schema) }, text, name);
}

export function readReport(path: string, name: string): Report {
  return readReportAs(ReportSchema, path, name);
}
