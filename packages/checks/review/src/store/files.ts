import { dirname, join } from 'node:path';
import {
  diskAt,
  hasErrorCode,
  parseValue,
  readIfPresent,
  type Schema,
  SourceText,
} from '@sentiness/check-sdk';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import { failAs, failure } from '../failure.js';
import { LOCAL_FOLDER } from '../folders.js';

export const SCHEMA_VERSION = 1;

const LOCKING = { stale: 10_000, retries: { retries: 300, minTimeout: 20, maxTimeout: 100 } };
const VersionSchema = z.object({ schemaVersion: z.number() });
const MEND = 'Mend the file, or delete it to forget what it held.';

/** A person may have edited a decision, so comments and trailing commas are let through. */
function parseText(content: string, path: string): unknown {
  const source = new SourceText(content);
  const errors: ParseError[] = [];
  const value: unknown = parse(source.text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first === undefined) return value;
  const problem = `${printParseErrorCode(first.error)} on line ${source.positionAt(first.offset).line}`;
  throw failure('REVIEW_STORE_INVALID', `${path} is not JSON (${problem}). ${MEND}`);
}

/** A file that is damaged or newer is an error, so that it is never overwritten. */
export async function parseStored<Value>(
  schema: Schema<Value>,
  text: string,
  path: string,
): Promise<Value> {
  const value = parseText(text, path);
  const refuse = failAs('REVIEW_STORE_INVALID', MEND);
  const { schemaVersion } = await parseValue(VersionSchema, value, path).catch(refuse);
  if (schemaVersion > SCHEMA_VERSION) {
    throw failure(
      'REVIEW_STORE_INVALID',
      `${path} was written by a newer Sentiness. Upgrade this one.`,
    );
  }
  return parseValue(schema, value, path).catch(refuse);
}

export async function readStored<Value>(
  schema: Schema<Value>,
  root: string,
  path: string,
): Promise<Value | undefined> {
  const text = await readIfPresent(diskAt(root), path);
  return text === undefined ? undefined : parseStored(schema, text, path);
}

/** By rename, so that a reader sees the old text or the new, and a crash loses neither. */
export async function writeText(file: string, text: string): Promise<void> {
  await diskAt('.').mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, text);
}

export function writeStored(root: string, path: string, value: object): Promise<void> {
  return writeText(join(root, path), `${JSON.stringify(value, null, 2)}\n`);
}

/** One lock for the state and the decisions. It is never held while a model or a person thinks. */
export async function withStoreLock<Result>(
  root: string,
  write: () => Promise<Result>,
): Promise<Result> {
  const ignoreFile = join(root, LOCAL_FOLDER, '.gitignore');
  if (!(await diskAt(root).exists(ignoreFile))) await writeText(ignoreFile, '*\n');
  const release = await lock(ignoreFile, {
    ...LOCKING,
    lockfilePath: join(root, LOCAL_FOLDER, 'lock'),
  }).catch((error: unknown) => {
    if (!hasErrorCode(error, 'ELOCKED')) throw error;
    throw failure(
      'LOCKED',
      `Another command holds ${LOCAL_FOLDER}/lock. Wait for it to end.`,
      error,
    );
  });
  return write().finally(release);
}
