import { isRecord } from '@sentiness/check-sdk';
import writeFileAtomic from 'write-file-atomic';
import type * as z from 'zod/mini';
import { SentinessError } from '../errors.js';
import { toJson } from '../reporter/fit-report.js';
import { decode, lstatIfPresent, readBytesIfPresent } from '../system/files.js';
import { parseJsonc } from '../text/jsonc.js';
import { SCHEMA_VERSION } from './schema.js';

export type StoredFormat<Value> = {
  readonly schema: z.ZodMiniType<Value>;
  readonly errorCode: string;
  /** What to do about a damaged file. */
  readonly remedy: string;
};

/** `undefined` if there is no such file. */
export function readStored<Value>(file: string, format: StoredFormat<Value>): Value | undefined {
  const refuse = (why: string): SentinessError =>
    new SentinessError(format.errorCode, `${file} cannot be read: ${why}`);
  if (lstatIfPresent(file)?.isDirectory()) throw refuse(`it is a folder. ${format.remedy}`);
  const bytes = readBytesIfPresent(file);
  if (bytes === undefined) return undefined;
  const json = parseJsonc(decode(bytes));
  if ('syntaxError' in json) throw refuse(`${json.syntaxError}. ${format.remedy}`);
  const version = isRecord(json.value) ? json.value.schemaVersion : undefined;
  if (typeof version === 'string' && Number.parseFloat(version) > Number(SCHEMA_VERSION)) {
    throw refuse('a newer Sentiness wrote it. Upgrade Sentiness.');
  }
  const parsed = format.schema.safeParse(json.value);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.') || 'its content';
  throw refuse(`${field} is not as Sentiness writes it. ${format.remedy}`);
}

export function writeStored(file: string, value: object): Promise<void> {
  return writeFileAtomic(file, toJson(value));
}
