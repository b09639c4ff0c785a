import { readFileSync, statSync } from 'node:fs';
import { isRecord, messageOf } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { SentinessError } from '../errors.js';
import { decode } from '../system/files.js';
import { shorten } from '../text/plain-text.js';
import { REPORT_VERSION, type Report, ReportSchema } from './schema.js';

const MAX_REPORT_MB = 256;

const FailureSchema = z.object({ error: z.object({ message: z.string() }) });

function notAReport(name: string, problem: string, cause?: unknown): SentinessError {
  const remedy = 'Write one with `sentiness check --uncut --output=<file>`.';
  const message = `${name} is not a report (${shorten(problem, 300)}). ${remedy}`;
  return new SentinessError('REPORT_INVALID', message, { cause });
}

function readJson(path: string, name: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) {
    const message = `There is no ${name}. Name a report file or the id of a stored run.`;
    throw new SentinessError('REPORT_NOT_FOUND', message);
  }
  if (!stats.isFile()) throw notAReport(name, 'it is not a file');
  if (stats.size > MAX_REPORT_MB * 2 ** 20) {
    throw notAReport(name, `it is larger than the limit of ${MAX_REPORT_MB} MB`);
  }
  const text = decode(readFileSync(path));
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw notAReport(name, `it is not JSON in UTF-8: ${messageOf(cause)}`, cause);
  }
}

/** Reads as much of a report file as `schema` describes. `name` is what errors call the file. */
export function readReportAs<Shape>(
  schema: z.ZodMiniType<Shape>,
  path: string,
  name: string,
): Shape {
  const value = readJson(path, name);
  const failure = FailureSchema.safeParse(value).data;
  if (failure) throw notAReport(name, `its run ended with: ${failure.error.message}`);
  const version = isRecord(value) ? String(value.schemaVersion) : '';
  if (Number.parseFloat(version) > Number(REPORT_VERSION)) {
    const cause = `${name} has format ${version}, and this Sentiness reads ${REPORT_VERSION}.`;
    throw new SentinessError('REPORT_TOO_NEW', `${cause} Upgrade Sentiness.`);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw notAReport(name, [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}

export function readReport(path: string, name: string): Report {
  return readReportAs(ReportSchema, path, name);
}
